/** Optimised code meets receivers of the interpreted classes, whose names start with Late. */
public class Receivers {
    interface Marked {}

    interface Unmet {}

    static class Walker {
        int step() {
            return 1;
        }

        int descend(int depth) {
            return descend(depth + step()) + 1;
        }
    }

    static class Runner extends Walker implements Marked {}

    static class LateHeir extends Walker {}

    static class LateStrider extends Runner implements Unmet {
        @Override
        int step() {
            return 5;
        }
    }

    static class LateMaker {
        static Object[] all() {
            return new Object[] {new LateHeir(), new LateStrider(), new Object() {}};
        }
    }

    static String describe(Object object) {
        String tests = (object instanceof Walker) + " " + (object instanceof Runner) + " "
                + (object instanceof Marked) + " " + (object instanceof Unmet);
        try {
            tests += " " + ((Walker) object).step();
            return tests + ((Walker) object).descend(0);
        } catch (ClassCastException | StackOverflowError failure) {
            return tests + " " + failure.getClass().getName();
        }
    }

    public static void main(String[] arguments) throws Throwable {
        Reflected.run();
        for (Object[] objects : new Object[][] {{new Walker(), new Runner()}, LateMaker.all()}) {
            for (Object object : objects) {
                System.out.println(describe(object));
            }
        }
    }
}

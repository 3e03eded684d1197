// Also with: -O0

/** Calls code that javac no longer writes, or never did. */
public class Bytecodes {
    public static void main(String[] arguments) {
        for (int i = 0; i < 5; i++) {
            int n = i + arguments[1].length();
            System.out.println(Flow.subroutines(n) + " " + Flow.leaveSubroutine(n) + " "
                    + Flow.irreducible(n) + " " + Flow.loopThroughHandler(n) + " "
                    + Flow.loopOnTheStack(n) + " " + Flow.wideLocals(n));
        }
        System.out.println(Fickle.COUNT + " " + Fickle.ONLY.own);
        Fickle.change(arguments.length + 5);
        System.out.println(Fickle.COUNT + " " + Fickle.ONLY.own);
        Shuffles.singles();
        Shuffles.doubles();
        System.out.println(Shuffles.narrowed(0x1fe82) + " " + Shuffles.reusedSlots(5));
        System.out.println(Shuffles.narrowedConstant());
        for (Object value : new Object[] {"seven", 7}) {
            try {
                System.out.println(Confused.lengthOfEither(true, value));
                System.out.println(Confused.lengthOfEither(false, value));
            } catch (IncompatibleClassChangeError e) {
                System.out.println(e.getClass());
            }
        }
        try {
            Flow.leaveMonitor(arguments);
        } catch (IllegalMonitorStateException e) {
            System.out.println(e.getClass());
        }
        try {
            Flow.subroutines(-1);
        } catch (ArithmeticException e) {
            e.printStackTrace();
        }
    }
}

/** The program that probe.c changes. */
public class Probed {
    static final float HALF = halve(5f);
    static String planted = "by the initialiser";
    static int intercepted;

    public static void main(String[] arguments) {
        say(line());
        say(triangle(100 + arguments.length));
        say(ones(0xff00ff00ffL + arguments.length));
        say(inC(14));
        say(intercepted);
        advised(5);
        System.out.println(caught().getMessage());
        System.out.println(HALF);
        System.out.println(planted);
    }

    static void say(int value) {
        System.out.println(value);
    }

    static int advised(int value) {
        say(0);
        return -value;
    }

    static Throwable caught() {
        throw new IllegalStateException("from the variant");
    }

    static native int line();

    static native int triangle(int n);

    static native int ones(long bits);

    static native int inC(int value);

    static native float halve(float value);
}

/** Prints the nanoseconds of one crossing between Java and crossings.c, once that is warm. */
public class Crossings {
    static final int COUNT = 5_000_000;

    static native void empty();

    static native int callBack(int times);

    static int next(int value) {
        return value + 1;
    }

    static void callOut() {
        for (int i = 0; i < COUNT; i++) {
            empty();
        }
    }

    static double bestOf(Runnable round) {
        long best = Long.MAX_VALUE;
        for (int i = 0; i < 5; i++) {
            long start = System.nanoTime();
            round.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / COUNT;
    }

    public static void main(String[] arguments) {
        System.loadLibrary("crossings");
        System.out.println(bestOf(Crossings::callOut) + " " + bestOf(() -> callBack(COUNT)));
    }
}

package library;

/** No analysis of {@code Configured} leads here. */
public final class Squares {
    private static long square(int number) {
        return (long) number * number;
    }

    public static long sum(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += square(i);
        }
        return sum;
    }
}

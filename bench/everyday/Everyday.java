import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.jsoup.Jsoup;

/**
 * Times everyday operations of the JDK, when another process asks. It prints how many there are.
 * Given an operation's number and the milliseconds to warm it up for, it prints the nanoseconds of one
 * call, a checksum and the name.
 */
public class Everyday {
    /** The argument varies from call to call, so that no result can be kept. */
    interface Operation {
        long run(int i) throws Throwable;
    }

    private record Named(String name, Operation operation) {}

    private static final long ROUND_NANOSECONDS = 4_000_000;
    private static final int ROUNDS = 3;
    private static final int CHECKED_CALLS = 16;

    private static final List<Named> OPERATIONS = new ArrayList<>();

    /** What is stored here must be made. */
    static Object sink;

    static void add(String name, Operation operation) {
        OPERATIONS.add(new Named(name, operation));
    }

    static long keep(Object result) {
        sink = result;
        return 1;
    }

    private static long repeat(Operation operation, int count) throws Throwable {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum = sum * 31 + operation.run(i);
        }
        return sum;
    }

    private static long time(Operation operation, int count) throws Throwable {
        long start = System.nanoTime();
        sink = repeat(operation, count);
        return System.nanoTime() - start;
    }

    private static double measure(Operation operation, long warmUpNanoseconds) throws Throwable {
        int count = 1;
        long end = System.nanoTime() + warmUpNanoseconds;
        for (long spent = 0; spent < ROUND_NANOSECONDS / 2 || System.nanoTime() < end; ) {
            count *= spent < ROUND_NANOSECONDS / 2 ? 2 : 1;
            spent = time(operation, count);
        }
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            best = Math.min(best, time(operation, count));
        }
        return (double) best / count;
    }

    public static void main(String[] arguments) throws Throwable {
        Text.addAll();
        Numbers.addAll();
        Containers.addAll();
        Dynamic.addAll();
        Concurrency.addAll();
        Data.addAll();
        // A library makes the program large, so that the build cannot treat all of it as hot.
        add("a library parses a page", i -> Jsoup.parse("<p>Item <b>" + i + "</b>").select("b").size());

        System.out.println(OPERATIONS.size());
        long[] checksums = new long[OPERATIONS.size()];
        for (int number = 0; number < checksums.length; number++) {
            checksums[number] = repeat(OPERATIONS.get(number).operation, CHECKED_CALLS);
        }
        for (Scanner requests = new Scanner(System.in); requests.hasNext(); ) {
            int number = Integer.parseInt(requests.next());
            Named named = OPERATIONS.get(number);
            double nanoseconds = measure(named.operation, Long.parseLong(requests.next()) * 1_000_000);
            System.out.println(nanoseconds + " " + checksums[number] + " " + named.name);
        }
    }
}

# An image keeps to its run-time options and to the process's limits, and survives reaching them.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Limits.java <<'END'
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;

public class Limits {
    static int depth;

    static void descend() {
        depth++;
        descend();
    }

    static String exhaust(int length) {
        List<Object> kept = new ArrayList<>();
        try {
            while (true) kept.add(new byte[length]);
        } catch (OutOfMemoryError error) {
            long filled = (long) kept.size() * length;
            kept.clear();
            return error.getMessage() + " " + (filled > Runtime.getRuntime().maxMemory() / 2);
        }
    }

    /** Nothing empties the list: it is only let go of. */
    static int abandon() {
        List<Object> kept = new ArrayList<>();
        try {
            while (true) kept.add(new int[100]);
        } catch (OutOfMemoryError error) {
            kept = null;
        }
        byte[] most = new byte[16 << 20];
        return Arrays.hashCode(most) == 0 ? 0 : most.length >> 20;
    }

    static void crowd(int count) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(count);
        Object gate = new Object();
        List<Thread> threads = new ArrayList<>();
        int[] passed = {0};
        synchronized (gate) {
            for (int i = 0; i < count; i++) {
                Thread thread = new Thread(() -> {
                    int[] mine = {1};
                    started.countDown();
                    synchronized (gate) {
                        passed[0] += mine[0];
                    }
                });
                thread.start();
                threads.add(thread);
            }
            started.await();
            System.gc();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(passed[0]);
    }

    public static void main(String[] arguments) throws InterruptedException {
        switch (arguments[0]) {
            case "limit" -> System.out.println(Runtime.getRuntime().maxMemory() >> 20);
            case "exhaust" -> System.out.println(exhaust(300) + ", " + exhaust(200_000));
            case "abandon" -> System.out.println(abandon() + abandon());
            case "crowd" -> crowd(Integer.parseInt(arguments[1]));
            default -> {
                try {
                    descend();
                } catch (StackOverflowError error) {
                    System.out.println(depth);
                }
            }
        }
    }
}
END
javac -d classes Limits.java
"$AOTC" -q -Xmx24m -cp classes Limits -o limits

[[ $(./limits limit) == 24 ]] || fail "the built-in -Xmx is ignored"
[[ $(AOTC_OPTS=-Xmx1g ./limits limit) == 1024 ]] || fail "AOTC_OPTS does not override -Xmx"
! AOTC_OPTS=-Xmx33g ./limits limit 2>errors || fail "a heap past 32g is accepted"
expect_line 'AOTC_OPTS: -Xmx33g: .*32g' errors

AOTC_OPTS='-Xgc:verify -Xgc:log' ./limits exhaust >output 2>log
expect_line '^Java heap space true, Java heap space true$' output
expect_line '^\[gc [0-9]+\] young ' log
expect_line '^\[gc [0-9]+\] full ' log
(($(ulimit -v 200000 && AOTC_OPTS=-Xmx8g ./limits limit) < 100)) || fail "ulimit -v is ignored"
(ulimit -v 200000 && ./limits exhaust) >output
expect_line '^Java heap space true, Java heap space true$' output
[[ $(AOTC_OPTS=-Xgc:verify ./limits abandon) == 32 ]] || fail "what filled the heap is not freed"

usual=$(./limits depth)
((usual > 20000)) || fail "the main thread overflows at a depth of $usual"
(($(ulimit -s 256 && ./limits depth) > 20000)) || fail "ulimit -s shortens the main thread's stack"
(($(AOTC_OPTS=-Xss32m ./limits depth) > 10 * usual)) || fail "-Xss is ignored"

[[ $(AOTC_OPTS='-Xgc:stress -Xgc:verify' ./limits crowd 100) == 100 ]] || fail "threads were lost"

# Virtual threads show in dumps and in gdb, and running out of memory for them can be survived.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

use_jdk 21
cat >Virtual.java <<'END'
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

public class Virtual {
    static volatile boolean isOver;
    static final byte[][] ballast = new byte[64][];

    static void rest(int depth) {
        if (depth > 0) rest(depth - 1);
        while (!isOver) LockSupport.park();
    }

    static void spin() {
        Thread.yield();
        System.out.println("ready");
        while (!isOver) Thread.onSpinWait();
    }

    static void dump() throws InterruptedException {
        Thread parked = Thread.ofVirtual().name("resting").start(() -> rest(0));
        while (parked.getState() != Thread.State.WAITING) Thread.yield();
        Thread.ofVirtual().name("spinning").start(Virtual::spin).join();
    }

    /** Deep frames fill the limit long before the threads' own objects do. */
    static void exhaust() throws InterruptedException {
        Thread[] threads = new Thread[20_000];
        AtomicInteger failures = new AtomicInteger();
        int count = 0;
        java.util.Arrays.setAll(ballast, i -> new byte[64 << 10]);
        try {
            for (; count < threads.length && failures.get() == 0; count++) {
                threads[count] = Thread.startVirtualThread(() -> {
                    try {
                        rest(1000);
                    } catch (OutOfMemoryError error) {
                        failures.incrementAndGet();
                    }
                });
                while (threads[count].getState() == Thread.State.RUNNABLE) Thread.yield();
                // JDK 25 catches the error, and parks the thread on its carrier.
                if (threads[count].toString().contains("/waiting@")) failures.incrementAndGet();
            }
        } catch (OutOfMemoryError error) {
            failures.incrementAndGet();
        }
        java.util.Arrays.fill(ballast, null);
        isOver = true;
        for (int i = 0; i < count; i++) {
            LockSupport.unpark(threads[i]);
            threads[i].join();
        }
        System.out.println(failures.get() > 0 && count > 10 ? "survived" : "no error in " + count);
    }

    public static void main(String[] arguments) throws InterruptedException {
        if (arguments[0].equals("dump")) dump();
        else exhaust();
    }
}
END
javac -g -d classes Virtual.java
"$AOTC" -q -O0 -g --jdk="$JDK_HOME" -cp classes Virtual -o virtual

: >output
./virtual dump >output &
trap 'kill -KILL $!' EXIT
await_lines '^ready$' 1 output
kill -QUIT $!
await_lines 'at Virtual\.rest\(Virtual\.java:10\)' 1 output
await_lines 'at Virtual\.spin\(Virtual\.java:1[56]\)' 1 output
expect_line '"resting"' output
expect_line '"spinning"' output

timeout 120 gdb -nx -batch -ex 'set width 0' -ex 'break Virtual.java:15' -ex 'run dump' -ex bt \
    virtual >log 2>&1
expect_line '^#0 .*Virtual\.spin.*Virtual\.java:15$' log
expect_line '^#[0-9]+ .*VirtualThread\.run' log
expect_no_line 'corrupt stack| in \?\? ' log

[[ $(AOTC_OPTS=-Xmx16m ./virtual exhaust) == survived ]] || fail "parked frames passed -Xmx"
[[ $(ulimit -v 4000000 && ./virtual exhaust) == survived ]] || fail "addresses ran out badly"

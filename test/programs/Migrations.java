// Since: 25
// Also under: -Xgc:stress -Xgc:verify
// Also on other targets: -O2

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Virtual threads move between carriers while they hold monitors and references, and check both
 * afterwards. $AOTC_TEST_SEED and $AOTC_TEST_ROUNDS choose other and longer runs.
 */
public class Migrations {
    static final int THREADS = 32;
    static final int STEPS = 10;

    static final class Account {
        Thread owner;
        long balance;
        Node latest;
    }

    record Node(long value, Node next, long[] payload) {}

    /** Monitors are taken in the order of this array. */
    static final Account[] accounts = new Account[8];

    static int setting(String name, int usual) {
        String text = System.getenv(name);
        return text == null ? usual : Integer.parseInt(text);
    }

    static void require(boolean holds, String what) {
        if (!holds) {
            new AssertionError(what).printStackTrace();
            System.exit(1);
        }
    }

    static void leaveCarrier(SplittableRandom random) throws InterruptedException {
        Thread self = Thread.currentThread();
        switch (random.nextInt(8)) {
            case 0 -> LockSupport.parkNanos(20_000);
            case 1 -> {
                Object own = new Object();
                synchronized (own) {
                    own.wait(0, 1);
                }
            }
            case 2 -> {
                try {
                    throwAfterYield();
                } catch (IllegalStateException expected) {
                    require(expected.getMessage().equals(self.getName()), "its own exception");
                }
            }
            default -> Thread.yield();
        }
        require(Thread.currentThread() == self, "the same thread");
    }

    static void throwAfterYield() {
        Thread.yield();
        throw new IllegalStateException(Thread.currentThread().getName());
    }

    /** Only this frame refers to `node` while the thread is away. */
    static long descend(SplittableRandom random, int first, Node outer) throws InterruptedException {
        int index = first + random.nextInt(4);
        long value = random.nextInt(1000);
        Node node = new Node(value, outer, new long[random.nextInt(100) == 0 ? 20_000 : 3]);
        node.payload[2] = value;
        if (index >= accounts.length) {
            leaveCarrier(random);
            return node.payload[2];
        }
        Account account = accounts[index];
        long below;
        synchronized (account) {
            require(account.owner == null, "a monitor to itself");
            account.owner = Thread.currentThread();
            leaveCarrier(random);
            below = descend(random, index + 1, node);
            require(Thread.holdsLock(account), "its monitor");
            require(account.owner == Thread.currentThread(), "a monitor to itself");
            account.owner = null;
            account.balance += node.value;
            account.latest = new Node(value, node, null);
        }
        require(!Thread.holdsLock(account), "no monitor");
        require(node.next == outer && node.payload[2] == value, "its objects");
        return below + value;
    }

    public static void main(String[] arguments) throws InterruptedException {
        System.setProperty("jdk.virtualThreadScheduler.parallelism", "4");
        for (int i = 0; i < accounts.length; i++) {
            accounts[i] = new Account();
        }
        SplittableRandom seeds = new SplittableRandom(setting("AOTC_TEST_SEED", 1));
        long[] sums = new long[THREADS];
        for (int round = setting("AOTC_TEST_ROUNDS", 1); round > 0; round--) {
            List<Thread> threads = new ArrayList<>();
            for (int i = 0; i < THREADS; i++) {
                int number = i;
                SplittableRandom random = seeds.split();
                Thread.Builder builder = i == 0 ? Thread.ofPlatform() : Thread.ofVirtual();
                threads.add(builder.name("worker " + i).start(() -> {
                    try {
                        for (int step = 0; step < STEPS; step++) {
                            sums[number] += descend(random, random.nextInt(accounts.length), null);
                        }
                    } catch (InterruptedException unexpected) {
                        throw new AssertionError(unexpected);
                    }
                }));
            }
            for (Thread thread : threads) {
                thread.join();
            }
        }
        for (Account account : accounts) {
            Node latest = account.latest;
            System.out.println(account.balance + " " + (latest.value == latest.next.payload[2]));
        }
        System.out.println(java.util.Arrays.hashCode(sums));
    }
}

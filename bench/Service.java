import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;

/** A server's heap: sessions that live long and change, and requests that leave only garbage. */
public class Service {
    static final int WORKERS = 2;
    static final int SESSIONS_PER_MEGABYTE = 2350;

    record Visit(String path, Visit previous) {}

    static final class Session {
        final String user;
        final byte[] state;
        Visit latest;
        int visits;

        Session(int id, SplittableRandom random) {
            user = "user-" + id;
            state = new byte[64 + random.nextInt(256)];
            visits = random.nextInt(2);
            for (int i = 0; i <= visits; i++) latest = new Visit("/start/" + id, latest);
        }

        synchronized int visit(String path) {
            latest = new Visit(path, ++visits % 2 == 0 ? null : latest);
            return state[visits % state.length] + user.length();
        }
    }

    static final Map<Integer, Session> sessions = new ConcurrentHashMap<>();
    static final AtomicLong requests = new AtomicLong();
    static volatile boolean isOver;
    static volatile int sink;

    static int serve(int sessionCount, SplittableRandom random) {
        int id = random.nextInt(sessionCount);
        int kind = random.nextInt(20);
        if (kind == 0) sessions.put(id, new Session(id, random));
        Session session = sessions.get(id);
        List<String> headers = new ArrayList<>();
        for (int i = 0; i < 6; i++) headers.add("header-" + i + ": " + session.user);
        StringBuilder response = new StringBuilder();
        for (String header : headers) response.append(header).append('\n');
        if (kind < 4) response.append(session.visit("/page/" + random.nextInt(1000)));
        return response.toString().length();
    }

    static void work(int sessionCount, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        while (!isOver) {
            for (int i = 0; i < 1000; i++) sink = serve(sessionCount, random);
            requests.addAndGet(1000);
        }
    }

    static long residentMegabytes() throws IOException {
        try (RandomAccessFile status = new RandomAccessFile("/proc/self/status", "r")) {
            String line = status.readLine();
            while (!line.startsWith("VmRSS:")) line = status.readLine();
            return Long.parseLong(line.substring(6, line.length() - 2).trim()) >> 10;
        }
    }

    static long liveMegabytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() >> 20;
    }

    static void load(int seconds, int megabytes) throws InterruptedException, IOException {
        int sessionCount = megabytes * SESSIONS_PER_MEGABYTE;
        SplittableRandom random = new SplittableRandom(0);
        for (int id = 0; id < sessionCount; id++) sessions.put(id, new Session(id, random));
        long live = liveMegabytes();
        System.err.println("steady");

        long start = System.nanoTime();
        for (int i = 1; i <= WORKERS; i++) {
            int seed = i;
            new Thread(() -> work(sessionCount, seed)).start();
        }
        long[] peaks = new long[4];
        long duration = seconds * 1_000_000_000L;
        long elapsed;
        while ((elapsed = System.nanoTime() - start) < duration) {
            int quarter = (int) (elapsed * peaks.length / duration);
            peaks[quarter] = Math.max(peaks[quarter], residentMegabytes());
            Thread.sleep(100);
        }
        isOver = true;
        System.out.println("live data, MiB\t" + live);
        System.out.println("resident in the second quarter, MiB\t" + peaks[1]);
        System.out.println("resident in the last quarter, MiB\t" + peaks[3]);
        System.out.println("time for a request, ns\t" + elapsed / requests.get());
    }

    static void crowd(int count) throws InterruptedException {
        long start = System.nanoTime();
        CountDownLatch everyone = new CountDownLatch(count);
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            threads.add(new Thread(() -> meet(everyone)));
            threads.get(i).start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(count + " threads, ms\t" + (System.nanoTime() - start) / 1_000_000);
    }

    static void meet(CountDownLatch everyone) {
        everyone.countDown();
        try {
            everyone.await();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] arguments) throws InterruptedException, IOException {
        if (arguments[0].equals("crowd")) {
            crowd(Integer.parseInt(arguments[1]));
        } else {
            load(Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
        }
    }
}

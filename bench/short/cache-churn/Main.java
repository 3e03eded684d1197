// Long-lived cache churn: a large LRU cache whose entries survive many collections and keep
// receiving young objects.
import java.util.*;

public class Main {
    static final int ROUNDS = 17;

    record Key(int tenant, long id) {}

    record Event(int tick, Event previous) {}

    static final class Profile {
        final String name;
        final int[] scores;
        Event latest;
        int touches;

        Profile(Key key) {
            name = "user-" + key.id();
            scores = new int[4 + (int) (key.id() % 24)];
            Arrays.fill(scores, key.tenant());
        }

        int touch(int tick) {
            latest = new Event(tick, ++touches % 4 == 0 ? null : latest);
            return scores[tick % scores.length] += name.length();
        }
    }

    static final class Lru<K, V> extends LinkedHashMap<K, V> {
        private final int capacity;
        long evictions;

        Lru(int capacity) {
            super(16, 0.75f, true);
            this.capacity = capacity;
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            if (size() <= capacity) return false;
            evictions++;
            return true;
        }
    }

    public static void main(String[] args) {
        int operations = (args.length + ROUNDS) * 100_000;
        Lru<Key, Profile> cache = new Lru<>(args.length + 100_000);
        SplittableRandom random = new SplittableRandom(1);
        long checksum = 0;
        for (int tick = 0; tick < operations; tick++) {
            long id =
                    random.nextInt(4) == 0
                            ? random.nextInt(5_000_000)
                            : tick / 50 + random.nextInt(40_000);
            checksum =
                    checksum * 31
                            + cache.computeIfAbsent(new Key((int) (id % 13), id), Profile::new)
                                    .touch(tick);
        }
        for (Profile p : cache.values()) {
            for (Event e = p.latest; e != null; e = e.previous()) checksum += e.tick();
        }
        System.out.println("checksum " + checksum + " evictions " + cache.evictions);
    }
}

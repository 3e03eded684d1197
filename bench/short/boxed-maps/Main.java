// HashMap, HashSet and TreeMap with boxed keys: counting, memoising, grouping and range queries.
import java.util.*;

public class Main {
    static final int ROUNDS = 19;

    static long histogram(SplittableRandom random) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < 300_000; i++)
            counts.merge(random.nextInt(200) * random.nextInt(200), 1, Integer::sum);
        Map<Integer, Set<Integer>> byCount = new HashMap<>();
        counts.forEach(
                (key, count) -> byCount.computeIfAbsent(count, c -> new HashSet<>()).add(key));
        return byCount.hashCode();
    }

    static int collatz(long n, Map<Long, Integer> memo) {
        if (n == 1) return 0;
        Integer known = memo.get(n);
        if (known != null) return known;
        int steps = 1 + collatz(n % 2 == 0 ? n / 2 : 3 * n + 1, memo);
        memo.put(n, steps);
        return steps;
    }

    static long ranges(SplittableRandom random) {
        TreeMap<Integer, Long> tree = new TreeMap<>();
        long sum = 0;
        for (int i = 0; i < 120_000; i++) {
            int key = random.nextInt(50_000);
            switch (i & 3) {
                case 0, 1 -> tree.put(key, (long) i);
                case 2 -> {
                    Integer floor = tree.floorKey(key);
                    if (floor != null) sum += tree.remove(floor);
                }
                default -> {
                    for (long v : tree.subMap(key, key + 30).values()) sum ^= v;
                }
            }
        }
        return sum + tree.size();
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        SplittableRandom random = new SplittableRandom(2);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            Map<Long, Integer> memo = new HashMap<>();
            for (int n = 1; n < 40_000; n++) checksum += collatz(n + round, memo);
            checksum = checksum * 31 + histogram(random) + ranges(random);
        }
        System.out.println("checksum " + checksum);
    }
}

// Comparator sorting of records and a priority queue, then BigInteger products, division, modPow
// and decimal conversion.
import java.math.BigInteger;
import java.util.*;

public class Main {
    static final int ROUNDS = 6;

    record Employee(String name, int team, double salary, BigInteger badge) {}

    static long sorting(List<Employee> staff, Random random) {
        List<Comparator<Employee>> orders =
                List.of(
                        Comparator.comparingInt(Employee::team).thenComparing(Employee::name),
                        Comparator.comparingDouble(Employee::salary).reversed(),
                        (a, b) -> a.badge().compareTo(b.badge()));
        long hash = 0;
        Collections.shuffle(staff, random);
        for (Comparator<Employee> order : orders) {
            staff.sort(order);
            for (int i = 0; i < staff.size(); i += 97)
                hash = hash * 31 + staff.get(i).name().hashCode();
        }
        PriorityQueue<Employee> best = new PriorityQueue<>(orders.get(1));
        for (Employee e : staff) {
            best.add(e);
            if (best.size() > 500) hash += best.poll().team();
        }
        return hash;
    }

    static BigInteger product(int from, int to) {
        if (from == to) return BigInteger.valueOf(from);
        int middle = (from + to) >>> 1;
        return product(from, middle).multiply(product(middle + 1, to));
    }

    static long arithmetic(int n, Random random) {
        BigInteger binomial = product(n + 1, 2 * n).divide(product(1, n));
        BigInteger modulus = new BigInteger(1536, random).setBit(0),
                power = binomial.modPow(new BigInteger(1536, random), modulus);
        BigInteger a = BigInteger.ZERO, b = BigInteger.ONE;
        for (int i = 0; i < 2 * n; i++) {
            BigInteger next = a.add(b);
            a = b;
            b = next;
        }
        return binomial.toString().hashCode() + power.longValue() + a.gcd(binomial).bitLength();
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        Random random = new Random(7);
        List<Employee> staff = new ArrayList<>();
        for (int i = 0; i < args.length + 40_000; i++) {
            staff.add(
                    new Employee(
                            Integer.toString(random.nextInt(1 << 30), 36),
                            random.nextInt(50),
                            random.nextDouble() * 1e5,
                            new BigInteger(90, random)));
        }
        long checksum = 0;
        for (int round = 0; round < rounds; round++)
            checksum = checksum * 31 + sorting(staff, random) + arithmetic(15_000 + round, random);
        System.out.println("checksum " + checksum);
    }
}

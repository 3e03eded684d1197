// Streams and lambdas: filtering, flat-mapping, grouping and primitive pipelines over a list of
// records.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static final int ROUNDS = 210;

    enum Status {
        OPEN,
        PAID,
        SHIPPED,
        RETURNED
    }

    record Line(int product, int quantity, int cents) {
        long total() {
            return (long) quantity * cents;
        }
    }

    record Order(int id, String customer, Status status, List<Line> lines) {}

    static List<Order> orders(int count) {
        SplittableRandom random = new SplittableRandom(4);
        return IntStream.range(0, count)
                .mapToObj(
                        id ->
                                new Order(
                                        id,
                                        "c" + random.nextInt(500),
                                        Status.values()[random.nextInt(4)],
                                        Stream.generate(
                                                        () ->
                                                                new Line(
                                                                        random.nextInt(300),
                                                                        1 + random.nextInt(9),
                                                                        random.nextInt(10_000)))
                                                .limit(1 + random.nextInt(5))
                                                .toList()))
                .toList();
    }

    static long revenue(List<Order> orders, Predicate<Order> wanted) {
        return orders.stream()
                .filter(wanted)
                .flatMap(o -> o.lines().stream())
                .mapToLong(Line::total)
                .sum();
    }

    static long topCustomers(List<Order> orders, int skip) {
        Map<String, Long> spent =
                orders.stream()
                        .skip(skip)
                        .collect(
                                Collectors.groupingBy(
                                        Order::customer,
                                        Collectors.summingLong(
                                                o ->
                                                        o.lines().stream()
                                                                .mapToLong(Line::total)
                                                                .max()
                                                                .orElse(0))));
        return spent.entrySet().stream()
                .sorted(
                        Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                .limit(10)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(","))
                .hashCode();
    }

    static long numeric(int round) {
        IntUnaryOperator scramble = x -> x * 0x9e3779b1;
        return IntStream.range(round, round + 100_000)
                        .map(scramble.andThen(x -> x >>> 9))
                        .filter(x -> x % 3 != 0)
                        .asLongStream()
                        .reduce(0, (a, b) -> a * 7 + b)
                + Stream.iterate(round, x -> x + 7)
                        .limit(10_000)
                        .map(x -> x * x % 1009)
                        .distinct()
                        .count();
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        List<Order> orders = orders(args.length + 20_000);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            int product = round % 300;
            Status status = Status.values()[round % 4];
            Predicate<Order> hasProduct =
                    o -> o.lines().stream().anyMatch(l -> l.product() == product);
            checksum = checksum * 31 + revenue(orders, hasProduct.or(o -> o.status() == status));
            checksum += topCustomers(orders, round) + numeric(round);
        }
        System.out.println("checksum " + checksum);
    }
}

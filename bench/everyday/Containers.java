import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Arrays, collections and streams. */
final class Containers {
    private record Person(String name, int age) {}

    private static final int SIZE = 256;

    private Containers() {}

    static void addAll() {
        int[] numbers = new Random(2).ints(SIZE, 0, 1_000_000).toArray();
        List<Person> people = new ArrayList<>();
        for (int number : numbers) {
            people.add(new Person("name" + number, number % 90));
        }
        String[] names = people.stream().map(Person::name).toArray(String[]::new);
        addArrays(numbers, names);
        addCollections(people);
        addMaps(people, names);
        addStreams(people);
    }

    private static void addArrays(int[] numbers, String[] names) {
        int[] copy = numbers.clone();
        String[] sorted = names.clone();
        Arrays.sort(sorted);
        Everyday.add("arrays: copyOf, short", i -> Everyday.keep(Arrays.copyOf(names, 4 + (i & 3))));
        Everyday.add("arrays: clone, long", i -> Everyday.keep(numbers.clone()));
        Everyday.add("arrays: equals", i -> Arrays.equals(numbers, copy) ? 1 : 0);
        Everyday.add("arrays: hashCode", i -> Arrays.hashCode(numbers));
        Everyday.add("arrays: binarySearch of strings", i -> Arrays.binarySearch(sorted, names[i % SIZE]));
        Everyday.add("arrays: sort of ints", i -> {
            int[] fresh = numbers.clone();
            Arrays.sort(fresh);
            return fresh[0];
        });
        BitSet bits = new BitSet();
        Everyday.add("BitSet", i -> {
            bits.flip(numbers[i % SIZE] & 4095);
            return bits.nextSetBit(i & 4095);
        });
    }

    private static void addCollections(List<Person> people) {
        Comparator<Person> order = Comparator.comparingInt(Person::age).thenComparing(Person::name);
        Everyday.add("ArrayList: add", i -> fill(new ArrayList<>(), people));
        Everyday.add("ArrayList: iterate", i -> totalAge(people));
        Everyday.add("ArrayList: indexOf a record", i -> people.indexOf(people.get(i % SIZE)));
        Everyday.add("ArrayList: toArray", i -> Everyday.keep(people.toArray(new Person[0])));
        Everyday.add("ArrayList: sort with a comparator", i -> {
            List<Person> fresh = new ArrayList<>(people);
            fresh.sort(order);
            return fresh.get(0).age();
        });
        Everyday.add("List.of", i -> totalAge(List.of(people.get(i & 7), people.get(8), people.get(9))));
        Everyday.add("HashSet: add records", i -> fill(new HashSet<>(), people));
        Everyday.add("ArrayDeque", i -> drain(new ArrayDeque<>(), people));
        Everyday.add("PriorityQueue", i -> drain(new PriorityQueue<>(order), people));
    }

    private static void addMaps(List<Person> people, String[] names) {
        Map<String, Person> hashed = new HashMap<>();
        Map<String, Person> tree = new TreeMap<>();
        Map<Person, Person> identities = new IdentityHashMap<>();
        for (Person person : people) {
            hashed.put(person.name(), person);
            tree.put(person.name(), person);
            identities.put(person, person);
        }
        Map<Integer, Integer> counts = new HashMap<>();
        Everyday.add("HashMap: get by string", i -> hashed.get(names[i % SIZE]).age());
        Everyday.add("HashMap: merge by integer", i -> counts.merge(i & 1023, 1, Integer::sum));
        Everyday.add("HashMap: iterate", i -> totalAge(hashed.values()));
        Everyday.add("LinkedHashMap: copy", i -> new LinkedHashMap<>(hashed).size());
        Everyday.add("TreeMap: get", i -> tree.get(names[i % SIZE]).age());
        Everyday.add("IdentityHashMap: get", i -> identities.get(people.get(i % SIZE)).age());
        Everyday.add("Optional", i -> Optional.ofNullable(hashed.get(names[i % SIZE])).map(Person::age).orElse(0));
    }

    private static void addStreams(List<Person> people) {
        List<Person> few = new ArrayList<>(people.subList(0, 4));
        Everyday.add("stream: filter and collect, short", i ->
                few.stream().filter(person -> person.age() > 30).map(Person::name).toList().size());
        Everyday.add("stream: filter and sum, long", i ->
                people.stream().filter(person -> person.age() > 30).mapToInt(Person::age).sum());
        Everyday.add("stream: groupingBy", i -> people.stream().collect(Collectors.groupingBy(Person::age)).size());
        Everyday.add("stream: joining", i -> people.stream().map(Person::name).collect(Collectors.joining(",")).length());
        Everyday.add("stream: a range", i -> IntStream.range(0, SIZE).map(k -> k * i).max().orElse(0));
    }

    private static int fill(Collection<Person> collection, List<Person> people) {
        for (Person person : people) {
            collection.add(person);
        }
        return collection.size();
    }

    private static int drain(Queue<Person> queue, List<Person> people) {
        int total = 0;
        for (int left = fill(queue, people); left > 0; left--) {
            total += left * queue.remove().age();
        }
        return total;
    }

    private static int totalAge(Iterable<Person> people) {
        int total = 0;
        for (Person person : people) {
            total += person.age();
        }
        return total;
    }
}

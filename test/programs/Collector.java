// Also under: -Xmx48m
// Also under: -Xgc:stress

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Churns the heap, and checks that everything live comes through whole. */
public class Collector {
    static final class Node implements Cloneable {
        byte tag;
        Node left;
        long value;
        Node right;

        Node(long value, Node left, Node right) {
            this.tag = (byte) value;
            this.value = value;
            this.left = left;
            this.right = right;
        }

        Node copy() {
            try {
                return (Node) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** Made at build time, and filled at run time. */
    static final Node[] IN_THE_IMAGE = new Node[300];
    static volatile Object sink;

    static Node tree(int depth, long value) {
        if (depth == 0) return null;
        return new Node(value, tree(depth - 1, value * 3), tree(depth - 1, value + 7));
    }

    static long sum(Node node) {
        return node == null ? 1 : node.value + node.tag + 31 * sum(node.left) - sum(node.right);
    }

    static long sum(Node[] nodes) {
        long total = 0;
        for (Node node : nodes) total = total * 5 + sum(node);
        return total;
    }

    static void litter(int kilobytes) {
        for (int i = 0; i < kilobytes; i++) sink = new byte[1000];
    }

    static void oldToYoung() {
        Random random = new Random(1);
        Node[] large = new Node[100_000];
        Node old = tree(12, 1);
        System.gc();
        for (int round = 0; round < 60_000; round++) {
            large[random.nextInt(large.length)] = tree(2, round);
            IN_THE_IMAGE[round % IN_THE_IMAGE.length] = tree(3, round).copy();
            Node parent = old;
            for (int step = 0; step < 9; step++) parent = random.nextBoolean() ? parent.left : parent.right;
            parent.left = tree(2, round);
            if (round % 100 == 0) {
                System.arraycopy(IN_THE_IMAGE, 0, large, random.nextInt(99_000), 300);
            }
            litter(1);
        }
        System.out.println(sum(large) + " " + sum(IN_THE_IMAGE) + " " + sum(old));
    }

    /** Only the stack holds these objects, and an optimiser may keep just pointers into them. */
    static long onTheStack(int depth) {
        Node node = tree(2, depth);
        long[] cells = new long[50];
        long total = depth == 0 ? 0 : onTheStack(depth - 1);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = total + i;
            litter(2);
        }
        for (int i = cells.length - 1; i >= 0; i--) {
            litter(1);
            total += cells[i] ^ i;
        }
        return total + sum(node);
    }

    static void longList() {
        Node head = null;
        for (int i = 0; i < 300_000; i++) head = new Node(i, head, null);
        System.gc();
        long total = 0;
        for (; head != null; head = head.left) total += head.value;
        System.out.println(total);
    }

    static void identities() {
        Map<Object, Integer> hashes = new IdentityHashMap<>();
        for (int i = 0; i < 3000; i++) {
            Object key = i % 2 == 0 ? new Object() : new int[i % 9];
            synchronized (key) {
                hashes.put(key, key.hashCode());
                litter(5);
            }
        }
        System.gc();
        int kept = 0;
        for (Object key : hashes.keySet()) kept += hashes.get(key) == key.hashCode() ? 1 : 0;
        System.out.println(kept);
    }

    static void mixedSizes() {
        Random random = new Random(2);
        TreeMap<Integer, int[]> live = new TreeMap<>();
        long dirty = 0;
        for (int round = 0; round < 2000; round++) {
            int[] cells = new int[1 + random.nextInt(1 << random.nextInt(18))];
            for (int i = 0; i < cells.length; i += 17) dirty += cells[i];
            Arrays.fill(cells, round);
            live.put(random.nextInt(60), cells);
        }
        long total = 0;
        for (int[] cells : live.values()) total = total * 3 + Arrays.hashCode(cells);
        System.out.println(dirty + " " + total);
    }

    public static void main(String[] arguments) {
        oldToYoung();
        System.out.println(onTheStack(200));
        longList();
        identities();
        mixedSizes();
    }
}

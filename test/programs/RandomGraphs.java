// Also under: -Xgc:stress -Xgc:verify

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Threads mutate random graphs, and compare them with models that hold only numbers. Each round has
 * new threads. $AOTC_TEST_SEED and $AOTC_TEST_ROUNDS choose other and longer runs.
 */
public class RandomGraphs {
    static final int THREADS = 3;
    static final int STEPS = 1000;
    static final int ROOTS = 48;

    static final class Node implements Cloneable {
        int id;
        Node left;
        volatile Node right;
        Node[] more;
        long[] payload;
        WeakReference<Node> weakLeft;

        int size() {
            return 2 + more.length;
        }

        Node get(int index) {
            return index == 0 ? left : index == 1 ? right : more[index - 2];
        }

        void set(int index, Node value) {
            if (index == 0) {
                left = value;
                weakLeft = new WeakReference<>(value);
            } else if (index == 1) {
                right = value;
            } else {
                more[index - 2] = value;
            }
        }

        Node copy() {
            try {
                return (Node) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** The numbers of a node's links, where 0 is null, and its identity hash once it has one. */
    static final class Model {
        final int[] links;
        int hash;

        Model(int[] links) {
            this.links = links;
        }
    }

    static final class Graph {
        final SplittableRandom random;
        final AtomicReferenceArray<Node> roots = new AtomicReferenceArray<>(ROOTS);
        final int[] rootModels = new int[ROOTS];
        final List<Model> models = new ArrayList<>();
        long checksum;

        Graph(long seed) {
            random = new SplittableRandom(seed);
            models.add(null);
            for (int i = 0; i < ROOTS; i++) setRoot(i, create());
        }

        Node adopt(Node node, int[] links) {
            node.id = models.size();
            models.add(new Model(links));
            node.payload = new long[length()];
            Arrays.fill(node.payload, node.id);
            return node;
        }

        /** Mostly short, and now and then long enough for a large object. */
        int length() {
            int rarity = random.nextInt(1500);
            return random.nextInt(rarity == 0 ? 50_000 : rarity < 40 ? 700 : 6);
        }

        Node create() {
            Node node = new Node();
            node.more = new Node[length()];
            return adopt(node, new int[node.size()]);
        }

        Node copy(Node original) {
            Node node = original.copy();
            node.more = original.more.clone();
            return adopt(node, models.get(original.id).links.clone());
        }

        Node pick() {
            Node node = roots.get(random.nextInt(ROOTS));
            while (random.nextInt(12) > 0) {
                Node next = node.get(random.nextInt(node.size()));
                if (next == null) break;
                node = next;
            }
            return node;
        }

        void setRoot(int index, Node node) {
            require(roots.compareAndSet(index, roots.get(index), node));
            rootModels[index] = node.id;
        }

        void link(Node from, Node to) {
            int index = random.nextInt(from.size());
            from.set(index, to);
            models.get(from.id).links[index] = to.id;
        }

        void copyLinks(Node from, Node to) {
            int count = random.nextInt(Math.min(from.more.length, to.more.length) + 1);
            int source = random.nextInt(from.more.length - count + 1);
            int target = random.nextInt(to.more.length - count + 1);
            System.arraycopy(from.more, source, to.more, target, count);
            int[] links = models.get(to.id).links;
            System.arraycopy(models.get(from.id).links, source + 2, links, target + 2, count);
        }

        /** Allocates in a loop, so that only a pointer into a detached array may be left of it. */
        void sweepDetached() {
            Node node = create();
            long[] cells = node.payload;
            long expected = (long) node.id * Math.min(cells.length, 40);
            long total = 0;
            for (int i = Math.min(cells.length, 40) - 1; i >= 0; i--) {
                litter = new byte[i * 8];
                total += cells[i];
            }
            require(total == expected);
        }

        /** Holds nodes only in its frames while the graph changes beneath, and leaves by a throw. */
        void descend(int depth) {
            Node held = create();
            link(held, pick());
            try {
                if (depth == 0) throw new IllegalStateException();
                step();
                descend(depth - 1);
            } finally {
                checkNode(held);
            }
        }

        void step() {
            Node first = pick();
            Node second = pick();
            switch (random.nextInt(24)) {
                case 0 -> setRoot(random.nextInt(ROOTS), random.nextBoolean() ? first : create());
                case 1, 2 -> link(first, second);
                case 3 -> link(first, copy(second));
                case 4 -> copyLinks(first, random.nextBoolean() ? first : second);
                case 5 -> sweepDetached();
                case 6 -> {
                    synchronized (first) {
                        link(second, create());
                        if (models.get(first.id).hash == 0) models.get(first.id).hash = first.hashCode();
                    }
                }
                default -> {
                    Node node = create();
                    link(node, second);
                    link(first, node);
                }
            }
        }

        void checkNode(Node node) {
            Model model = models.get(node.id);
            require(node.size() == model.links.length);
            require(model.hash == 0 || model.hash == node.hashCode());
            require(node.left == null || node.weakLeft.get() == node.left);
            for (long cell : node.payload) require(cell == node.id);
            for (int i = 0; i < node.size(); i++) {
                require((node.get(i) == null ? 0 : node.get(i).id) == model.links[i]);
            }
        }

        /** Also forgets the models of dead nodes, so that a long run stays small. */
        void check() {
            BitSet seen = new BitSet();
            ArrayDeque<Node> work = new ArrayDeque<>();
            for (int i = 0; i < ROOTS; i++) {
                require(roots.get(i).id == rootModels[i]);
                work.add(roots.get(i));
            }
            for (Node node; (node = work.poll()) != null; ) {
                if (seen.get(node.id)) continue;
                seen.set(node.id);
                checkNode(node);
                checksum = checksum * 31 + node.id;
                for (int i = 0; i < node.size(); i++) {
                    if (node.get(i) != null) work.add(node.get(i));
                }
            }
            for (int id = 0; id < models.size(); id++) {
                if (!seen.get(id)) models.set(id, null);
            }
        }

        void round() {
            for (int i = 0; i < STEPS; i++) {
                try {
                    if (i % 250 == 0) descend(random.nextInt(60));
                    step();
                } catch (IllegalStateException expected) {
                    checksum++;
                }
            }
            check();
        }
    }

    static volatile Object litter;

    static void require(boolean holds) {
        if (!holds) throw new AssertionError("the graph differs from its model");
    }

    static int setting(String name, int usual) {
        String value = System.getenv(name);
        return value == null ? usual : Integer.parseInt(value);
    }

    public static void main(String[] arguments) throws InterruptedException {
        Graph[] graphs = new Graph[THREADS];
        Arrays.setAll(graphs, i -> new Graph((long) setting("AOTC_TEST_SEED", 1) * THREADS + i));
        for (int round = setting("AOTC_TEST_ROUNDS", 2); round > 0; round--) {
            Thread[] threads = new Thread[THREADS];
            Arrays.setAll(threads, i -> new Thread(graphs[i]::round));
            for (Thread thread : threads) thread.start();
            for (Thread thread : threads) thread.join();
        }
        for (Graph graph : graphs) System.out.println(graph.models.size() + " " + graph.checksum);
    }
}

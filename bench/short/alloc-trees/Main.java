// Short-lived tree allocation: persistent search trees with path copying, and throwaway complete
// trees.
public class Main {
    static final int ROUNDS = 480;

    record Node(Node left, int key, Node right) {
        int height() {
            return 1
                    + Math.max(
                            left == null ? 0 : left.height(), right == null ? 0 : right.height());
        }
    }

    static Node complete(int depth, int key) {
        if (depth == 0) return new Node(null, key, null);
        return new Node(complete(depth - 1, key * 2), key, complete(depth - 1, key * 2 + 1));
    }

    static Node insert(Node n, int key) {
        if (n == null) return new Node(null, key, null);
        if (key < n.key) return new Node(insert(n.left, key), n.key, n.right);
        if (key > n.key) return new Node(n.left, n.key, insert(n.right, key));
        return n;
    }

    static Node mirror(Node n) {
        return n == null ? null : new Node(mirror(n.right), ~n.key, mirror(n.left));
    }

    static long fold(Node n) {
        return n == null ? 1 : fold(n.left) * 3 + n.key - fold(n.right);
    }

    static Node randomTree(int size, int seed) {
        Node root = null;
        for (int i = 0; i < size; i++) {
            seed = seed * 1664525 + 1013904223;
            root = insert(root, seed >>> 12);
        }
        return root;
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        Node longLived = complete(args.length + 17, 1);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (int depth = 4; depth <= 16; depth += 4) {
                for (int i = 0; i < 1 << (16 - depth); i++)
                    checksum = checksum * 31 + fold(complete(depth, round + i));
            }
            Node tree = randomTree(5000, round);
            checksum += fold(mirror(tree)) + tree.height();
        }
        System.out.println("checksum " + (checksum + fold(longLived)));
    }
}

// Debug information: source,lines

import java.util.List;
import java.util.function.Function;

/** The messages of the NullPointerExceptions that instructions throw, where locals have no names. */
public class NullMessages {
    static class Node {
        Node next;
        Node[] children = new Node[2];
        long weight;
        String name;

        Node find(String key, Object[] hints, StringBuilder log, List<String> path, int[][] grid) {
            return null;
        }

        int nameLength() {
            return name.length();
        }
    }

    static Node root;
    static int[] order = {1, 0};

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException exception) {
            System.out.println(exception.getMessage());
        }
    }

    static Node chain(int length) {
        Node node = new Node();
        node.next = length > 1 ? chain(length - 1) : null;
        return node;
    }

    static void parameter(long wide, Node node) {
        node.weight = wide;
    }

    static void reassigned(Node node) {
        node = node.next;
        node.weight += 2;
    }

    static <T> T none() {
        return null;
    }

    public static void main(String[] arguments) {
        int zero = arguments.length;
        Node one = chain(1), six = chain(6);
        show(() -> root.next = one);
        show(() -> one.nameLength());
        show(() -> parameter(3, null));
        show(() -> reassigned(one));
        show(() -> six.next.next.next.next.next.next.name = "");
        show(() -> one.children[zero].weight++);
        show(() -> one.children[order[1]].name.trim());
        show(() -> one.children[zero + 1].find("", null, null, null, null));
        show(() -> one.find("", null, null, null, null).hashCode());
        show(() -> chain(1).next.next = null);
        show(() -> (zero == 0 ? root : one).nameLength());
        show(() -> NullMessages.<double[]>none()[0] = 1.5);
        show(() -> System.out.println(NullMessages.<boolean[]>none()[0]));
        show(() -> System.out.println((new int[200][])[130].length));
        show(() -> ((Node[]) null)[0] = one);
        show(() -> NullMessages.<int[]>none().clone());
        show(() -> System.out.println(NullMessages.<Integer>none() + 1));
        show(() -> {
            throw NullMessages.<IllegalStateException>none();
        });
        show(() -> {
            synchronized (one.name) {
                root = one;
            }
        });
        show(() -> {
            try {
                Integer.parseInt("x");
            } catch (NumberFormatException exception) {
                List<String> list = null;
                list.add(zero, "x");
            }
        });
        show(() -> "text".concat(none()));
        show(() -> new java.util.ArrayList<>(NullMessages.<List<String>>none()));
        show(() -> new StringBuilder().append("text").indexOf(none()));
        Function<String, String> trim = String::trim;
        show(() -> trim.apply(null));
        show(() -> {
            throw new NullPointerException();
        });
    }
}

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Main {
    public static class Node {
        public String name;
        public double weight;
        public Node parent;
        public List<Node> children = new ArrayList<>();
    }

    public static void main(String[] arguments) {
        Node root = new Node();
        for (int i = 0; i < 3; i++) {
            Node child = new Node();
            child.name = "leaf " + i;
            child.weight = i / 4.0;
            child.parent = root;
            root.children.add(child);
        }
        Output out = new Output(64, -1);
        new Kryo().writeClassAndObject(out, root);
        System.out.println(Arrays.toString(out.toBytes()));
        Node copy = (Node) new Kryo().readClassAndObject(new Input(out.toBytes()));
        for (Node child : copy.children) {
            System.out.println(child.name + " " + child.weight + " " + (child.parent == copy));
        }
    }
}

// A megamorphic AST interpreter: recursion, loops and arithmetic over thirteen node classes.
public class Main {
    static final int ROUNDS = 125;

    interface Node {
        long eval(long[] frame);
    }

    static final class Function {
        Node body;
        int slots;
    }

    record Const(long value) implements Node {
        public long eval(long[] f) {
            return value;
        }
    }

    record Var(int slot) implements Node {
        public long eval(long[] f) {
            return f[slot];
        }
    }

    record Assign(int slot, Node value) implements Node {
        public long eval(long[] f) {
            return f[slot] = value.eval(f);
        }
    }

    record Add(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) + b.eval(f);
        }
    }

    record Sub(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) - b.eval(f);
        }
    }

    record Mul(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) * b.eval(f);
        }
    }

    record Shr(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) >> b.eval(f);
        }
    }

    record And(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) & b.eval(f);
        }
    }

    record Less(Node a, Node b) implements Node {
        public long eval(long[] f) {
            return a.eval(f) < b.eval(f) ? 1 : 0;
        }
    }

    record If(Node test, Node yes, Node no) implements Node {
        public long eval(long[] f) {
            return test.eval(f) != 0 ? yes.eval(f) : no.eval(f);
        }
    }

    record While(Node test, Node body) implements Node {
        public long eval(long[] f) {
            while (test.eval(f) != 0) body.eval(f);
            return 0;
        }
    }

    record Block(Node... steps) implements Node {
        public long eval(long[] f) {
            long last = 0;
            for (Node step : steps) last = step.eval(f);
            return last;
        }
    }

    record Call(Function target, Node argument) implements Node {
        public long eval(long[] f) {
            long[] frame = new long[target.slots];
            frame[0] = argument.eval(f);
            return target.body.eval(frame);
        }
    }

    static Function fibonacci() {
        Function fib = new Function();
        Node n = new Var(0);
        fib.slots = 1;
        fib.body =
                new If(
                        new Less(n, new Const(2)),
                        n,
                        new Add(
                                new Call(fib, new Sub(n, new Const(1))),
                                new Call(fib, new Sub(n, new Const(2)))));
        return fib;
    }

    static Function collatzTotal() {
        Function total = new Function();
        Node n = new Var(0), x = new Var(1), steps = new Var(2), one = new Const(1);
        Node advance =
                new Assign(
                        1,
                        new If(
                                new And(x, one),
                                new Add(new Mul(x, new Const(3)), one),
                                new Shr(x, one)));
        Node inner =
                new While(new Less(one, x), new Block(advance, new Assign(2, new Add(steps, one))));
        total.slots = 3;
        total.body =
                new Block(
                        new While(
                                n,
                                new Block(new Assign(1, n), inner, new Assign(0, new Sub(n, one)))),
                        steps);
        return total;
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        Node program =
                new Add(
                        new Call(
                                fibonacci(),
                                new Add(new Const(24), new And(new Var(0), new Const(3)))),
                        new Call(collatzTotal(), new Add(new Var(0), new Const(5000))));
        long checksum = 0;
        for (int round = 0; round < rounds; round++)
            checksum = checksum * 31 + program.eval(new long[] {round});
        System.out.println("checksum " + checksum);
    }
}

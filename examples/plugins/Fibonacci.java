/** Something for the example plugins to work on. */
public class Fibonacci {
    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static void neverCalled() {
        System.gc();
    }

    public static void main(String[] args) {
        System.out.println(fibonacci(20));
        if (args.length > 0) System.exit(3);
    }
}

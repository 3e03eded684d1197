/** Something for the peephole plugin to work on. */
public class Squares {
    static boolean divides(int divisor, int number) {
        return number % divisor == 0;
    }

    public static void main(String[] args) {
        double sum = 0;
        for (int n = args.length - 100; n < 50; n++) {
            if (divides(8, n)) sum += Math.pow(n, 2);
        }
        System.out.println(sum);
    }
}

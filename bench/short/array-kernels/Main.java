// Array kernels: sieve, matrix multiplication, edit distance and a byte histogram, stressing bounds
// checks and vectorisation.
import java.util.*;

public class Main {
    static final int ROUNDS = 55;

    static int sieve(int limit) {
        boolean[] composite = new boolean[limit + 1];
        int count = 0;
        for (int i = 2; i <= limit; i++) {
            if (composite[i]) continue;
            count++;
            if ((long) i * i <= limit) for (int j = i * i; j <= limit; j += i) composite[j] = true;
        }
        return count;
    }

    static double[][] multiply(double[][] a, double[][] b) {
        int n = a.length;
        double[][] c = new double[n][n];
        for (int i = 0; i < n; i++)
            for (int k = 0; k < n; k++) for (int j = 0; j < n; j++) c[i][j] += a[i][k] * b[k][j];
        return c;
    }

    static int editDistance(byte[] a, byte[] b) {
        int[] previous = new int[b.length + 1], current = new int[b.length + 1];
        Arrays.setAll(previous, j -> j);
        for (int i = 1; i <= a.length; i++) {
            current[0] = i;
            for (int j = 1; j <= b.length; j++) {
                current[j] =
                        Math.min(
                                previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1),
                                Math.min(previous[j], current[j - 1]) + 1);
            }
            int[] swap = previous;
            previous = current;
            current = swap;
        }
        return previous[b.length];
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS, n = args.length + 280;
        Random random = new Random(6);
        double[][] a = new double[n][n], b = new double[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                a[i][j] = random.nextDouble();
                b[i][j] = random.nextDouble() * 2 / n;
            }
        byte[] data = new byte[n * 4000];
        random.nextBytes(data);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            a = multiply(a, b);
            int[] histogram = new int[256];
            for (int i = 0; i < data.length; i++) data[i] = (byte) (data[i] * 5 + round);
            for (byte v : data) histogram[v & 0xff]++;
            checksum =
                    checksum * 31
                            + sieve(3_000_000 + round)
                            + Arrays.hashCode(a[round % n])
                            + Arrays.hashCode(histogram);
            checksum +=
                    editDistance(
                            Arrays.copyOfRange(data, 0, 2000),
                            Arrays.copyOfRange(data, 2000 + round, 4000));
        }
        System.out.println("checksum " + checksum);
    }
}

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyInputStream;
import org.xerial.snappy.SnappyOutputStream;

public class Main {
    public static void main(String[] arguments) throws IOException {
        long[] squares = new long[50_000];
        Arrays.setAll(squares, index -> (long) index * index % 1009);
        byte[] packed = Snappy.compress(squares);
        long[] unpacked = Snappy.uncompressLongArray(packed);
        System.out.println(packed.length + " " + Arrays.equals(squares, unpacked));

        try (var out = new SnappyOutputStream(new FileOutputStream("out/squares"))) {
            out.write(squares);
        }
        try (var in = new SnappyInputStream(new FileInputStream("out/squares"))) {
            System.out.println(in.readAllBytes().length);
        }
        try {
            Snappy.uncompress(Arrays.copyOf(packed, 99));
        } catch (IOException failure) {
            System.out.println(failure);
        }
    }
}

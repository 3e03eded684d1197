import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Defines, runs and drops many classes, and watches the memory of the process. */
public final class Dropped {
    private static long residentPages() throws IOException {
        return Long.parseLong(Files.readAllLines(Path.of("/proc/self/statm")).get(0).split(" ")[1]);
    }

    public static void main(String[] arguments) throws Exception {
        int count = Integer.parseInt(arguments[0]);
        byte[] bytes = Definitions.counterBytes();
        long sum = 0;
        long atHalf = 0;
        for (int i = 0; i < count; i++) {
            sum += Definitions.make(new Definitions.Loader().define(null, bytes)).applyAsInt(i) ^ 0x5a5a;
            atHalf = i == count / 2 ? residentPages() : atHalf;
        }
        long atEnd = residentPages();
        System.out.println("sum " + sum + ", memory " + (atEnd < atHalf * 1.5 ? "is flat" : "grew from " + atHalf + " to " + atEnd));
    }
}

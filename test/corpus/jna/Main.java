import com.sun.jna.Callback;
import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import java.util.Arrays;

public class Main {
    public interface Order extends Callback {
        int compare(Pointer first, Pointer second);
    }

    @Structure.FieldOrder({"quotient", "remainder"})
    public static class Division extends Structure implements Structure.ByValue {
        public int quotient, remainder;
    }

    public interface C extends Library {
        int snprintf(byte[] text, long size, String format, Object... values);

        Division div(int dividend, int divisor);

        void qsort(int[] items, long count, long size, Order order);

        int chdir(String path) throws LastErrorException;
    }

    public static void main(String[] arguments) {
        C library = Native.load("c", C.class);
        byte[] text = new byte[40];
        library.snprintf(text, text.length, "%s %d %.2f", "sum", 7, 0.125);
        Division division = library.div(17, 5);
        System.out.println(Native.toString(text) + " " + division.quotient + " " + division.remainder);

        int[] items = {5, -2, 9, 0};
        library.qsort(items, items.length, 4, (first, second) -> first.getInt(0) - second.getInt(0));
        System.out.println(Arrays.toString(items));
        try {
            library.chdir("/absent");
        } catch (LastErrorException failure) {
            System.out.println(failure.getErrorCode());
        }
    }
}

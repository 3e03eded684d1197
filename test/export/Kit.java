import aotc.export.CEntryPoint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Each kind of value that crosses the boundary, and each kind of failure. */
public class Kit {
    static class Broken {
        static final int VALUE = Integer.parseInt("x");

        @CEntryPoint("kit_broken")
        static int value() {
            return VALUE;
        }
    }

    @CEntryPoint("kit_numbers")
    static String numbers(boolean z, byte b, char c, short s, int register, long j, float f, double d) {
        return z + " " + b + " " + (int) c + " " + s + " " + register + " " + j + " " + f + " " + d + " é😀";
    }

    @CEntryPoint("kit_halve")
    static float halve(short value) {
        return value / 2f;
    }

    @CEntryPoint("kit_echo")
    static byte[] echo(byte[] bytes) {
        return bytes;
    }

    @CEntryPoint("kit_decode")
    static String decode(byte[] bytes) {
        return new String(bytes);
    }

    @CEntryPoint("kit_fill")
    static void fill(ByteBuffer buffer, String text) {
        buffer.put(text.getBytes());
    }

    @CEntryPoint("kit_list")
    static List<String> list() {
        return new ArrayList<>();
    }

    @CEntryPoint("kit_object")
    static Object object() {
        return new Object();
    }

    @CEntryPoint("kit_append")
    static int append(List<String> list, String text) {
        synchronized (list) {
            list.add(text.repeat(20));
            return list.size();
        }
    }

    @CEntryPoint("kit_recurse")
    static int recurse(int depth) {
        return recurse(depth + 1) + recurse(depth + 2);
    }

    @CEntryPoint("kit_threads")
    static String threads() throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {}));
        Thread thread = new Thread(System::gc);
        thread.start();
        thread.join();
        return new Throwable().getStackTrace()[0].getMethodName() + " " + Thread.currentThread().isDaemon();
    }
}

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.logging.Logger;

/** Does what its argument says, in a process whose surroundings the test has arranged. */
public class Inherited {
    static void writeData() throws IOException {
        try (FileOutputStream data = new FileOutputStream("data")) {
            System.out.println("chatter");
            System.err.println("chatter");
            data.write("data\n".getBytes());
        }
    }

    static void awaitSignal() throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        new ProcessBuilder("sh", "-c", "kill -TERM $PPID").start();
        Thread.sleep(60_000);
    }

    static void readPastTruncation() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile("mapped", "rw")) {
            ByteBuffer mapped = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 1 << 20);
            file.setLength(0);
            mapped.get(500_000, new byte[1000]);
            Files.writeString(Path.of("unsound"), "what was read");
            System.out.println("no error");
        } catch (InternalError error) {
            System.out.println("an error");
        }
    }

    /** One call moves a whole file, and no more than a pipe that does not block will take. */
    static void transfer() throws IOException {
        Files.write(Path.of("source"), new byte[20 << 20]);
        Pipe pipe = Pipe.open();
        pipe.sink().configureBlocking(false);
        try (FileChannel source = FileChannel.open(Path.of("source"));
                FileChannel copy = new FileOutputStream("copy").getChannel()) {
            System.out.println(source.transferTo(3, Long.MAX_VALUE, copy) + " " + copy.position());
            System.out.println(source.transferTo(0, source.size(), pipe.sink()) < source.size());
            System.out.println(source.transferTo(0, source.size(), pipe.sink()));
        }
    }

    static void changePropertiesLate() {
        System.setProperty("user.language", "tr");
        System.setProperty("user.country", "TR");
        System.setProperty("file.encoding", "UTF-16");
        System.out.println(Locale.getDefault() + " " + "I".toLowerCase());
        System.out.println(java.nio.charset.Charset.defaultCharset());
    }

    static void showOptions() {
        System.out.println(System.getProperty("a") + " " + System.getProperty("b"));
        System.out.println(System.getProperty("sun.java.command"));
        System.out.println(Runtime.getRuntime().availableProcessors());
        System.out.println(Math.round(Runtime.getRuntime().maxMemory() / (100.0 * (1 << 20))));
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "data" -> writeData();
            case "child" -> System.out.println(new ProcessBuilder("false").start().waitFor());
            case "signal" -> awaitSignal();
            case "mapping" -> readPastTruncation();
            case "transfer" -> transfer();
            case "late" -> changePropertiesLate();
            case "options" -> showOptions();
            case "handlers" -> System.out.println(Logger.getLogger("").getHandlers().length);
            case "owner" -> System.out.println(
                    Files.getOwner(Path.of("/")) + " " + System.getProperty("user.home"));
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}

// Also on other targets: -O0

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Files through java.io and java.nio, their errors, charsets and compression. */
public class InputOutput {
    interface Action {
        Object run() throws IOException;
    }

    static void show(Action action) {
        try {
            System.out.println(action.run());
        } catch (IOException e) {
            System.out.println(e);
        }
    }

    static void streams() throws IOException {
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream("data"))) {
            out.writeUTF("naïve\0");
            out.writeDouble(Math.PI);
            out.write(new byte[100_000]);
        }
        try (RandomAccessFile file = new RandomAccessFile("data", "rw")) {
            file.seek(18);
            file.writeInt(-2);
            file.setLength(22);
        }
        DataInputStream in = new DataInputStream(new FileInputStream("data"));
        show(() -> in.readUTF() + in.readDouble() + " " + in.available() + " " + in.readInt());
        show(in::readInt);
        in.close();
        show(in::read);

        try (PrintWriter out = new PrintWriter("two wörds.txt", "UTF-16")) {
            out.printf("%,d|%8.3f|%-5s|%x\r\nsecond €", 1234567, Math.E, true, -1L);
        }
        try (var lines = new BufferedReader(new FileReader("two wörds.txt", StandardCharsets.UTF_16))) {
            lines.lines().forEach(System.out::println);
        }
        File nested = new File("a/b/c");
        show(() -> nested.mkdirs() + " " + nested.isDirectory() + " " + new File("a").delete());
        show(() -> new FileInputStream("absent"));
        show(() -> new FileOutputStream("a"));
        show(System.in::read);
    }

    static void paths() throws IOException {
        Path text = Path.of("a", "b", "text");
        Files.write(text, List.of("one", "twö"));
        Files.writeString(text, "three", StandardOpenOption.APPEND);
        Files.copy(text, Path.of("copy"));
        Files.move(Path.of("copy"), Path.of("data"), StandardCopyOption.REPLACE_EXISTING);
        Files.createSymbolicLink(Path.of("link"), text);
        show(() -> Files.readAllLines(Path.of("link")) + " " + Files.size(Path.of("data")));
        show(() -> Files.readString(text, StandardCharsets.US_ASCII));
        show(() -> Files.createDirectory(Path.of("a")));
        show(() -> Files.deleteIfExists(Path.of("a")));
        show(() -> Files.size(Path.of("absent")));
        try (Stream<Path> all = Files.walk(Path.of("."))) {
            System.out.println(all.map(Path::toString).sorted().toList());
        }
    }

    static void channels() throws IOException {
        try (FileChannel channel = FileChannel.open(Path.of("channel"), StandardOpenOption.CREATE,
                StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer direct = ByteBuffer.allocateDirect(12).order(ByteOrder.LITTLE_ENDIAN);
            channel.write(direct.putInt(1).putLong(0x0102030405060708L).flip(), 2);
            ByteBuffer heap = ByteBuffer.allocate(20);
            show(() -> channel.read(heap) + " " + channel.position() + " " + heap.getLong(6));
        }
    }

    static void charsets() {
        for (String name : List.of("utf8", "latin1", "UTF-16LE", "windows-1252", "US-ASCII")) {
            Charset charset = Charset.forName(name);
            byte[] bytes = "é€😀".getBytes(charset);
            System.out.println(charset + Arrays.toString(bytes) + new String(bytes, charset));
        }
    }

    /** Deflates in pieces of any size, with flushes and changes of level. */
    static byte[] deflate(Deflater deflater, byte[] plain, Random random) {
        ByteBuffer packed = ByteBuffer.allocate(2 * plain.length + 1000);
        for (int start = 0, count; start < plain.length; start += count) {
            count = 1 + random.nextInt(plain.length - start);
            int flush = random.nextInt(4) == 0 ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH;
            deflater.setLevel(random.nextInt(10));
            deflater.setInput(plain, start, count);
            while (!deflater.needsInput()) {
                deflater.deflate(packed, flush);
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            deflater.deflate(packed.limit(packed.position() + 1 + random.nextInt(300)));
        }
        return Arrays.copyOf(packed.array(), packed.position() + 3);
    }

    static String inflate(Inflater inflater, byte[] packed, byte[] plain, Random random)
            throws DataFormatException {
        ByteBuffer result = ByteBuffer.allocateDirect(plain.length + 1);
        int longest = 1 << random.nextInt(3, 16);
        int given = 0;
        while (!inflater.finished()) {
            if (inflater.needsDictionary()) {
                inflater.setDictionary(plain, 0, plain.length / 9);
            } else if (inflater.needsInput()) {
                int count = Math.min(packed.length - given, 1 + random.nextInt(longest));
                inflater.setInput(packed, given, count);
                given += count;
            }
            int end = result.position() + 1 + random.nextInt(longest);
            inflater.inflate(result.limit(Math.min(end, result.capacity())));
        }
        int unread = packed.length - given + inflater.getRemaining();
        boolean isSame = result.flip().equals(ByteBuffer.wrap(plain));
        return isSame + " " + unread + " " + inflater.getAdler();
    }

    /** The deflated bytes are not shown, as a target without zlib may choose others. */
    static void compression() throws DataFormatException {
        Random random = new Random(5);
        for (int round = 0; round < Integer.getInteger("rounds", 12); round++) {
            byte[] plain = new byte[random.nextInt(100_000)];
            int variety = 1 << random.nextInt(9);
            for (int i = 0; i < plain.length; i++) {
                plain[i] = (byte) random.nextInt(1 + random.nextInt(variety));
            }
            boolean isRaw = round % 3 == 0;
            Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, isRaw);
            if (round % 3 == 1) {
                deflater.setDictionary(plain, 0, plain.length / 9);
            }
            byte[] packed = deflate(deflater, plain, new Random(round));
            System.out.println(inflate(new Inflater(isRaw), packed, plain, new Random(round)));
        }
    }

    public static void main(String[] arguments) throws IOException, DataFormatException {
        streams();
        paths();
        channels();
        charsets();
        compression();
        System.err.print("no newline, and no flush");
    }
}

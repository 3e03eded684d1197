// Also on other targets: -O0
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.TreeSet;

/** The corners of the system calls: their messages, attributes, links, locks and processes. */
public class SystemCalls {
    interface Action {
        Object run() throws IOException;
    }

    static void show(Action action) {
        String here = System.getProperty("user.dir");
        try {
            System.out.println(String.valueOf(action.run()).replace(here, "HERE"));
        } catch (IOException | RuntimeException e) {
            System.out.println(e.toString().replace(here, "HERE"));
        }
    }

    static void streams() throws IOException {
        show(() -> new FileInputStream("tree"));
        show(() -> new FileOutputStream("tree/file/below"));
        show(() -> new RandomAccessFile("tree/absent", "r"));
        FileInputStream in = new FileInputStream("tree/file");
        show(() -> in.available() + " " + in.skip(20) + " " + in.available() + " " + in.read());
        show(() -> in.skip(-30));
        show(() -> in.read(new byte[2], 1, 2));
        in.close();
        show(() -> in.read(new byte[0]) + " " + in.getFD().valid());
        show(in::read);
        try (FileOutputStream out = new FileOutputStream("tree/file", true)) {
            show(() -> out.getChannel().position());
        }
        try (RandomAccessFile file = new RandomAccessFile("tree/file", "rws")) {
            file.seek(9);
            file.setLength(4);
            show(() -> file.getFilePointer() + " " + file.length());
        }
    }

    static void legacyFiles() throws IOException {
        File file = new File("tree/file");
        show(() -> new File("tree/link/../absent/./x/..").getCanonicalPath());
        show(() -> new File("tree/loop/x").getCanonicalPath());
        show(() -> file.createNewFile() + " " + file.mkdir() + " " + file.list());
        show(() -> new File("tree/absent/x").createNewFile());
        show(() -> file.setLastModified(1_500_000_000_123L) + " " + file.lastModified());
        show(() -> file.setExecutable(true, false) + " " + file.setWritable(false, false));
        show(() -> PosixFilePermissions.toString(Files.getPosixFilePermissions(file.toPath())));
        show(() -> file.setWritable(true) + " " + (file.getTotalSpace() > 0));
        show(() -> new TreeSet<>(Arrays.asList(new File("tree").list())));
        show(() -> new File("tree").delete() + " " + new File("tree/loop").delete());
        show(() -> File.createTempFile("abc", null, new File("tree")).delete());
    }

    static void paths() throws IOException {
        Path file = Path.of("tree/file");
        Path link = Path.of("tree/link");
        Files.setLastModifiedTime(file, FileTime.from(Instant.ofEpochSecond(1_000_000, 5000)));
        Path copy = Files.copy(file, Path.of("tree/copy"), StandardCopyOption.COPY_ATTRIBUTES);
        show(() -> Files.getLastModifiedTime(copy) + " " + Files.readString(copy));
        show(() -> Files.getAttribute(Files.createLink(Path.of("tree/hard"), file), "unix:nlink"));
        show(() -> Files.readSymbolicLink(link) + " " + link.toRealPath());
        show(() -> FileChannel.open(link, LinkOption.NOFOLLOW_LINKS));
        show(() -> Files.move(copy, file));
        show(() -> Files.readAllBytes(Path.of("tree")));
        show(() -> Files.newDirectoryStream(file));
        show(() -> Files.getOwner(file).getName().equals(System.getProperty("user.name")));
        show(() -> Files.getFileStore(file).type());
    }

    static void channels() throws IOException {
        try (var channel = new RandomAccessFile("tree/file", "rw").getChannel();
                var sink = new FileOutputStream("tree/sink")) {
            show(() -> channel.tryLock(0, 2, false).isValid());
            show(channel::lock);
            show(() -> channel.map(FileChannel.MapMode.READ_WRITE, 1, 9000).force().put((byte) 7));
            show(() -> channel.transferTo(1, 5000, sink.getChannel()));
            ByteBuffer[] parts = {ByteBuffer.allocate(1), ByteBuffer.allocateDirect(2)};
            show(() -> channel.read(parts) + " " + parts[1].get(0) + " " + channel.size());
        }
    }

    static void processes() {
        ProcessHandle self = ProcessHandle.current();
        show(() -> Files.isSameFile(Path.of("/proc/self"), Path.of("/proc/" + self.pid())));
        show(() -> self.isAlive() + " " + self.info().startInstant().isPresent());
        show(() -> self.parent().orElseThrow().children().anyMatch(self::equals));
        show(() -> System.getenv("PATH") + " " + System.getenv("no such variable"));
    }

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(Path.of("tree/inner/most"));
        Files.writeString(Path.of("tree/file"), "0123456789");
        Files.createSymbolicLink(Path.of("tree/link"), Path.of("inner/most"));
        Files.createSymbolicLink(Path.of("tree/loop"), Path.of("loop"));
        streams();
        legacyFiles();
        paths();
        channels();
        processes();
    }
}

// Only with: -O0
// Also under: -Xgc:stress
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import jdk.net.ExtendedSocketOptions;

/** Children, sockets of its own on the loopback interface, selectors, watching and zlib. */
public class Connections {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static String run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process child = builder.redirectErrorStream(true).start();
        child.getOutputStream().close();
        return new String(child.getInputStream().readAllBytes()).trim() + " " + child.waitFor();
    }

    static void children() throws IOException {
        Files.createDirectory(Path.of("below"));
        Files.writeString(Path.of("below/script"), "echo \"$1\" $WORD; echo late >&2; exit 3");
        ProcessBuilder script = new ProcessBuilder("./script", "a b").directory(new File("below"));
        script.environment().put("WORD", "x=y");
        show(() -> run(script));
        new File("below/script").setExecutable(true);
        show(() -> run(script));
        show(() -> run(new ProcessBuilder("sh", "-c", "kill -PIPE $$")));
        show(() -> run(new ProcessBuilder("ls", "/proc/self/fd")));
        show(() -> run(new ProcessBuilder("cat").redirectInput(new File("below/script"))));
        show(() -> run(new ProcessBuilder("true").directory(new File("absent"))));
        Process waiting = new ProcessBuilder("cat").start();
        waiting.toHandle().destroy();
        show(waiting::waitFor);
    }

    static void streams() throws IOException, InterruptedException {
        ServerSocket server = new ServerSocket(0, 2, LOOPBACK);
        show(() -> new ServerSocket(server.getLocalPort(), 2, LOOPBACK));
        try (Socket client = new Socket(LOOPBACK, server.getLocalPort())) {
            Socket peer = server.accept();
            client.setOption(ExtendedSocketOptions.TCP_KEEPCOUNT, 4).setSendBufferSize(8192);
            show(() -> client.getOption(ExtendedSocketOptions.TCP_KEEPCOUNT));
            show(() -> client.getSendBufferSize() + " " + peer.getInetAddress());
            peer.setSoLinger(true, 0);
            peer.close();
            show(client.getInputStream()::read);
        }
        Thread blocked = new Thread(() -> show(() -> isClosedWhileAccepting(server)));
        blocked.start();
        server.close();
        blocked.join();
    }

    static boolean isClosedWhileAccepting(ServerSocket server) {
        try {
            return server.accept() == null;
        } catch (IOException closed) {
            return true;
        }
    }

    static void otherSockets() throws IOException {
        try (DatagramSocket socket = new DatagramSocket(new InetSocketAddress(LOOPBACK, 0))) {
            socket.send(new DatagramPacket(new byte[] {1, 2}, 2, socket.getLocalSocketAddress()));
            DatagramPacket packet = new DatagramPacket(new byte[3], 3);
            socket.receive(packet);
            show(() -> Arrays.toString(packet.getData()) + packet.getAddress());
        }
        var name = UnixDomainSocketAddress.of("own.socket");
        try (var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(name);
                var client = SocketChannel.open(name)) {
            client.write(ByteBuffer.allocate(5));
            show(() -> server.accept().read(ByteBuffer.allocate(9)));
            show(server::getLocalAddress);
        }
        show(() -> Arrays.toString(InetAddress.getAllByName("localhost")));
        show(() -> LOOPBACK.isReachable(5000));
        show(System::inheritedChannel);
        NetworkInterface own = NetworkInterface.getByInetAddress(LOOPBACK);
        show(() -> own + " " + own.isLoopback() + own.getMTU() + own.getInterfaceAddresses());
    }

    static void readiness() throws IOException {
        Pipe pipe = Pipe.open();
        try (Selector selector = Selector.open()) {
            pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ);
            show(() -> selector.selectNow() + " " + selector.wakeup().select());
            show(() -> pipe.sink().write(ByteBuffer.allocate(3)) + " " + selector.select());
        }
        try (WatchService watcher = FileSystems.getDefault().newWatchService()) {
            Path.of("below").register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            Files.createFile(Path.of("below/new"));
            show(() -> watcher.take().pollEvents().get(0).context());
        }
    }

    static void compression() throws IOException {
        byte[] text = "a rose is a rose is a rose; ".repeat(50_000).getBytes();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(text);
        }
        var in = new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray()));
        show(() -> packed.size() + " " + Arrays.equals(in.readAllBytes(), text));
        Adler32 sum = new Adler32();
        sum.update(text);
        show(sum::getValue);

        Deflater deflater = new Deflater();
        deflater.setDictionary(text, 0, 28);
        deflater.setInput(text, 0, 280);
        deflater.setLevel(1);
        deflater.finish();
        ByteBuffer direct = ByteBuffer.allocateDirect(100);
        show(() -> deflater.deflate(direct) + " " + deflater.deflate(direct));
        Inflater inflater = new Inflater();
        inflater.setInput(direct.flip());
        show(() -> inflater.inflate(new byte[300]) + " " + inflater.needsDictionary());
        inflater.setDictionary(text, 0, 28);
        show(() -> inflater.inflate(new byte[300]) + " " + inflater.finished());
        inflater.reset();
        inflater.setInput(text);
        show(() -> inflater.inflate(new byte[300]));
        show(() -> Character.getName(0x20ac));
    }

    static void archives() throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(Path.of("own.zip")))) {
            out.putNextEntry(new ZipEntry("a/b"));
            out.write("packed".getBytes());
        }
        try (ZipFile zip = new ZipFile("own.zip")) {
            show(() -> new String(zip.getInputStream(zip.getEntry("a/b")).readAllBytes()));
        }
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("own.zip"))) {
            Files.move(zip.getPath("a/b"), zip.getPath("c"));
            show(() -> Files.readString(zip.getPath("c")) + " " + Files.size(zip.getPath("c")));
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        children();
        streams();
        otherSockets();
        readiness();
        compression();
        archives();
    }
}

package aotc.jdk;

import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import jdk.internal.util.StaticProperty;

/**
 * The read-only files that an image serves beneath its own path:
 *
 * <pre>
 * IMAGE/jdk/...                   java.home
 * IMAGE/classpath/N/NAME.jar      each entry of the class path, as a jar
 * IMAGE/classpath/N/classes/...   or as a directory
 * </pre>
 *
 * Nothing can lie below a file, so the system refuses every such path. Only then is it looked up here.
 */
public abstract class Tree {
    /** A file, or a folder. Its methods throw for what the image has left out. */
    public interface Node {
        boolean isFolder();

        byte[] contents();

        List<String> names();
    }

    private record Known(byte[] contents, List<String> names) implements Node {
        @Override
        public boolean isFolder() {
            return contents == null;
        }

        @Override
        public List<String> names() {
            if (names == null) {
                throw Unsupported.error("listing the folders of java.home");
            }
            return names;
        }
    }

    private static final String HOME = "/jdk", ENTRIES = "/classpath/";
    private static final int FILE_MODE = 0100444, FOLDER_MODE = 040555, WRITE_ACCESS = 2, EROFS = 30;

    /** The reflect plugin supplies it, if the program can come by a path on its class path. */
    private static Tree classPath;

    private static String root;

    protected Tree() {}

    /** The name is empty for the entry itself. Null if there is no such file. */
    protected abstract Node find(int entry, String name);

    /** Null unless the URL is of something in one of the image's jars or modules. */
    protected abstract URLConnection connect(URL url) throws IOException;

    public static URLConnection ownConnection(URL url) throws IOException {
        return classPath == null ? null : classPath.connect(url);
    }

    /** A name that the locale cannot decode would make every path below it invalid. */
    private static String root() {
        if (root == null) {
            String path = Launch.decode(Platform.executable());
            root = path != null && path.indexOf('\ufffd') < 0 ? path : "/proc/self/exe";
        }
        return root;
    }

    public static String home() {
        return root() + HOME;
    }

    /** That of a directory ends in a slash. */
    public static String pathOfEntry(int entry) {
        return root() + ENTRIES + entry + "/" + ClassPath.entryNames()[entry];
    }

    // Finding nodes

    /** Resolves the dots in an absolute path, as if it had no links. */
    public static String withoutDots(String path) {
        StringBuilder result = new StringBuilder();
        for (StringTokenizer names = new StringTokenizer(path, "/"); names.hasMoreTokens(); ) {
            String name = names.nextToken();
            if (name.equals("..")) {
                result.setLength(Math.max(result.lastIndexOf("/"), 0));
            } else if (!name.equals(".")) {
                result.append('/').append(name);
            }
        }
        return result.length() == 0 ? "/" : result.toString();
    }

    /** Null unless the system's refusal of the path leaves it to the tree. */
    private static String claim(byte[] path, long refusal) {
        if (path == null || path[0] != '/' || refusal != -Posix.ENOTDIR && refusal != -Posix.ENOENT) {
            return null;
        }
        String text = new String(CStrings.withoutEnd(path, 0), ProcessLocale.charset());
        return isBelow(text, root()) || isBelow(text, StaticProperty.javaHome()) ? withoutDots(text) : null;
    }

    private static boolean isBelow(String path, String folder) {
        return path.startsWith(folder) && path.startsWith("/", folder.length());
    }

    /** Null if the tree has no such path. */
    public static Node nodeAt(String path) {
        String home = isBelow(path + "/", home()) ? home() : StaticProperty.javaHome();
        if (isBelow(path + "/", home)) {
            String name = path.substring(home.length());
            byte[] contents = Embedded.find(name);
            boolean isFolder = name.equals("/lib") || name.equals("/conf") || name.isEmpty() || Embedded.hasAnyIn(name);
            return contents != null || isFolder ? new Known(contents, null) : null;
        }
        return isBelow(path, root()) ? nodeOnClassPath(path + "/") : null;
    }

    private static Node nodeOnClassPath(String path) {
        List<String> names = new ArrayList<>();
        for (int entry = 0; entry < ClassPath.entryNames().length; entry++) {
            String own = withoutDots(pathOfEntry(entry)) + "/";
            if (path.startsWith(own) && classPath == null) {
                throw Unsupported.error("files of the class path at a path that the build could not foresee");
            } else if (path.startsWith(own)) {
                return classPath.find(entry, path.equals(own) ? "" : path.substring(own.length(), path.length() - 1));
            } else if (own.startsWith(path)) {
                names.add(own.substring(path.length(), own.indexOf('/', path.length())));
            }
        }
        return names.isEmpty() ? null : new Known(null, names);
    }

    // The system calls of Posix, each with the result that the system gave

    static int open(byte[] path, int flags, int refusal) {
        String claimed = claim(path, refusal);
        Node node = claimed == null ? null : nodeAt(claimed);
        if (claimed == null) {
            return refusal;
        } else if ((flags & (Posix.O_WRONLY | Posix.O_RDWR | Posix.O_CREAT)) != 0) {
            return isBelow(claimed, root()) ? -EROFS : refusal;
        } else if (node == null || node.isFolder()) {
            return node == null ? -Posix.ENOENT : -Posix.EISDIR;
        }
        return (flags & Posix.O_DIRECTORY) != 0 ? -Posix.ENOTDIR : Posix.memoryFile(node.contents());
    }

    static int access(byte[] path, int mode, int refusal) {
        String claimed = claim(path, refusal);
        if (claimed == null) {
            return refusal;
        }
        Node node = nodeAt(claimed);
        boolean isAllowed = (mode & WRITE_ACCESS) == 0 && ((mode & 1) == 0 || node != null && node.isFolder());
        return node == null ? -Posix.ENOENT : isAllowed ? 0 : -Posix.EACCES;
    }

    static int realPath(byte[] path, byte[] real, int refusal) {
        String claimed = claim(path, refusal);
        if (claimed == null || nodeAt(claimed) == null) {
            return claimed == null ? refusal : -Posix.ENOENT;
        }
        byte[] text = Posix.path(claimed);
        System.arraycopy(text, 0, real, 0, text.length);
        return text.length - 1;
    }

    /** The slots are as FileStatus reads them. The owner is the image's. */
    static int status(byte[] path, long[] slots, int refusal) {
        String claimed = claim(path, refusal);
        Node node = claimed == null ? null : nodeAt(claimed);
        if (node == null) {
            return claimed == null ? refusal : -Posix.ENOENT;
        }
        long date = dateOf(claimed);
        Posix.status(Posix.AT_FDCWD, Posix.path(root()), 0, slots);
        slots[0] = node.isFolder() ? FOLDER_MODE : FILE_MODE;
        slots[1] = 0;
        for (int i = 0; i < claimed.length(); i++) {
            slots[1] = slots[1] * 0x100000001b3L ^ claimed.charAt(i);
        }
        slots[7] = node.isFolder() ? 0 : node.contents().length;
        for (int i = 8; i < slots.length; i++) {
            slots[i] = i % 2 == 0 ? date : 0;
        }
        return 0;
    }

    /** Null where the system's answer stands. */
    static List<String> names(byte[] path, long refusal) {
        String claimed = claim(path, refusal == -Posix.EISDIR ? -Posix.ENOTDIR : refusal);
        Node node = claimed == null ? null : nodeAt(claimed);
        return node != null && node.isFolder() ? node.names() : null;
    }

    /** In seconds. A class file counts as newer than the rest, its source among them. */
    public static long dateOf(String name) {
        long date = ClassPath.date() > 0 ? ClassPath.date() : FileStatus.of(root()).modifiedSeconds;
        return name.endsWith(".class") ? date + 1 : date;
    }

    public static boolean has(String path) {
        return isBelow(path, root());
    }
}

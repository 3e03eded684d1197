package aotc.jdk;

import java.util.ArrayList;
import java.util.List;

/** Reads directories. */
public final class Directories {
    private Directories() {}

    /** Gives a stream for {@link Posix#nextName}, or minus errno. */
    public static long open(byte[] path) {
        int descriptor = Posix.open(Posix.AT_FDCWD, path, Posix.O_RDONLY | Posix.O_DIRECTORY, 0);
        if (descriptor < 0) {
            List<String> names = Tree.names(path, descriptor);
            return names == null ? descriptor : Posix.openListing(joined(names));
        }
        long stream = Posix.openDirectory(descriptor);
        if (stream < 0) {
            Posix.close(descriptor);
        }
        return stream;
    }

    private static byte[] joined(List<String> names) {
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            text.append(name).append('\0');
        }
        return text.toString().getBytes(ProcessLocale.charset());
    }

    /** Reads a stream to its end and closes it. The names "." and ".." are left out. */
    public static List<String> names(long stream) {
        List<String> names = new ArrayList<>();
        try {
            for (long next = Posix.nextName(stream); next > 0; next = Posix.nextName(stream)) {
                String name = new String(CStrings.bytesAt(next), ProcessLocale.charset());
                if (!name.equals(".") && !name.equals("..")) {
                    names.add(name);
                }
            }
        } finally {
            Posix.closeDirectory(stream);
        }
        return names;
    }
}

package sun.nio.fs;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the mount table, whose rows are fields between spaces, with octal escapes. */
@TargetClass(LinuxFileSystem.class)
final class Target_LinuxFileSystem {
    private static final int ESCAPE_DIGITS = 3;

    @Substitute
    List<Target_UnixMountEntry> getMountEntries(String table) {
        List<Target_UnixMountEntry> entries = new ArrayList<>();
        try (InputStream in = new FileInputStream(table)) {
            String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            for (StringTokenizer rows = new StringTokenizer(text, "\n"); rows.hasMoreTokens(); ) {
                StringTokenizer fields = new StringTokenizer(rows.nextToken());
                Target_UnixMountEntry entry = new Target_UnixMountEntry();
                entry.name = nextField(fields);
                entry.dir = nextField(fields);
                entry.fstype = nextField(fields);
                entry.opts = nextField(fields);
                entries.add(entry);
            }
        } catch (IOException unreadable) {
            // On java, too, such a table is empty.
        }
        return entries;
    }

    private static byte[] nextField(StringTokenizer fields) {
        String field = fields.hasMoreTokens() ? fields.nextToken() : "";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int i = 0; i < field.length(); i++) {
            if (field.charAt(i) == '\\') {
                bytes.write(Integer.parseInt(field, i + 1, i + 1 + ESCAPE_DIGITS, 8));
                i += ESCAPE_DIGITS;
            } else {
                bytes.write(field.charAt(i));
            }
        }
        return bytes.toByteArray();
    }
}

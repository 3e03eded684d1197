package sun.nio.cs;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Maker;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Every charset of the JDK, by name. The table is made at build time from the JDK's own, and the
 * build gives a maker to each charset that the program may ask for.
 */
public final class CharsetCatalog {
    private static final String BASE_PACKAGE = "sun/nio/cs/";
    private static final String EXTENDED_PACKAGE = "sun/nio/cs/ext/";

    private static final Entry[] ENTRIES = listEntries();

    private CharsetCatalog() {}

    /** The charset with this name or alias, or null when the JDK has none. */
    public static Charset find(String name) {
        Entry entry = entryNamed(name);
        return entry == null ? null : entry.charset();
    }

    /** The same, among the charsets of java.base. */
    public static Charset findInBase(String name) {
        Entry entry = entryNamed(name);
        return entry == null || entry.packageName.equals(EXTENDED_PACKAGE) ? null : entry.charset();
    }

    public static void addAll(Map<String, Charset> charsets) {
        includeAll();
        for (Entry entry : ENTRIES) {
            charsets.put(entry.charset().name(), entry.charset());
        }
    }

    /** An image that reaches this method holds every charset. */
    @Effects(Effect.NEVER_INLINE)
    private static void includeAll() {}

    private static Entry entryNamed(String name) {
        for (Entry entry : ENTRIES) {
            for (String known : entry.names) {
                if (isSameName(known, name)) {
                    return entry;
                }
            }
        }
        return null;
    }

    private static boolean isSameName(String left, String right) {
        if (left.length() != right.length()) {
            return false;
        }
        for (int i = 0; i < left.length(); i++) {
            if (lowerCase(left.charAt(i)) != lowerCase(right.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static int lowerCase(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }

    private static Entry[] listEntries() {
        // These six are in every image. They come first, as they are asked for most.
        Map<String, Entry> entries = new LinkedHashMap<>();
        entries.put("utf-8", new Entry(StandardCharsets.UTF_8));
        entries.put("us-ascii", new Entry(StandardCharsets.US_ASCII));
        entries.put("iso-8859-1", new Entry(StandardCharsets.ISO_8859_1));
        entries.put("utf-16", new Entry(StandardCharsets.UTF_16));
        entries.put("utf-16be", new Entry(StandardCharsets.UTF_16BE));
        entries.put("utf-16le", new Entry(StandardCharsets.UTF_16LE));

        Target_StandardCharsets base = new Target_StandardCharsets();
        add(entries, BASE_PACKAGE, base.classMap(), base.aliasMap());
        if (Build.hasModule("jdk.charsets")) {
            var extended = (Target_AbstractCharsetProvider) (Object) new Target_ExtendedCharsets();
            add(entries, EXTENDED_PACKAGE, extended.classMap, extended.aliasMap);
        }
        entries.get("gb18030").addName("gb18030-2022");
        return entries.values().toArray(new Entry[0]);
    }

    private static void add(
            Map<String, Entry> entries,
            String packageName,
            Map<String, String> classes,
            Map<String, String> aliases) {
        for (Map.Entry<String, String> row : classes.entrySet()) {
            entries.putIfAbsent(row.getKey(), new Entry(null));
            Entry entry = entries.get(row.getKey());
            entry.packageName = packageName;
            entry.className = row.getValue();
            entry.addName(row.getKey());
        }
        for (Map.Entry<String, String> row : aliases.entrySet()) {
            entries.get(row.getValue()).addName(row.getKey());
        }
    }

    private static final class Entry {
        String[] names = {};
        String packageName;
        String className;
        Maker maker;
        volatile Charset charset;

        Entry(Charset charset) {
            this.charset = charset;
        }

        void addName(String name) {
            String[] longer = new String[names.length + 1];
            System.arraycopy(names, 0, longer, 0, names.length);
            longer[names.length] = name;
            names = longer;
        }

        Charset charset() {
            Charset made = charset;
            return made != null ? made : make();
        }

        private synchronized Charset make() {
            if (charset == null) {
                if (maker == null && Build.isOpen()) {
                    maker = Maker.of(packageName + className, 0);
                } else if (maker == null) {
                    throw new LinkageError(
                            "the charset "
                                    + names[0]
                                    + " is not in this image; build with --plugin=jdk,charset="
                                    + names[0]);
                }
                charset = (Charset) maker.make();
            }
            return charset;
        }
    }
}

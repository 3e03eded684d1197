package java.nio.charset;

import aotc.jdk.ClassPath;
import aotc.jdk.ProcessLocale;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.nio.charset.spi.CharsetProvider;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import sun.nio.cs.CharsetCatalog;

/** Finds charsets in the catalog, and the default one without the system properties. */
@TargetClass(Charset.class)
final class Target_Charset {
    @Alias private static String[] zeroAliases;
    @Alias private static volatile Charset defaultCharset;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {
        zeroAliases = new String[0];
    }

    @Substitute
    private static Charset lookup2(String name) {
        Charset found = CharsetCatalog.find(name);
        if (found == null && ClassPath.provides("java.nio.charset.spi.CharsetProvider")) {
            found = lookupViaProviders(name);
        }
        if (found == null) {
            checkName(name);
        }
        return found;
    }

    @Substitute
    public static SortedMap<String, Charset> availableCharsets() {
        TreeMap<String, Charset> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        CharsetCatalog.addAll(all);
        if (ClassPath.provides("java.nio.charset.spi.CharsetProvider")) {
            providers().forEachRemaining(provider -> put(provider.charsets(), all));
        }
        return Collections.unmodifiableSortedMap(all);
    }

    /** On java it is settled before main runs, so setting the property later changes nothing. */
    @Substitute
    public static Charset defaultCharset() {
        if (defaultCharset == null) {
            defaultCharset = ProcessLocale.charsetNamed(SystemProperties.fileEncoding());
        }
        return defaultCharset;
    }

    @Alias
    private static native void checkName(String name);

    @Alias
    private static native Charset lookupViaProviders(String name);

    @Alias
    private static native Iterator<CharsetProvider> providers();

    @Alias
    private static native void put(Iterator<Charset> charsets, Map<String, Charset> byName);

    @Redirect("java.nio.charset.Charset.gate")
    @Before(21)
    static ThreadLocal<ThreadLocal<?>> gate() {
        return ProviderGate.GATE;
    }
}

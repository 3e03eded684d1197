package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.jdk.Platform;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.Properties;

/** Start-up sets nothing here: streams and properties are made when they are first used. */
@TargetClass(System.class)
final class Target_System {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        setJavaLangAccess();
    }

    @Alias
    static native void setJavaLangAccess();

    @Native
    static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count) {
        ArrayCopy.copy(from, fromIndex, to, toIndex, count);
    }

    @Native
    static int identityHashCode(Object object) {
        return object == null ? 0 : Heap.identityHash(object);
    }

    @Native
    static long currentTimeMillis() {
        return Math.floorDiv(Platform.wallTime(), 1_000_000);
    }

    @Native
    static long nanoTime() {
        return Platform.steadyTime();
    }

    @Native
    static void setIn0(InputStream stream) {
        StandardStreams.setIn(stream);
    }

    @Native
    static void setOut0(PrintStream stream) {
        StandardStreams.setOut(stream);
    }

    @Native
    static void setErr0(PrintStream stream) {
        StandardStreams.setErr(stream);
    }

    @Substitute
    static String getProperty(String key) {
        checkKey(key);
        return SystemProperties.get(key);
    }

    @Substitute
    static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value != null ? value : fallback;
    }

    @Alias
    static native void checkKey(String key);

    @Substitute
    static void setProperties(Properties properties) {
        SystemProperties.replace(properties);
    }

    @Substitute
    @SuppressWarnings("removal")
    static SecurityManager getSecurityManager() {
        return null;
    }

    /** As on java with -Djava.security.manager=disallow. */
    @Substitute
    @SuppressWarnings("removal")
    static void setSecurityManager(SecurityManager manager) {
        if (manager != null) {
            throw new UnsupportedOperationException(
                    "an image made by aotc does not support a security manager");
        }
    }

    @Native
    static String mapLibraryName(String name) {
        return "lib" + Objects.requireNonNull(name) + ".so";
    }

    @Substitute
    @Effects(Effect.COLLECTS)
    static void gc() {
        Runtime.getRuntime().gc();
    }
}

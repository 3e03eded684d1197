package java.util.concurrent;

import aotc.jdk.Accessor;
import aotc.jdk.Build;
import aotc.jdk.Platform;
import aotc.jdk.SelfComparable;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ConcurrentHashMap.class)
final class Target_ConcurrentHashMap {
    private static int processorCount;

    /** It only tunes the work of resizing, so the build may take any. */
    @Accessor(owner = "java.util.concurrent.ConcurrentHashMap", field = "NCPU")
    static int processorCount() {
        if (Build.isRunning()) {
            return 1;
        } else if (processorCount == 0) {
            processorCount = Platform.processorCount();
        }
        return processorCount;
    }

    @Substitute
    static Class<?> comparableClassFor(Object key) {
        return SelfComparable.classOf(key);
    }
}

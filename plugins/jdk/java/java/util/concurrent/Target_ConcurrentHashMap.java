package java.util.concurrent;

import aotc.jdk.Build;
import aotc.jdk.Platform;
import aotc.jdk.Redirect;
import aotc.jdk.SelfComparable;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ConcurrentHashMap.class)
final class Target_ConcurrentHashMap {
    private static int processorCount;

    @Redirect("java.lang.Runtime.availableProcessors")
    static final int UNREAD_COUNT = 0;

    /** It only tunes the work of resizing, so the build may take any. */
    @Redirect("java.util.concurrent.ConcurrentHashMap.NCPU")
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

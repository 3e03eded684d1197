package aotc.management;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** An image loads no classes, so it has nothing to be verbose about. */
@TargetClass(className = "sun.management.ClassLoadingImpl")
final class Target_ClassLoadingImpl {
    static volatile boolean isVerbose;

    @Native
    static void setVerboseClass(boolean value) {
        isVerbose = value;
    }
}

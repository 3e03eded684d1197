package jdk.internal.util;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Looks each value up when it is asked for, instead of all of them at start-up. */
@TargetClass(StaticProperty.class)
@Substitute
final class Target_StaticProperty {
    @Substitute
    static String javaHome() {
        return SystemProperties.initial("java.home");
    }

    @Substitute
    static String userHome() {
        return SystemProperties.initial("user.home");
    }

    @Substitute
    static String userDir() {
        return SystemProperties.initial("user.dir");
    }

    @Substitute
    static String userName() {
        return SystemProperties.initial("user.name");
    }

    @Substitute
    static String javaLibraryPath() {
        return SystemProperties.initial("java.library.path");
    }

    @Substitute
    static String javaIoTmpDir() {
        return SystemProperties.initial("java.io.tmpdir");
    }

    @Substitute
    static String sunBootLibraryPath() {
        return SystemProperties.initial("sun.boot.library.path");
    }

    @Substitute
    static String jdkSerialFilter() {
        return SystemProperties.initial("jdk.serialFilter");
    }

    @Substitute
    static String jdkSerialFilterFactory() {
        return SystemProperties.initial("jdk.serialFilterFactory");
    }

    @Substitute
    static String nativeEncoding() {
        return SystemProperties.initial("native.encoding");
    }
}

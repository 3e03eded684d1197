package jdk.internal.util;

import aotc.jdk.ProcessLocale;
import aotc.substitute.IfDeclared;
import aotc.substitute.Since;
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

    @Substitute
    @Since(21)
    static String fileEncoding() {
        return SystemProperties.fileEncoding();
    }

    @Substitute
    @Since(21)
    static String jnuEncoding() {
        return ProcessLocale.encoding();
    }

    @Substitute
    @Since(21)
    static String javaPropertiesDate() {
        return SystemProperties.initial("java.properties.date");
    }

    @Substitute
    @Since(21)
    static String javaLocaleUseOldISOCodes() {
        return String.valueOf(SystemProperties.initial("java.locale.useOldISOCodes"));
    }

    @Substitute
    @IfDeclared
    static String osName() {
        return SystemProperties.initial("os.name");
    }

    @Substitute
    @IfDeclared
    static String osArch() {
        return SystemProperties.initial("os.arch");
    }

    @Substitute
    @IfDeclared
    static String osVersion() {
        return SystemProperties.initial("os.version");
    }
}

package jdk.internal.misc;

import aotc.jdk.Unsupported;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.vm.ForeignLinkerSupport")
@Since(21)
final class Target_ForeignLinkerSupport {
    @Native
    private static boolean isSupported0() {
        throw Unsupported.error("calling foreign functions");
    }
}

package java.lang;

import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.vm.ContinuationSupport")
@Since(21)
final class Target_ContinuationSupport {
    @Native
    private static boolean isSupported0() {
        return true;
    }
}

package jdk.internal.misc;

import aotc.jdk.Build;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.misc.PreviewFeatures")
@Since(21)
final class Target_PreviewFeatures {
    @Native
    private static boolean isPreviewEnabled() {
        return Build.hasPreview();
    }
}

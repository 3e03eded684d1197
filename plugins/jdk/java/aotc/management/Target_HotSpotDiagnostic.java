package aotc.management;

import aotc.jdk.Heap;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

@TargetClass(className = "com.sun.management.internal.HotSpotDiagnostic")
final class Target_HotSpotDiagnostic {
    @Native
    private void dumpHeap0(String file, boolean wantsOnlyLive) throws IOException {
        Posix.check(Heap.dump(Posix.path(file), wantsOnlyLive));
    }
}

package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(FileCleanable.class)
final class Target_FileCleanable {
    @Native
    static void cleanupClose0(int descriptor, long unusedHandle) throws IOException {
        if (descriptor != -1) {
            Posix.check(Posix.close(descriptor));
        }
    }
}

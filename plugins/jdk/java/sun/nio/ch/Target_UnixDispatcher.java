package sun.nio.ch;

import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;

@TargetClass(className = "sun.nio.ch.UnixDispatcher")
@Since(21)
final class Target_UnixDispatcher {
    @Native
    static void close0(FileDescriptor file) throws IOException {
        Target_FileDispatcherImpl.closeIntFD(IOUtil.fdVal(file));
    }

    @Native
    static void preClose0(FileDescriptor file) throws IOException {
        Target_FileDispatcherImpl.preClose0(file);
    }
}

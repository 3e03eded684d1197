package sun.nio.ch;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import jdk.internal.access.SharedSecrets;

/** The natives that all channels share. */
@TargetClass(IOUtil.class)
final class Target_IOUtil {
    @Substitute
    public static int fdVal(FileDescriptor file) {
        return SharedSecrets.getJavaIOFileDescriptorAccess().get(file);
    }

    @Substitute
    static void setfdVal(FileDescriptor file, int number) {
        SharedSecrets.getJavaIOFileDescriptorAccess().set(file, number);
    }

    /** Linux's limit on the parts of one read or write. */
    @Substitute
    static int iovMax() {
        return 1024;
    }
}

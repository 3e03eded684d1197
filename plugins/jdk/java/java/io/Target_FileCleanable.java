package java.io;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** A file stays open until it is closed, so that opening one starts no cleaner thread. */
@TargetClass(FileCleanable.class)
final class Target_FileCleanable {
    @Substitute
    static void register(FileDescriptor file) {}
}

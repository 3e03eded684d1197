package java.io;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Opens a file's path to the natives. */
@TargetClass(File.class)
final class Target_File {
    @Alias String path;
}

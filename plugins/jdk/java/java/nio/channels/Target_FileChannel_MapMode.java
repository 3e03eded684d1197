package java.nio.channels;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Opens the constructor of map modes. */
@TargetClass(FileChannel.MapMode.class)
public final class Target_FileChannel_MapMode {
    @Alias
    public Target_FileChannel_MapMode(String name) {}
}

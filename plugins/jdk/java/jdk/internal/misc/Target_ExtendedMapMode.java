package jdk.internal.misc;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.nio.channels.Target_FileChannel_MapMode;

/** Makes the two extra map modes without a method handle. */
@TargetClass(ExtendedMapMode.class)
final class Target_ExtendedMapMode {
    @Alias private static Object READ_ONLY_SYNC;
    @Alias private static Object READ_WRITE_SYNC;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {
        READ_ONLY_SYNC = new Target_FileChannel_MapMode("READ_ONLY_SYNC");
        READ_WRITE_SYNC = new Target_FileChannel_MapMode("READ_WRITE_SYNC");
    }
}

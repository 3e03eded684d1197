package java.nio;

import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(Buffer.class)
@Since(21)
final class Target_Buffer {
    @Alias Object segment;
}

package aotc.jni;

import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
import aotc.substitute.TargetClass;

/** The constructors that the JDK has for NewDirectByteBuffer, before 21 and since. */
@TargetClass(className = "java.nio.DirectByteBuffer")
final class Target_DirectByteBuffer {
    @Alias
    @IfDeclared
    Target_DirectByteBuffer(long address, int capacity) {}

    @Alias
    @IfDeclared
    Target_DirectByteBuffer(long address, long capacity) {}
}

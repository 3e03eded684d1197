package jdk.internal.jimage;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.nio.ByteBuffer;

/** No JVM has mapped a JDK's modules already, so the reader maps the file itself. */
@TargetClass(BasicImageReader.class)
final class Target_BasicImageReader {
    @Redirect("jdk.internal.jimage.NativeImageBuffer.getNativeMap")
    static final ByteBuffer NOT_MAPPED = null;
}

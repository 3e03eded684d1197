package aotc.interpret;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.Failures")
final class Target_Failures {
    @Alias
    static native void throwNullPointer(long message);

    @Alias
    static native void throwBadIndex(int index, int length);

    @Alias
    static native void throwZeroDivisor();

    @Alias
    static native void throwNegativeSize(int size);

    @Alias
    static native void throwBadStore(Object value);

    @Alias
    static native void throwBadCast(Object object, Class<?> wanted);

    @Alias
    static native String placeOf(Class<?> type);
}

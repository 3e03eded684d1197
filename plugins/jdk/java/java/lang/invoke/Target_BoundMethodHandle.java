package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** Only SimpleMethodHandle extends it: bound values are in a handle's {@link Code}. */
@TargetClass(BoundMethodHandle.class)
final class Target_BoundMethodHandle {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    BoundMethodHandle bindArgumentL(int position, Object value) {
        return Combinators.insert((MethodHandle) (Object) this, position, new Object[] {value});
    }
}

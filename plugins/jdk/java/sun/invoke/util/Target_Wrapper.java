package sun.invoke.util;

import aotc.jdk.Redirect;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;

/** Finds its descriptions when they are asked for. Few programs do, and they need much code. */
@TargetClass(Wrapper.class)
@Since(25)
final class Target_Wrapper {
    @Redirect(value = "java.lang.constant.ConstantDescs.CD_*", in = "<clinit>")
    static final ClassDesc NOT_YET_KNOWN = null;

    @Substitute
    ClassDesc basicClassDescriptor() {
        return switch ((Wrapper) (Object) this) {
            case BOOLEAN -> ConstantDescs.CD_boolean;
            case BYTE -> ConstantDescs.CD_byte;
            case SHORT -> ConstantDescs.CD_short;
            case CHAR -> ConstantDescs.CD_char;
            case INT -> ConstantDescs.CD_int;
            case LONG -> ConstantDescs.CD_long;
            case FLOAT -> ConstantDescs.CD_float;
            case DOUBLE -> ConstantDescs.CD_double;
            case OBJECT -> ConstantDescs.CD_Object;
            case VOID -> ConstantDescs.CD_void;
        };
    }

    @Substitute
    ClassDesc wrapperClassDescriptor() {
        return ClassDesc.of(((Wrapper) (Object) this).wrapperType().getName());
    }
}

package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;

@TargetClass(Executable.class)
final class Target_Executable {
    @Alias
    native void printModifiersIfNonzero(StringBuilder text, int mask, boolean isDefault);

    @Alias
    native void specificToStringHeader(StringBuilder text);

    private static byte[] attribute(Object self, int which) {
        MemberData data =
                self instanceof Method method
                        ? Target_Method.dataOf(method)
                        : Target_Constructor.dataOf((Constructor<?>) self);
        return Attributes.get(data.attributes, which);
    }

    @Native
    byte[] getTypeAnnotationBytes0() {
        return attribute(this, Attributes.TYPE_ANNOTATIONS);
    }

    /** Reads the MethodParameters attribute (JVMS 4.7.24). */
    @Native
    private Parameter[] getParameters0() {
        Executable self = (Executable) (Object) this;
        ClassData owner = ClassData.of(self.getDeclaringClass());
        byte[] bytes = attribute(this, Attributes.PARAMETERS);
        if (bytes == null) {
            return null;
        }
        Parameter[] parameters = new Parameter[bytes[0] & 0xff];
        for (int i = 0; i < parameters.length; i++) {
            String name = (String) owner.constant(Attributes.unsignedShort(bytes, 1 + 4 * i));
            int modifiers = Attributes.unsignedShort(bytes, 3 + 4 * i);
            parameters[i] = (Parameter) (Object) new Target_Parameter(name, modifiers, self, i);
        }
        return parameters;
    }

    /** The original joins its lists with streams, which any Constructor would then bring in. */
    @Substitute
    String sharedToString(
            int modifierMask, boolean isDefault, Class<?>[] parameters, Class<?>[] exceptions) {
        StringBuilder text = new StringBuilder();
        printModifiersIfNonzero(text, modifierMask, isDefault);
        specificToStringHeader(text);
        text.append('(').append(typeNames(parameters)).append(')');
        return text.append(exceptions.length > 0 ? " throws " : "")
                .append(typeNames(exceptions))
                .toString();
    }

    static String typeNames(Class<?>[] types) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < types.length; i++) {
            text.append(i > 0 ? "," : "").append(types[i].getTypeName());
        }
        return text.toString();
    }
}

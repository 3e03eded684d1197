package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Modifier;
import java.lang.reflect.UndeclaredThrowableException;

/** Its instances are {@link Forwarder}s, which need no reflection. */
@TargetClass(MethodHandleProxies.class)
@Substitute
@Effects(Effect.HIDDEN)
final class Target_MethodHandleProxies {
    @Substitute
    static Object asInterfaceInstance(Class<?> type, MethodHandle target) {
        if (!type.isInterface() || !Modifier.isPublic(type.getModifiers())) {
            throw new IllegalArgumentException("not a public interface: " + type.getName());
        } else if (type.isSealed()) {
            throw new IllegalArgumentException("a sealed interface: " + type.getName());
        } else if (!Forwarder.canServe(type)) {
            throw new IllegalArgumentException("not a single-method interface: " + type.getName());
        }
        Forwarder blank = Forwarder.blankFor(type, false);
        Code[] codes = new Code[blank.types.length];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = throwingOnly(blank.exceptions[i], Handles.invoke(target, blank.types[i]));
        }
        return blank.copy(target, codes, new Object[0]);
    }

    private static Code throwingOnly(Class<?>[] declared, Code code) {
        return arguments -> {
            try {
                return code.run(arguments);
            } catch (RuntimeException | Error unchecked) {
                throw unchecked;
            } catch (Throwable checked) {
                for (Class<?> type : declared) {
                    if (type.isInstance(checked)) {
                        throw checked;
                    }
                }
                throw new UndeclaredThrowableException(checked);
            }
        };
    }

    @Substitute
    static boolean isWrapperInstance(Object object) {
        return object instanceof Forwarder forwarder && forwarder.source instanceof MethodHandle;
    }

    private static Forwarder wrapper(Object object) {
        if (!isWrapperInstance(object)) {
            throw new IllegalArgumentException("not a wrapper instance");
        }
        return (Forwarder) object;
    }

    @Substitute
    static MethodHandle wrapperInstanceTarget(Object object) {
        return (MethodHandle) wrapper(object).source;
    }

    @Substitute
    static Class<?> wrapperInstanceType(Object object) {
        return wrapper(object).type();
    }
}

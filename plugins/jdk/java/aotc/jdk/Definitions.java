package aotc.jdk;

import aotc.interpret.Definer;
import java.security.ProtectionDomain;
import java.util.Arrays;

/** Every way to define a class comes here. An image that reaches {@link #refusal} should be open. */
public final class Definitions {
    private Definitions() {}

    /** The name and the domain may be null. With a host, the class must be of that one's package. */
    public static Class<?> define(
            ClassLoader loader, String name, byte[] bytes, int start, int size, ProtectionDomain domain, Class<?> host) {
        if (!Build.isOpen()) {
            throw refusal(name == null ? "a class" : name);
        } else if (start < 0 || size < 0 || start > bytes.length - size) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return Definer.define(loader, name, Arrays.copyOfRange(bytes, start, start + size), domain, host);
    }

    public static Class<?> defineHidden(Class<?> host, byte[] bytes, Object data, boolean isNestmate, boolean isStrong) {
        if (!Build.isOpen()) {
            throw refusal("a class");
        }
        return Definer.defineHidden(host, bytes.clone(), data, isNestmate, isStrong);
    }

    @Effects({Effect.HIDDEN, Effect.COLD, Effect.NEVER_INLINE})
    static Error refusal(String what) {
        return Unsupported.error("defining " + what + " at run time, unless it is open");
    }
}

package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;

import aotc.jdk.Build;
import aotc.jdk.Definitions;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The lookups and their access checks are the JDK's own. */
@TargetClass(MethodHandles.Lookup.class)
final class Target_MethodHandles_Lookup {
    private static final int TRUSTED = -1;

    @Alias static MethodHandles.Lookup IMPL_LOOKUP;
    @Alias static MethodHandles.Lookup PUBLIC_LOOKUP;

    @Alias
    Target_MethodHandles_Lookup(Class<?> type, Class<?> previous, int modes) {}

    @Alias
    native MethodHandle getDirectMethodForConstant(byte kind, Class<?> named, MemberName member)
            throws ReflectiveOperationException;

    @Alias
    @Before(25)
    native MethodHandle getDirectMethodCommon(
            byte kind,
            Class<?> named,
            MemberName method,
            boolean checksSecurity,
            boolean restrictsReceiver,
            MethodHandles.Lookup caller)
            throws IllegalAccessException;

    private static MethodHandles.Lookup create(int modes) {
        Object made = new Target_MethodHandles_Lookup(Object.class, null, modes);
        return (MethodHandles.Lookup) made;
    }

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        IMPL_LOOKUP = create(TRUSTED);
        PUBLIC_LOOKUP = create(MethodHandles.Lookup.UNCONDITIONAL);
    }

    // What bind finds in its receiver's own class is what a virtual call selects.

    @Redirect(value = "java.lang.invoke.MethodHandles$Lookup.resolveOrFail", in = "bind")
    static MemberName resolveToBind(
            MethodHandles.Lookup lookup, byte kind, Class<?> named, String name, MethodType type)
            throws ReflectiveOperationException {
        return lookup.resolveOrFail((byte) REF_invokeVirtual, named, name, type);
    }

    @Substitute
    private MethodHandle getDirectMethodNoRestrictInvokeSpecial(
            Class<?> named, MemberName method, MethodHandles.Lookup caller)
            throws IllegalAccessException {
        byte kind = REF_invokeVirtual;
        return Build.release() < 25
                ? getDirectMethodCommon(kind, named, method, true, false, caller)
                : getDirectMethodCommon(kind, named, method, false, caller);
    }

    @Substitute
    Class<?> defineClass(byte[] bytes) throws IllegalAccessException {
        MethodHandles.Lookup self = (MethodHandles.Lookup) (Object) this;
        if ((self.lookupModes() & MethodHandles.Lookup.PACKAGE) == 0) {
            throw new IllegalAccessException("Lookup does not have PACKAGE access");
        }
        Class<?> host = self.lookupClass();
        ProtectionDomain domain = Build.isOpen() ? host.getProtectionDomain() : null;
        return Definitions.define(host.getClassLoader(), null, bytes, 0, bytes.length, domain, host);
    }

    @Substitute
    MethodHandles.Lookup defineHiddenClass(
            byte[] bytes, boolean initializes, MethodHandles.Lookup.ClassOption[] options)
            throws IllegalAccessException {
        return defineHidden(bytes, null, initializes, Arrays.asList(options));
    }

    @Substitute
    MethodHandles.Lookup defineHiddenClassWithClassData(
            byte[] bytes, Object data, boolean initializes, MethodHandles.Lookup.ClassOption[] options)
            throws IllegalAccessException {
        return defineHidden(bytes, Objects.requireNonNull(data), initializes, Arrays.asList(options));
    }

    private MethodHandles.Lookup defineHidden(
            byte[] bytes, Object data, boolean initializes, List<MethodHandles.Lookup.ClassOption> options)
            throws IllegalAccessException {
        MethodHandles.Lookup self = (MethodHandles.Lookup) (Object) this;
        if (!self.hasFullPrivilegeAccess()) {
            throw new IllegalAccessException(self + " does not have full privilege access");
        }
        Class<?> type =
                Definitions.defineHidden(
                        self.lookupClass(), bytes, data, options.contains(MethodHandles.Lookup.ClassOption.NESTMATE),
                        options.contains(MethodHandles.Lookup.ClassOption.STRONG));
        if (initializes) {
            Classes.initialize(type);
        }
        return new MethodHandles.Lookup(type);
    }

    @Since(25)
    @Alias
    native MethodHandle getDirectMethodCommon(
            byte kind,
            Class<?> named,
            MemberName method,
            boolean restrictsReceiver,
            MethodHandles.Lookup caller)
            throws IllegalAccessException;
}

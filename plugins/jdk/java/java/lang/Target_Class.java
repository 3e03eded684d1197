package java.lang;

import aotc.interpret.LinkedClass;
import aotc.interpret.Nesting;
import aotc.interpret.Types;
import aotc.jdk.Build;
import aotc.jdk.Cache;
import aotc.jdk.Intrinsic;
import aotc.jdk.Redirect;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;
import java.util.Objects;

/** The plugin's C code fills in the stable fields. */
@TargetClass(Class.class)
final class Target_Class {
    @Alias @Stable String name;
    @Alias @Stable String packageName;
    @Alias @Stable Module module;
    @Alias ClassLoader classLoader;
    @Alias Class<?> componentType;

    @Inject @Stable char kind;
    @Inject @Stable char declaredModifiers;
    @Inject @Stable char accessFlags;
    @Inject @Stable char majorVersion;
    @Inject @Stable boolean hidden;
    @Inject @Stable boolean record;
    @Inject @Stable Class<?> superclass;
    @Inject @Stable Class<?>[] interfaces;
    @Inject @Stable Class<?> declaringClass;
    @Inject @Stable Object[] enclosingMethod;
    @Inject @Stable String innerName;

    /** Null for arrays and primitives, and when the host is missing. */
    @Inject @Stable Class<?> nestHost;

    /** The number of its entry on the class path, if it is the application's. */
    @Inject @Stable int entry;

    /** The titles, versions and vendors in its jar's manifest, and then Sealed; or null. */
    @Inject @Stable String[] manifest;

    /** Null while the type of its arrays is not in the image. */
    @Inject Class<?> arrayClass;

    @Inject @Cache String simpleName;
    @Inject ClassInitialization initialization;
    @Inject boolean isParallelLoader;

    @Native
    static Class<?> getPrimitiveClass(String keyword) {
        return switch (keyword) {
            case "boolean" -> boolean.class;
            case "byte" -> byte.class;
            case "char" -> char.class;
            case "short" -> short.class;
            case "int" -> int.class;
            case "long" -> long.class;
            case "float" -> float.class;
            case "double" -> double.class;
            default -> void.class;
        };
    }

    @Native
    boolean isInstance(Object object) {
        return object != null && isSubtype(object.getClass(), this);
    }

    @Native
    boolean isAssignableFrom(Class<?> other) {
        return isSubtype(Objects.requireNonNull(other), this);
    }

    @Intrinsic("is_subtype")
    private static native boolean isSubtype(Class<?> type, Target_Class supertype);

    @Substitute
    boolean isInterface() {
        return Modifier.isInterface(declaredModifiers);
    }

    @Native
    boolean isArray() {
        return componentType != null;
    }

    @Substitute
    boolean isPrimitive() {
        return kind != 'L';
    }

    @Native
    boolean isHidden() {
        return hidden;
    }

    @Native
    boolean isRecord0() {
        return record;
    }

    @Substitute
    int getModifiers() {
        return declaredModifiers;
    }

    @Native
    int getClassAccessFlagsRaw0() {
        return accessFlags;
    }

    @Native
    int getClassFileVersion0() {
        return majorVersion;
    }

    @Substitute
    String getName() {
        return name;
    }

    @Substitute
    String getPackageName() {
        return packageName;
    }

    @Substitute
    String getSimpleName() {
        String known = simpleName;
        if (known == null) {
            boolean mayBeUnnamed = Build.release() == 21 && Build.hasPreview();
            simpleName = known = mayBeUnnamed && isUnnamedClass() ? "" : getSimpleName0();
        }
        return known;
    }

    @Alias
    native String getSimpleName0();

    @Alias
    @IfDeclared
    native boolean isUnnamedClass();

    @Native
    String getSimpleBinaryName0() {
        return innerName;
    }

    @Native
    Class<?> getSuperclass() {
        return superclass;
    }

    @Substitute
    Class<?>[] getInterfaces(boolean wantsCopy) {
        return wantsCopy ? interfaces.clone() : interfaces;
    }

    @Native
    Class<?> getDeclaringClass0() {
        return isLate() ? lateNesting().declaringClass() : declaringClass;
    }

    @Native
    Object[] getEnclosingMethod0() {
        return isLate() ? lateNesting().enclosingMethod() : enclosingMethod;
    }

    @Native
    Class<?> getNestHost0() {
        return isLate() ? lateNesting().host() : nestHost != null ? nestHost : (Class<?>) (Object) this;
    }

    private boolean isLate() {
        return Classes.isLate((Class<?>) (Object) this) && componentType == null;
    }

    private Nesting lateNesting() {
        return LinkedClass.of((Class<?>) (Object) this).nesting;
    }

    @Substitute
    Class<?> arrayType() {
        if (Build.release() >= 21 && kind == 'V') {
            throw new UnsupportedOperationException(new IllegalArgumentException());
        }
        return Classes.arrayOf((Class<?>) (Object) this);
    }

    @Substitute
    Package getPackage() {
        return isPrimitive() || isArray() ? null : Packages.of(this);
    }

    @Native
    Object[] getSigners() {
        return null;
    }

    @Native
    ProtectionDomain getProtectionDomain0() {
        return domainOf(this);
    }

    @Since(25)
    @Redirect("java.lang.Class.protectionDomain")
    static ProtectionDomain domainOf(Target_Class type) {
        if (type.classLoader == null) {
            return null;
        }
        ProtectionDomain own = Build.isOpen() && type.isLate() ? Types.domainOf((Class<?>) (Object) type) : null;
        return own != null ? own : Domains.of(type.entry);
    }

    @Substitute
    boolean desiredAssertionStatus() {
        if (isLate() && classLoader != null && classLoader.classAssertionStatus != null) {
            return classLoader.desiredAssertionStatus(name);
        }
        return Build.hasAssertions() && !module.isNamed();
    }
}

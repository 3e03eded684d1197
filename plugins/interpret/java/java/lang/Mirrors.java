package java.lang;

import java.lang.reflect.Modifier;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;

/** Fills in the Class objects of late types, as the jdk plugin's class_objects.c does the others. */
public final class Mirrors {
    private static final int VISIBILITY = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
    private static final int WRITTEN_FLAGS = 0x7fff;
    private static final int ACC_SUPER = 0x20;
    private static final int DIMENSION_LIMIT = 255;

    private Mirrors() {}

    /** The compiler adds this field to Class, so source cannot name it. */
    public static native void setId(Class<?> type, int id);

    /** The inner name may be null. */
    public static void setName(Class<?> type, String name, String innerName, Module module, boolean isHidden) {
        Target_Class inside = Classes.inside(type);
        inside.name = name.intern();
        inside.innerName = innerName;
        inside.packageName = packageOf(name).intern();
        inside.module = module;
        inside.classLoader = module.getClassLoader();
        inside.hidden = isHidden;
        inside.kind = 'L';
    }

    public static void setFlags(Class<?> type, int declared, int access, int majorVersion, boolean isRecord) {
        Target_Class inside = Classes.inside(type);
        inside.declaredModifiers = (char) (declared & WRITTEN_FLAGS & ~ACC_SUPER & ~Modifier.INTERFACE | access & Modifier.INTERFACE);
        inside.accessFlags = (char) (access & WRITTEN_FLAGS);
        inside.majorVersion = (char) majorVersion;
        inside.record = isRecord;
    }

    public static void setSupertypes(Class<?> type, Class<?> superclass, Class<?>[] interfaces) {
        Classes.inside(type).superclass = type.isInterface() ? null : superclass;
        Classes.inside(type).interfaces = interfaces;
    }

    public static void setEntry(Class<?> type, int entry, String[] manifest) {
        Classes.inside(type).entry = entry;
        Classes.inside(type).manifest = manifest;
    }

    public static Class<?> ofArray(Class<?> blank, Class<?> component) {
        Target_Class inner = Classes.inside(component);
        if (inner.name.lastIndexOf('[') == DIMENSION_LIMIT - 1) {
            throw new IllegalArgumentException();
        }
        String element = component.isArray() ? inner.name : inner.kind == 'L' ? "L" + inner.name + ";" : "" + inner.kind;
        setName(blank, "[" + element, null, inner.module, false);
        int closed = Modifier.ABSTRACT | Modifier.FINAL;
        setFlags(blank, inner.declaredModifiers & VISIBILITY | closed, inner.accessFlags & Modifier.PUBLIC | closed, inner.majorVersion, false);
        setSupertypes(blank, Object.class, Classes.inside(Object[].class).interfaces);
        Classes.inside(blank).packageName = inner.packageName;
        Classes.inside(blank).componentType = component;
        return blank;
    }

    /** Null if there is none yet. */
    public static Class<?> knownArrayOf(Class<?> component) {
        return Classes.inside(component).arrayClass;
    }

    /** Other threads read the field without a lock. */
    public static void publishArray(Class<?> array) {
        Unsafe.getUnsafe().storeFence();
        Classes.inside(array.getComponentType()).arrayClass = array;
    }

    public static String packageOf(String binaryName) {
        return binaryName.substring(0, Math.max(binaryName.lastIndexOf('.'), 0));
    }

    public static Module moduleNamed(String name) {
        return BootLayer.anyNamed(name);
    }

    public static Module unnamedModuleOf(ClassLoader loader) {
        return loader == null ? BootLoader.getUnnamedModule() : loader.getUnnamedModule();
    }

    /** As HotSpot's messages have it. */
    public static String nameOf(ClassLoader loader) {
        return loader == null ? "'bootstrap'" : ((Target_ClassLoader) (Object) loader).nameAndId;
    }
}

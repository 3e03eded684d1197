package aotc.interpret;

import aotc.jdk.Build;
import aotc.reflect.LateClassData;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import jdk.internal.loader.ClassLoaders;

/** Makes one class from the bytes of its file (JVMS 5.3.5). */
public final class Definer {
    private static final int ACC_MODULE = 0x8000;

    /** As in the build. Much code recurses over them. */
    private static final int SUPERTYPE_LIMIT = 2000;

    /** Lists of a thread, a module and the name of a class that waits for its supertypes there. */
    private static final Map<List<Object>, Boolean> WAITING = new ConcurrentHashMap<>();

    private static final AtomicLong HIDDEN_COUNT = new AtomicLong();

    final LinkedClass type;
    private final ClassFile file;
    private final Module module;
    private final String expectedName;
    private boolean isHidden;

    /** The name may be null. */
    Definer(byte[] bytes, String name, Origin origin, Module module, Listing listing) {
        this(new ClassFile(bytes, name, origin == Origin.DEFINED, 0), name, origin, module, listing);
    }

    private Definer(ClassFile file, String name, Origin origin, Module module, Listing listing) {
        this.file = file;
        type = new LinkedClass(Types.blankMirror(), file, origin, listing);
        this.module = module;
        expectedName = name;
    }

    /** For ClassLoader.defineClass and its like. With a host, the class must be of that one's package. */
    public static Class<?> define(
            ClassLoader loader, String name, byte[] bytes, ProtectionDomain domain, Class<?> host) {
        if (name != null && (name.indexOf('/') >= 0 || name.startsWith("["))) {
            throw new NoClassDefFoundError("IllegalName: " + name);
        }
        if (name != null) {
            checkPackage(loader, name);
        }
        Module module = host != null ? host.getModule() : Mirrors.unnamedModuleOf(loader);
        Definer definer = new Definer(bytes, name == null ? null : name.replace('.', '/'), Origin.DEFINED, module, null);
        Target_Class.of(definer.type.mirror).definedIn = domain;
        definer.require(host, () -> definer.checkName(loader));
        Class<?> type = definer.derive();
        if (Namespace.of(loader).record(type) != type) {
            throw duplicate(loader, type);
        }
        type.getPackage();
        return type;
    }

    public static Class<?> defineHidden(Class<?> host, byte[] bytes, Object data, boolean isNestmate, boolean isStrong) {
        ClassFile file = new ClassFile(bytes, null, true, HIDDEN_COUNT.incrementAndGet());
        Definer definer = new Definer(file, null, Origin.DEFINED, host.getModule(), null);
        Target_Class.of(definer.type.mirror).classData = data;
        Target_Class.of(definer.type.mirror).definedIn = host.getProtectionDomain();
        definer.require(host, () -> {});
        definer.hide(isNestmate ? host : null);
        Class<?> type = definer.derive();
        if (isStrong) {
            Namespace.of(host.getClassLoader()).nameless.put(type, type);
        }
        definer.type.initialization.verify();
        return type;
    }

    private void require(Class<?> host, Runnable check) {
        try {
            String name = file.name.replace('/', '.');
            if (host != null && !Mirrors.packageOf(name).equals(host.getPackageName())) {
                throw new IllegalArgumentException(name + " not in same package as lookup class");
            }
            check.run();
        } catch (RuntimeException | Error refusal) {
            file.close();
            throw refusal;
        }
    }

    private static void checkPackage(ClassLoader loader, String name) {
        if (name.startsWith("java.") && loader != null && loader != ClassLoaders.platformClassLoader()) {
            throw new SecurityException("Prohibited package name: " + Mirrors.packageOf(name));
        }
    }

    private void checkName(ClassLoader loader) {
        checkPackage(loader, file.name.replace('/', '.'));
        Class<?> earlier = Namespace.isBuiltIn(loader) ? Dictionary.peek(file.name) : null;
        if (earlier != null && earlier.getClassLoader() == loader) {
            throw duplicate(loader, earlier);
        }
    }

    private static LinkageError duplicate(ClassLoader loader, Class<?> type) {
        String parent = loader == null ? "" : ", parent loader " + Mirrors.nameOf(loader.getParent());
        return new LinkageError(
                "loader " + Mirrors.nameOf(loader) + " attempted duplicate " + Access.sortOf(type)
                        + " definition for " + type.getName() + ". ("
                        + Access.whereabouts(type) + (Namespace.isBuiltIn(loader) ? "" : parent) + ")");
    }

    /** The nestmate may be null. */
    void hide(Class<?> nestmate) {
        isHidden = true;
        if (nestmate != null) {
            type.nesting.join(nestmate);
        }
    }

    Class<?> derive() {
        return derive(null, null);
    }

    /** Without a superclass, it takes the supertypes that the file names. */
    Class<?> derive(Class<?> superclass, Class<?>[] interfaces) {
        try {
            describe();
            if (superclass == null) {
                loadSupertypes();
            } else {
                Mirrors.setSupertypes(type.mirror, superclass, interfaces);
            }
            if (Types.supertypesOf(type.mirror).size() > SUPERTYPE_LIMIT) {
                throw new ClassFormatError(type + " is past the limit of " + SUPERTYPE_LIMIT + " supertypes");
            }
            LateClassData.prepare(type.mirror);
            Types.addClass(type);
        } catch (RuntimeException | Error refusal) {
            file.close();
            throw refusal;
        }
        return type.mirror;
    }

    private void describe() {
        if (expectedName != null && !expectedName.equals(file.name)) {
            throw new NoClassDefFoundError(
                    Build.release() < 21
                            ? file.name + " (wrong name: " + expectedName + ")"
                            : expectedName + " (wrong name: " + file.name + ")");
        } else if ((file.access & ACC_MODULE) != 0) {
            throw new NoClassDefFoundError(file.name + " is not a class because access_flag ACC_MODULE is set");
        }
        String name = file.name.replace('/', '.');
        if (isHidden && type.origin == Origin.DEFINED) {
            int plus = name.lastIndexOf('+');
            name = name.substring(0, plus) + '/' + name.substring(plus + 1);
        } else if (isHidden) {
            String number = Long.toHexString(HIDDEN_COUNT.incrementAndGet());
            name += "/0x" + "0".repeat(16 - number.length()) + number;
        }
        Nesting.Row nesting = type.nesting.own();
        Mirrors.setName(type.mirror, name, nesting.simpleName(), module, isHidden);
        boolean isRecord = ClassFile.attribute(file.attributes, "Record") != null;
        Mirrors.setFlags(type.mirror, nesting.access(), file.access, file.majorVersion, isRecord);
    }

    /** HotSpot takes the interfaces first, which shows when more than one supertype is missing. */
    private void loadSupertypes() {
        List<Object> key = List.of(Thread.currentThread(), module, file.name);
        String[] names = file.interfaces();
        if (file.name.equals(file.superName) || Arrays.asList(names).contains(file.name) || WAITING.put(key, true) != null) {
            throw new ClassCircularityError(file.name);
        }
        try {
            Class<?>[] interfaces = new Class<?>[names.length];
            for (int i = 0; i < names.length; i++) {
                interfaces[i] = type.pool.load(names[i]);
            }
            Class<?> superclass = type.pool.load(file.superName);
            if (!type.isTrusted()) {
                Access.checkSupertypes(type, superclass, interfaces);
            }
            Mirrors.setSupertypes(type.mirror, superclass, interfaces);
        } finally {
            WAITING.remove(key);
        }
    }
}

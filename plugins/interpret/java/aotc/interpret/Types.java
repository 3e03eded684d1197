package aotc.interpret;

import aotc.jdk.Primitives;
import java.lang.reflect.Modifier;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.misc.Unsafe;

/** Gives late classes their types. Its lock is held only while the runtime makes one. */
public final class Types {
    /** The runtime never frees a map of references, so classes of one layout share it. */
    private static final Map<List<Integer>, Integer> MAPS = new HashMap<>();

    private static boolean hasStarted;

    private Types() {}

    private static void start() {
        if (!hasStarted) {
            long offset = Unsafe.getUnsafe().objectFieldOffset(Class.class, "objectsOfCode");
            Interpreter.start((int) offset, Classes.typeIdOf(boolean[].class));
            hasStarted = true;
        }
    }

    /** The type itself, its superclasses from the nearest on, and then its interfaces. */
    static List<Class<?>> supertypesOf(Class<?> type) {
        Set<Class<?>> found = new LinkedHashSet<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            found.add(each);
        }
        found.add(Object.class);
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            addInterfaces(each, found);
        }
        return new ArrayList<>(found);
    }

    /** Those that the type itself names, and theirs. */
    static Set<Class<?>> interfacesOf(Class<?> type) {
        Set<Class<?>> found = new LinkedHashSet<>();
        addInterfaces(type, found);
        return found;
    }

    private static void addInterfaces(Class<?> type, Set<Class<?>> found) {
        for (Class<?> each : type.getInterfaces()) {
            if (found.add(each)) {
                addInterfaces(each, found);
            }
        }
    }

    /** They start with the nearest class that was compiled. */
    private static int[] idsAbove(Class<?> type, boolean isTwin) {
        List<Class<?>> supertypes = supertypesOf(type);
        int[] ids = new int[supertypes.size() + (isTwin ? 1 : 0)];
        for (int i = ids.length - 1; i > 0; i--) {
            Class<?> each = supertypes.get(isTwin ? i - 1 : i);
            ids[i] = Classes.typeIdOf(each);
            ids[0] = each.isInterface() || Classes.isLate(each) ? ids[0] : ids[i];
        }
        return ids;
    }

    private static int mapOf(List<Integer> offsets) {
        Integer known = MAPS.get(offsets);
        if (known == null) {
            int[] plain = new int[offsets.size()];
            for (int i = 0; i < plain.length; i++) {
                plain[i] = offsets.get(i);
            }
            known = granted(Interpreter.addMap(plain) + 1) - 1;
            MAPS.put(offsets, known);
        }
        return known;
    }

    private static int granted(int result) {
        if (result == 0) {
            throw new OutOfMemoryError("Metaspace");
        }
        return result;
    }

    /** For a class whose mirror is filled in, but for its id. The type takes the class's file. */
    static void addClass(LinkedClass type) {
        type.instances.layOut();
        int size = (type.file.access & Modifier.ABSTRACT) != 0 ? 0 : type.instances.size();
        int[] supertypes = idsAbove(type.mirror, false);
        List<Integer> offsets = size == 0 ? List.of() : type.instances.referenceOffsets();
        synchronized (MAPS) {
            start();
            Mirrors.setId(type.mirror, granted(Interpreter.addClass(type.mirror, supertypes, size, mapOf(offsets), false)));
            attach(type);
            Interpreter.nameFields(type.id(), type.instances.offsets());
        }
    }

    static int addTwin(Class<?> type, int size, List<Integer> offsets) {
        int[] supertypes = idsAbove(type, true);
        synchronized (MAPS) {
            return granted(Interpreter.addClass(type, supertypes, size, mapOf(offsets), true));
        }
    }

    /** Returns what another thread has attached first, if any has. */
    static LinkedClass attach(LinkedClass type) {
        Target_Class inside = Target_Class.of(type.mirror);
        synchronized (MAPS) {
            start();
            if (inside.linked == null) {
                Interpreter.attach(type.file.handle, type.id(), type.members.length);
                inside.linked = type;
            } else {
                type.file.close();
            }
        }
        return inside.linked;
    }

    /** For a component whose arrays the image does not have. */
    public static Class<?> arrayOf(Class<?> component) {
        Class<?> array = Mirrors.ofArray(blankMirror(), component);
        int[] supertypes = idsAbove(array, false);
        int elementSize = component.isPrimitive() ? Primitives.sizeOf(Primitives.kindOf(component)) : 0;
        synchronized (MAPS) {
            start();
            if (Mirrors.knownArrayOf(component) == null) {
                int id = Interpreter.addArray(array, supertypes, Classes.typeIdOf(component), elementSize);
                Mirrors.setId(array, granted(id));
                Mirrors.publishArray(array);
            }
        }
        return Mirrors.knownArrayOf(component);
    }

    /** Of a class that the program has defined, or null for one of the dictionary. */
    public static ProtectionDomain domainOf(Class<?> type) {
        Target_Class inside = Target_Class.of(type);
        if (inside.definedIn == null && !LinkedClass.of(type).origin.isBuiltIn()) {
            CodeSource nowhere = new CodeSource(null, (Certificate[]) null);
            inside.definedIn = new ProtectionDomain(nowhere, null, type.getClassLoader(), null);
        }
        return inside.definedIn;
    }

    static Class<?> blankMirror() {
        return (Class<?>) Interpreter.allocate(Classes.typeIdOf(Class.class));
    }

    /** A trace names its interpreted frames by their types, which must not be unloaded before it is. */
    public static void keepClasses(Throwable throwable, long[] frames) {
        List<Class<?>> classes = null;
        for (long frame : frames) {
            int type = frame < 0 ? Interpreter.typeOfFrame(frame) : 0;
            if (type >= Classes.typeIdLimit()) {
                classes = classes != null ? classes : new ArrayList<>();
                classes.add(Classes.ofTypeId(type));
            }
        }
        ((Target_Throwable) (Object) throwable).classesOfFrames = classes;
    }
}

package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Interns method types, which the JDK and compiled calls compare by identity. */
final class MethodTypes {
    private static final MethodType[] GENERIC = new MethodType[MethodType.MAX_JVM_ARITY + 1];

    /** The first of the types in the image heap. The plugin sets it. */
    private static Target_MethodType firstInImage;

    private static volatile Map<Object, Object> interned;

    /** Those that name a class which may be unloaded. */
    private static Map<MethodType, WeakReference<MethodType>> mortal;

    private MethodTypes() {}

    @Effects(Effect.EVALUATED)
    static MethodType intern(Class<?> result, Class<?>[] parameters) {
        Object made = new Target_MethodType(result, parameters);
        if (Build.isOpen() && (mayBeUnloaded(result) || mayBeUnloaded(parameters))) {
            return internWeakly((MethodType) made);
        }
        Map<Object, Object> table = interned != null ? interned : makeTable();
        Object known = table.get(made);
        if (known == null) {
            known = table.putIfAbsent(made, made);
        }
        return (MethodType) (known != null ? known : made);
    }

    private static boolean mayBeUnloaded(Class<?>... types) {
        boolean found = false;
        for (Class<?> type : types) {
            found |= Classes.isLate(type);
        }
        return found;
    }

    private static synchronized MethodType internWeakly(MethodType made) {
        if (mortal == null) {
            mortal = new WeakHashMap<>();
        }
        WeakReference<MethodType> entry = mortal.get(made);
        MethodType known = entry == null ? null : entry.get();
        if (known == null) {
            mortal.put(made, new WeakReference<>(made));
        }
        return known != null ? known : made;
    }

    private static synchronized Map<Object, Object> makeTable() {
        if (interned == null) {
            Map<Object, Object> table = new ConcurrentHashMap<>();
            for (Target_MethodType type = firstInImage; type != null; type = type.nextInImage) {
                table.put(type, type);
            }
            interned = table;
        }
        return interned;
    }

    /** The type that takes this many objects and gives one. */
    static MethodType generic(int count) {
        MethodType type = Build.isRunning() ? null : GENERIC[count];
        if (type == null) {
            Class<?>[] parameters = new Class<?>[count];
            Arrays.fill(parameters, Object.class);
            type = intern(Object.class, parameters);
        }
        return Build.isRunning() ? type : (GENERIC[count] = type);
    }
}

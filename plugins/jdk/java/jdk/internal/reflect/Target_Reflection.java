package jdk.internal.reflect;

import aotc.jdk.Cache;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Map;
import java.util.Set;

@TargetClass(Reflection.class)
final class Target_Reflection {
    // An entry matters only once its class is reflected on, whenever it was made.
    @Alias @Cache static volatile Map<Class<?>, Set<String>> fieldFilterMap;
    @Alias @Cache static volatile Map<Class<?>, Set<String>> methodFilterMap;

    @Native
    @Effects(Effect.HIDDEN)
    static Class<?> getCallerClass() {
        return Callers.find();
    }

    // Native access is allowed to all, with no warning.

    @Substitute
    @IfDeclared
    static void ensureNativeAccess(Class<?> caller, Class<?> owner, String method) {}

    @Substitute
    @IfDeclared
    static void ensureNativeAccess(Class<?> caller, Class<?> owner, String method, boolean isJni) {}

    @Native
    static int getClassAccessFlags(Class<?> type) {
        return Classes.accessFlagsOf(type);
    }

    @Native
    static boolean areNestMates(Class<?> first, Class<?> second) {
        return first.isNestmateOf(second);
    }
}

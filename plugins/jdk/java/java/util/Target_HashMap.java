package java.util;

import aotc.jdk.SelfComparable;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Decides which keys order a crowded bucket without parsing generic signatures. */
@TargetClass(HashMap.class)
final class Target_HashMap {
    @Substitute
    static Class<?> comparableClassFor(Object key) {
        return key instanceof String ? String.class : SelfComparable.classOf(key);
    }
}

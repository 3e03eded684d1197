package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.invoke.Linkage;

@TargetClass(Linkage.class)
final class Target_Linkage {
    @Substitute
    private static Linkage reflect(
            Class<?> type, String name, Class<?> result, Class<?>[] parameters) {
        return ListedLinkage.find(type, name, result, parameters);
    }
}

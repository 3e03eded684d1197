package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "sun.management.GarbageCollectorImpl")
final class Target_GarbageCollectorImpl {
    @Alias
    native String getName();

    private boolean isYoung() {
        return getName().equals(MemoryBeans.YOUNG);
    }

    @Substitute
    long getCollectionCount() {
        return (isYoung() ? Figure.YOUNG_COLLECTIONS : Figure.FULL_COLLECTIONS).read();
    }

    @Substitute
    long getCollectionTime() {
        return (isYoung() ? Figure.YOUNG_TIME : Figure.FULL_TIME).read() / 1_000_000;
    }
}

package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(className = "sun.management.GarbageCollectorImpl")
final class Target_GarbageCollectorImpl {
    @Alias
    native String getName();

    private boolean isYoung() {
        return getName().equals(MemoryBeans.YOUNG);
    }

    @Native
    long getCollectionCount() {
        return (isYoung() ? Figure.YOUNG_COLLECTIONS : Figure.FULL_COLLECTIONS).read();
    }

    @Native
    long getCollectionTime() {
        return (isYoung() ? Figure.YOUNG_TIME : Figure.FULL_TIME).read() / 1_000_000;
    }
}

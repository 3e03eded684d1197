package aotc.management;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** Remote method invocation asks how long ago the whole heap was last looked at. */
@TargetClass(className = "sun.rmi.transport.GC")
final class Target_GC {
    private static long collectionsSeen;
    private static long lastChange;

    @Native
    static synchronized long maxObjectInspectionAge() {
        long now = System.nanoTime();
        long collections = Figure.FULL_COLLECTIONS.read();
        if (lastChange == 0 || collections != collectionsSeen) {
            collectionsSeen = collections;
            lastChange = now;
        }
        return (now - lastChange) / 1_000_000;
    }
}

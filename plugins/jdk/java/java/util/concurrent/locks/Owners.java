package java.util.concurrent.locks;

/** Tells who holds a lock of this package. */
public final class Owners {
    private Owners() {}

    /** Null if nobody does, or if the object is no such lock. */
    public static Thread of(Object blocker) {
        return blocker instanceof AbstractOwnableSynchronizer lock
                ? lock.getExclusiveOwnerThread()
                : null;
    }
}

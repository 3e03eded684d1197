package java.lang;

import aotc.interpret.Instances;
import aotc.jdk.Build;
import aotc.jdk.Heap;
import aotc.jdk.Intrinsic;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(Object.class)
final class Target_Object {
    @Native
    @TargetElement(name = "getClass")
    @Intrinsic("class_of")
    native Class<?> classOf();

    @Native
    @TargetElement(name = "hashCode")
    int identityHash() {
        return Heap.identityHash(this);
    }

    @Native
    @TargetElement(name = "clone")
    Object copy() throws CloneNotSupportedException {
        Object self = this;
        if (!(self instanceof Cloneable)) {
            throw new CloneNotSupportedException(self.getClass().getName());
        }
        Target_Object copy = (Target_Object) Heap.copyOf(self);
        copy.noteCloned();
        if (Build.isOpen() && Classes.isLate(self.getClass())) {
            Instances.noteCloned(copy);
        }
        return copy;
    }

    // The plugin overrides these two in each class that has a finalizer.

    @Inject
    @TargetElement(name = "aotc$noteMade")
    protected void noteMade() {}

    @Inject
    @TargetElement(name = "aotc$noteCloned")
    protected void noteCloned() {}

    @Native
    @TargetElement(name = "notify")
    void wakeOne() {
        Monitors.notify(this, false);
    }

    @Native
    @TargetElement(name = "notifyAll")
    void wakeAll() {
        Monitors.notify(this, true);
    }

    @Native
    @TargetElement(name = "wait")
    @Renamed("wait0")
    void await(long milliseconds) throws InterruptedException {
        Monitors.await(this, milliseconds);
    }
}

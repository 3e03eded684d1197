package aotc.jdk;

import java.lang.ref.Cleaner;

/** An action that runs once, when it is asked for, and never because its owner was collected. */
public final class ExplicitCleanup implements Cleaner.Cleanable {
    private Runnable action;

    public ExplicitCleanup(Runnable action) {
        this.action = action;
    }

    @Override
    public void clean() {
        Runnable pending;
        synchronized (this) {
            pending = action;
            action = null;
        }
        if (pending != null) {
            pending.run();
        }
    }
}

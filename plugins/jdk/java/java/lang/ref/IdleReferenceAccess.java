package java.lang.ref;

import jdk.internal.access.JavaLangRefAccess;

/** Answers for a collector that never leaves a reference or a finalizer pending. */
final class IdleReferenceAccess implements JavaLangRefAccess {
    @Override
    public boolean waitForReferenceProcessing() {
        return false;
    }

    @Override
    public void runFinalization() {}
}

package jdk.internal.ref;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.lang.ref.ReferenceQueue;

@TargetClass(CleanerImpl.class)
public final class Target_CleanerImpl {
    @Alias public ReferenceQueue<Object> queue;
}

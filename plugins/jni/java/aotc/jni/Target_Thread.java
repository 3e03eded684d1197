package aotc.jni;

import aotc.substitute.Inject;
import aotc.substitute.TargetClass;

@TargetClass(Thread.class)
final class Target_Thread {
    /** Of a platform thread that has called a native method; else 0. */
    @Inject long jniEnvironment;
}

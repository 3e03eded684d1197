package java.lang;

import aotc.substitute.Since;
import aotc.substitute.TargetClass;

/** Stands for the type in descriptors. */
@TargetClass(className = "jdk.internal.vm.ContinuationScope")
@Since(21)
final class Target_ContinuationScope {}

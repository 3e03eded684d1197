package aotc.reflect;

import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.Class$AnnotationData")
final class Target_AnnotationData {}

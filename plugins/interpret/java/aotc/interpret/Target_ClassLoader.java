package aotc.interpret;

import aotc.substitute.Inject;
import aotc.substitute.TargetClass;

@TargetClass(ClassLoader.class)
final class Target_ClassLoader {
    @Inject volatile Namespace namespace;
}

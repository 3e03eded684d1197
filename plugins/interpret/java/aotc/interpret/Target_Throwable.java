package aotc.interpret;

import aotc.substitute.Inject;
import aotc.substitute.TargetClass;

@TargetClass(Throwable.class)
final class Target_Throwable {
    @Inject Object classesOfFrames;
}

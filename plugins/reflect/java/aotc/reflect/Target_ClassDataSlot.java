package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.io.ObjectStreamClass;

@TargetClass(className = "java.io.ObjectStreamClass$ClassDataSlot")
final class Target_ClassDataSlot {
    @Alias ObjectStreamClass desc;
    @Alias boolean hasData;
}

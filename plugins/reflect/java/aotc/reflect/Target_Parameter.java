package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;

@TargetClass(Parameter.class)
final class Target_Parameter {
    @Alias
    Target_Parameter(String name, int modifiers, Executable executable, int index) {}
}

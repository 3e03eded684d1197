package aotc.reflect;

import aotc.substitute.Inject;
import aotc.substitute.TargetClass;
import java.lang.reflect.AccessibleObject;

@TargetClass(AccessibleObject.class)
final class Target_AccessibleObject {
    /** The declaring class, once any code is known to have access. No export is ever taken back. */
    @Inject Class<?> publicOwner;

    @Inject boolean wasExamined;
}

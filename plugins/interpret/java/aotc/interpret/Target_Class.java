package aotc.interpret;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.TargetClass;
import java.security.ProtectionDomain;

@TargetClass(Class.class)
final class Target_Class {
    @Inject volatile LinkedClass linked;

    /** What the interpreter reads: see {@link LinkedClass#keep}. */
    @Inject volatile Object[] objectsOfCode;

    /** Of a class that the program has defined. */
    @Inject ProtectionDomain definedIn;

    @Alias Object classData;

    static Target_Class of(Class<?> type) {
        return (Target_Class) (Object) type;
    }
}

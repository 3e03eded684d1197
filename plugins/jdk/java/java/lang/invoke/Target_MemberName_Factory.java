package java.lang.invoke;

import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(MemberName.Factory.class)
final class Target_MemberName_Factory {
    @Alias @Stable static MemberName.Factory INSTANCE;
}

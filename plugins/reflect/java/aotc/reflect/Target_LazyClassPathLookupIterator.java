package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.util.ServiceLoader$LazyClassPathLookupIterator")
final class Target_LazyClassPathLookupIterator {
    @Alias
    Target_LazyClassPathLookupIterator(Target_ServiceLoader<?> loader) {}
}

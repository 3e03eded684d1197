package aotc.interpret;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.module.ModuleDescriptor;

/** An image has only the boot layer, so a stylesheet's classes lie in their loader's unnamed module. */
@TargetClass(className = "com.sun.org.apache.xalan.internal.xsltc.trax.TemplatesImpl")
final class Target_TemplatesImpl {
    @Substitute
    private Module createModule(ModuleDescriptor descriptor, ClassLoader loader) {
        return loader.getUnnamedModule();
    }
}

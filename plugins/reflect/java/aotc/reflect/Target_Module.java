package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.io.InputStream;
import jdk.internal.reflect.Reflection;

@TargetClass(Module.class)
final class Target_Module {
    @Substitute
    InputStream getResourceAsStream(String name) throws IOException {
        Module self = (Module) (Object) this;
        String path = name.startsWith("/") ? name.substring(1) : name;
        if (!self.isNamed()) {
            ClassLoader loader = self.getClassLoader();
            return loader == null ? null : loader.getResourceAsStream(path);
        }
        Class<?> caller = Reflection.getCallerClass();
        boolean isOpen =
                caller.getModule() == Object.class.getModule()
                        || Resources.isOpen(self, path, caller);
        return isOpen ? Resource.open(Resources.ofModule(self.getName(), path)) : null;
    }
}

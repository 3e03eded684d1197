package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Stable;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import jdk.internal.reflect.Reflection;

/** A module knows what it offers to everyone, and parses its descriptor only when asked. */
@TargetClass(Module.class)
final class Target_Module {
    @Alias static Module EVERYONE_MODULE, ALL_UNNAMED_MODULE;

    @Alias String name;

    // Package names, with a space before and after each.
    @Inject @Stable String exportedToAll;
    @Inject @Stable String openedToAll;
    @Inject @Stable String exportedToApplication;
    @Inject @Stable String openedToApplication;

    /** The same of PACKAGE=MODULE, after a + if it is open. Only where the program has modules. */
    @Inject @Stable String givenToModules;

    @Inject @Stable ProgramModule ofProgram;

    /** Its module-info.class. */
    @Inject byte[] declaration;

    @Inject volatile ModuleDescriptor parsed;

    /** The packages that others have since exported to it, each after a + if opened. */
    @Inject volatile String grants;

    private static boolean wasGranted(Module module, String entry, boolean wantsOpen) {
        String grants = ((Target_Module) (Object) module).grants;
        return grants != null && grants.contains(wantsOpen ? "+" + entry : entry);
    }

    /** The JDK's modules trust each other, and all trust java.base, which does a JVM's work here. */
    @Inject
    private boolean trusts(Module other) {
        if (!Build.hasModules()) {
            return other.isNamed();
        }
        return (Object) this == other
                || other == Object.class.getModule()
                || ofProgram == null && other.isNamed() && ProgramModule.of(other) == null;
    }

    @Substitute
    boolean implIsExportedOrOpen(String packageName, Module other, boolean wantsOpen) {
        if (name == null) {
            return true;
        } else if (Build.hasModules() && ofProgram != null && !ofProgram.hasPackage(packageName)) {
            return false;
        } else if (trusts(other)
                || Build.hasModules()
                        && givenToModules.contains((wantsOpen ? "+ " : " ") + packageName + "=" + other.getName() + " ")) {
            return true;
        }
        String entry = " " + packageName + " ";
        boolean isApplication = other != EVERYONE_MODULE && !other.isNamed();
        if ((Build.isOpen() || Build.hasModules())
                && !Build.isRunning()
                && (wasGranted(other, entry, wantsOpen)
                        || wasGranted(EVERYONE_MODULE, entry, wantsOpen)
                        || isApplication && wasGranted(ALL_UNNAMED_MODULE, entry, wantsOpen))) {
            return true;
        } else if (openedToAll.contains(entry) || isApplication && openedToApplication.contains(entry)) {
            return true;
        }
        return !wantsOpen
                && (exportedToAll.contains(entry)
                        || isApplication && exportedToApplication.contains(entry));
    }

    @Substitute
    boolean canRead(Module other) {
        Objects.requireNonNull(other);
        return Build.hasModules() && ofProgram != null ? ofProgram.reads(other) : other.isNamed() || name == null;
    }

    /** Nothing checks what the JDK's modules read or use. */
    @Substitute
    void implAddReads(Module other, boolean tellsVirtualMachine) {
        if (Build.hasModules() && ofProgram != null && !ofProgram.reads(other)) {
            ofProgram.add(other);
        }
    }

    @Substitute
    void implAddUses(Class<?> service) {
        if (Build.hasModules() && ofProgram != null && !ofProgram.uses(service)) {
            ofProgram.add(service);
        }
    }

    @Substitute
    boolean canUse(Class<?> service) {
        Objects.requireNonNull(service);
        return !Build.hasModules() || ofProgram == null || ofProgram.uses(service);
    }

    /** The original asks the descriptor, which is much to bring into an image. */
    @Substitute
    Module addUses(Class<?> service) {
        Objects.requireNonNull(service);
        Module caller = name == null ? null : Reflection.getCallerClass().getModule();
        if (caller != null && caller != (Object) this && !(Build.hasModules() && ofProgram != null && ofProgram.isAutomatic)) {
            throw new IllegalCallerException(caller + " != " + this);
        }
        implAddUses(service);
        return (Module) (Object) this;
    }

    @Substitute
    void implAddExportsOrOpens(
            String packageName, Module other, boolean opens, boolean tellsVirtualMachine) {
        if (implIsExportedOrOpen(packageName, other, opens)) {
            return;
        } else if (Build.hasModules() && ofProgram != null && !ofProgram.hasPackage(packageName)) {
            throw new IllegalArgumentException("package " + packageName + " not in contents");
        } else if (!Build.isOpen() && !Build.hasModules()) {
            throw Unsupported.error("changing what " + name + " exports");
        }
        Target_Module grantee = (Target_Module) (Object) other;
        synchronized (EVERYONE_MODULE) {
            grantee.grants = (grantee.grants == null ? "" : grantee.grants) + (opens ? "+ " : " ") + packageName + " ";
        }
    }

    @Substitute
    ModuleDescriptor getDescriptor() {
        if (name != null && parsed == null) {
            parsed =
                    Build.hasModules() && ofProgram != null
                            ? ofProgram.describe(declaration)
                            : ModuleDescriptor.read(ByteBuffer.wrap(declaration));
        }
        return parsed;
    }

    @Original("loadModuleInfoClass")
    private native Class<?> defineModuleInfo(InputStream in) throws IOException;

    /** Any call on an AnnotatedElement may lead here, which is too little to open an image for. */
    @Substitute
    private Class<?> loadModuleInfoClass(InputStream in) throws IOException {
        if (!Build.isOpen()) {
            throw Unsupported.error("the annotations of a module, unless it is open");
        }
        return defineModuleInfo(in);
    }

    @Substitute
    ModuleLayer getLayer() {
        return name == null ? null : ModuleLayer.boot();
    }

    @Substitute
    Set<String> getPackages() {
        if (name != null) {
            return getDescriptor().packages();
        }
        Module self = (Module) (Object) this;
        ClassLoader loader = self.getClassLoader();
        Set<String> names = new HashSet<>();
        for (Package each : loader == null ? new Package[0] : loader.getDefinedPackages()) {
            if (each.module() == self) {
                names.add(each.getName());
            }
        }
        return names;
    }

    /** Only the JDK's own libraries can be loaded, and they have that right. */
    @Since(25)
    @Substitute
    void ensureNativeAccess(Class<?> owner, String method, Class<?> caller, boolean isJni) {}
}

package java.lang;

import aotc.substitute.Inject;
import aotc.substitute.KeepOriginal;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.module.Configuration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** An image has the boot layer and the empty one, and can define no other. */
@TargetClass(ModuleLayer.class)
@Substitute
final class Target_ModuleLayer {
    private static final ModuleLayer EMPTY = (ModuleLayer) (Object) new Target_ModuleLayer();

    @Inject
    Target_ModuleLayer() {}

    private boolean isBoot() {
        return (Object) this == BootLayer.LAYER;
    }

    @Substitute
    static ModuleLayer boot() {
        return BootLayer.LAYER;
    }

    @Substitute
    static ModuleLayer empty() {
        return EMPTY;
    }

    @Substitute
    Configuration configuration() {
        return isBoot() ? BootLayer.configuration() : Configuration.empty();
    }

    @Substitute
    List<ModuleLayer> parents() {
        return isBoot() ? List.of(EMPTY) : List.of();
    }

    @Substitute
    Set<Module> modules() {
        return isBoot() ? BootLayer.all() : Set.of();
    }

    @Substitute
    Optional<Module> findModule(String name) {
        Objects.requireNonNull(name);
        return isBoot() ? BootLayer.find(name) : Optional.empty();
    }

    @KeepOriginal
    native ClassLoader findLoader(String name);

    @KeepOriginal
    @Override
    public native String toString();
}

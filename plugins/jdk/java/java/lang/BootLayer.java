package java.lang;

import aotc.jdk.Tree;
import aotc.jdk.Unsupported;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sun.net.www.ParseUtil;

/** The modules that the build has resolved. */
final class BootLayer {
    static final ModuleLayer LAYER = (ModuleLayer) (Object) new Target_ModuleLayer();

    /** The plugin sets it. */
    private static Module[] modules;

    private static Configuration configuration;

    private BootLayer() {}

    static synchronized Configuration configuration() {
        if (configuration == null) {
            List<String> roots = new ArrayList<>();
            for (Module module : modules) {
                roots.add(module.getName());
            }
            configuration =
                    Configuration.empty()
                            .resolveAndBind(new Finder(false), new Finder(true), roots);
        }
        return configuration;
    }

    static ModuleFinder systemFinder() {
        return new Finder(false);
    }

    /** Whether or not it is in the layer. */
    static Module anyNamed(String name) {
        int index = 0;
        while (!modules[index].getName().equals(name)) {
            index++;
        }
        return modules[index];
    }

    static Optional<Module> find(String name) {
        return configuration().findModule(name).map(BootLayer::moduleOf);
    }

    static Set<Module> all() {
        Set<Module> all = new HashSet<>();
        for (ResolvedModule resolved : configuration().modules()) {
            all.add(moduleOf(resolved));
        }
        return Collections.unmodifiableSet(all);
    }

    private static Module moduleOf(ResolvedModule resolved) {
        return ((Reference) resolved.reference()).module;
    }

    private static final class Finder implements ModuleFinder {
        private final Map<String, ModuleReference> references = new HashMap<>();

        Finder(boolean ofProgram) {
            for (Module module : modules) {
                if ((ProgramModule.of(module) != null) == ofProgram) {
                    references.put(module.getName(), new Reference(module));
                }
            }
        }

        @Override
        public Optional<ModuleReference> find(String name) {
            return Optional.ofNullable(references.get(name));
        }

        @Override
        public Set<ModuleReference> findAll() {
            return new HashSet<>(references.values());
        }
    }

    private static final class Reference extends ModuleReference {
        private final Module module;

        Reference(Module module) {
            super(module.getDescriptor(), locationOf(module));
            this.module = module;
        }

        private static URI locationOf(Module module) {
            ProgramModule own = ProgramModule.of(module);
            return URI.create(own == null ? "jrt:/" + module.getName() : "file://" + ParseUtil.encodePath(Tree.pathOfEntry(own.entry)));
        }

        @Override
        public ModuleReader open() {
            throw Unsupported.error("reading the files of the module " + module.getName());
        }
    }
}

package aotc.gradle;

import aotc.integration.Aotc;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Runs the command. */
@UntrackedTask(because = "aotc has a cache of its own, and knows more of its inputs")
public abstract class AotcTask extends DefaultTask {
    @Internal
    public abstract Property<AotcExtension> getSettings();

    @Internal
    public abstract DirectoryProperty getJdk();

    @Classpath
    public abstract ConfigurableFileCollection getClassPath();

    @Inject
    protected abstract ProjectLayout getLayout();

    final Aotc aotc() {
        AotcExtension settings = getSettings().get();
        return new Aotc(
                settings.getCommand().get(),
                getJdk().get().getAsFile(),
                getLayout().getProjectDirectory().getAsFile(),
                settings.getPlugins().get(),
                settings.getArguments().get(),
                getLogger()::lifecycle);
    }

    static List<File> listOf(FileCollection files) {
        return List.copyOf(files.getFiles());
    }

    /** Compiles the project's jar and its dependencies into a native executable. */
    @UntrackedTask(because = "see AotcTask")
    public abstract static class Image extends AotcTask {
        @TaskAction
        void build() throws IOException {
            AotcExtension settings = getSettings().get();
            List<String> program = Aotc.program(
                    listOf(getClassPath()), settings.getMainClass().getOrNull(), settings.getMainModule().getOrNull());
            aotc().buildImages(program, settings.getTargets().get(), listOf(settings.getProfiles()), settings.getImage().get().getAsFile());
        }
    }

    /** Runs the project's JUnit tests as a native executable. */
    @UntrackedTask(because = "see AotcTask")
    public abstract static class Test extends AotcTask {
        @Classpath
        public abstract ConfigurableFileCollection getTestClasses();

        @TaskAction
        void test() throws IOException {
            File folder = getLayout().getBuildDirectory().dir("aotc-tests").get().getAsFile();
            aotc().runTests(listOf(getClassPath()), listOf(getTestClasses()), folder);
        }
    }
}

package aotc.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Adds the task aotcImage to {@code assemble}, and aotcTest to {@code check}. */
public final class AotcPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        AotcExtension settings = addSettings(project);
        project.getTasks().withType(AotcTask.class).configureEach(task -> {
            JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
            task.getJdk().convention(toolchains.launcherFor(java.getToolchain()).map(jvm -> jvm.getMetadata().getInstallationPath()));
            task.getSettings().convention(settings);
        });
        addTasks(project, java.getSourceSets());
    }

    private static AotcExtension addSettings(Project project) {
        AotcExtension settings = project.getExtensions().create("aotc", AotcExtension.class);
        settings.getCommand().convention(project.getProviders().gradleProperty("aotc.command").orElse("aotc"));
        settings.getImage().convention(project.getLayout().getBuildDirectory().file("aotc/" + project.getName()));
        project.getPluginManager().withPlugin("application", unused -> {
            JavaApplication application = project.getExtensions().getByType(JavaApplication.class);
            settings.getMainClass().convention(application.getMainClass());
            settings.getMainModule().convention(application.getMainModule());
        });
        return settings;
    }

    private static void addTasks(Project project, SourceSetContainer sources) {
        project.getTasks().register("aotcImage", AotcTask.Image.class, task -> {
            task.setGroup("build");
            task.setDescription("Compiles the project into a native executable.");
            task.getClassPath().from(project.getTasks().named("jar"), project.getConfigurations().named("runtimeClasspath"));
        });
        project.getTasks().register("aotcTest", AotcTask.Test.class, task -> {
            SourceSet tests = sources.getByName("test");
            task.setGroup("verification");
            task.setDescription("Runs the JUnit tests as a native executable.");
            task.getClassPath().from(tests.getRuntimeClasspath());
            task.getTestClasses().from(tests.getOutput().getClassesDirs());
        });
        project.getTasks().named("assemble", task -> task.dependsOn("aotcImage"));
        project.getTasks().named("check", task -> task.dependsOn("aotcTest"));
    }
}

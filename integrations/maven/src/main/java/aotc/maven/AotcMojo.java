package aotc.maven;

import aotc.integration.Aotc;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Component;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** The settings that both goals have. */
abstract class AotcMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true)
    MavenSession session;

    @Component private ToolchainManager toolchains;

    /** The command, by its path or its name. */
    @Parameter(property = "aotc.command", defaultValue = "aotc")
    private String command;

    /** Each is NAME[,key=value]..., as for --plugin. */
    @Parameter private List<String> plugins = new ArrayList<>();

    /** More options for the command. */
    @Parameter(property = "aotc.arguments")
    private List<String> arguments = new ArrayList<>();

    @Parameter(property = "aotc.skip")
    private boolean skip;

    abstract void execute(Aotc aotc) throws IOException, DependencyResolutionRequiredException;

    @Override
    public final void execute() throws MojoFailureException {
        if (skip || project.getPackaging().equals("pom")) {
            return;
        }
        try {
            execute(new Aotc(command, jdk(), project.getBasedir(), plugins, arguments, getLog()::info));
        } catch (IOException | DependencyResolutionRequiredException failure) {
            throw new MojoFailureException(failure.getMessage(), failure);
        }
    }

    private File jdk() {
        Toolchain toolchain = toolchains.getToolchainFromBuildContext("jdk", session);
        return toolchain == null
                ? new File(System.getProperty("java.home"))
                : new File(toolchain.findTool("java")).getParentFile().getParentFile();
    }

    static List<File> filesOf(List<String> paths) {
        return new ArrayList<>(paths.stream().map(File::new).toList());
    }
}

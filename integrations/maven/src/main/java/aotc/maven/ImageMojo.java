package aotc.maven;

import aotc.integration.Aotc;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the project's jar and its dependencies into a native executable. */
@Mojo(name = "image", defaultPhase = LifecyclePhase.PACKAGE, requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class ImageMojo extends AotcMojo {
    /** By default, the Main-Class of the jar's manifest. */
    @Parameter(property = "aotc.mainClass", defaultValue = "${exec.mainClass}")
    private String mainClass;

    /** With this, the jars are on the module path. */
    @Parameter private String mainModule;

    @Parameter(defaultValue = "${project.build.directory}/${project.artifactId}")
    private File image;

    /** The CPUs to build for, each into a file of its own. By default, only this machine's. */
    @Parameter(property = "aotc.targets")
    private List<String> targets = new ArrayList<>();

    /** The profiles for --pgo. */
    @Parameter private List<File> profiles = new ArrayList<>();

    @Override
    void execute(Aotc aotc) throws IOException, DependencyResolutionRequiredException {
        File jar = project.getArtifact().getFile();
        if (jar == null || !jar.isFile()) {
            throw new IOException("The project has no jar yet; run mvn package");
        }
        List<File> classPath = filesOf(project.getRuntimeClasspathElements());
        classPath.remove(new File(project.getBuild().getOutputDirectory()));
        classPath.add(0, jar);
        aotc.buildImages(Aotc.program(classPath, mainClass, mainModule), targets, profiles, image);
    }
}

package aotc.maven;

import aotc.integration.Aotc;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.Component;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Runs the project's JUnit tests as a native executable. */
@Mojo(name = "test", defaultPhase = LifecyclePhase.TEST, requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class TestMojo extends AotcMojo {
    private static final String PLATFORM = "org.junit.platform:junit-platform-";

    @Component private RepositorySystem repositories;

    @Parameter(property = "skipTests")
    private boolean skipTests;

    @Parameter(property = "maven.test.skip")
    private boolean hasNoTests;

    @Override
    void execute(Aotc aotc) throws IOException, DependencyResolutionRequiredException {
        File tests = new File(project.getBuild().getTestOutputDirectory());
        if (skipTests || hasNoTests || !tests.isDirectory()) {
            return;
        }
        List<File> classPath = filesOf(project.getTestClasspathElements());
        if (!project.getArtifactMap().containsKey(PLATFORM + "launcher")) {
            classPath.add(launcher());
        }
        aotc.runTests(classPath, List.of(tests), new File(project.getBuild().getDirectory(), "aotc-tests"));
    }

    /** Projects leave it to Surefire. It must be of the engine's version. */
    private File launcher() throws IOException {
        Artifact engine = project.getArtifactMap().get(PLATFORM + "engine");
        if (engine == null) {
            throw new IOException("The tests have no JUnit engine; depend on junit-jupiter, or for JUnit 4 on junit-vintage-engine");
        }
        ArtifactRequest request = new ArtifactRequest(
                new DefaultArtifact(PLATFORM + "launcher:" + engine.getVersion()), project.getRemoteProjectRepositories(), null);
        try {
            return repositories.resolveArtifact(session.getRepositorySession(), request).getArtifact().getFile();
        } catch (ArtifactResolutionException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }
}

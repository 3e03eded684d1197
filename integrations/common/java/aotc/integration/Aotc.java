package aotc.integration;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** What the Maven and Gradle plugins share: turns a project's settings into runs of the command. */
public final class Aotc {
    private static final String TEST_RUNNER = "AotcTests";

    private final String command;
    private final File jdk;
    private final File directory;
    private final List<String> plugins;
    private final List<String> arguments;
    private final Consumer<String> log;

    /** It is no record, since Maven's plugin tools cannot parse one. */
    public Aotc(String command, File jdk, File directory, List<String> plugins, List<String> arguments, Consumer<String> log) {
        this.command = command;
        this.jdk = jdk;
        this.directory = directory;
        this.plugins = plugins;
        this.arguments = arguments;
        this.log = log;
    }

    /** The options that name a program. Its own jar is first on the path. The class and the module may be null. */
    public static List<String> program(List<File> path, String mainClass, String mainModule) throws IOException {
        Attributes manifest;
        try (JarFile jar = new JarFile(path.get(0))) {
            manifest = jar.getManifest() == null ? new Attributes() : jar.getManifest().getMainAttributes();
        }
        String main = mainClass != null ? mainClass : manifest.getValue("Main-Class");
        if (manifest.getValue("Start-Class") != null) {
            return List.of("-jar", path.get(0).toString()); // it holds its own class path
        } else if (mainModule != null) {
            return List.of("-p", join(path), "-m", mainModule + (main == null ? "" : "/" + main));
        }
        return main == null ? List.of("-cp", join(path)) : List.of("-cp", join(path), main);
    }

    /** With targets, it builds one for each, whose name ends in the target's. */
    public void buildImages(List<String> program, List<String> targets, List<File> profiles, File image) throws IOException {
        for (String target : targets.isEmpty() ? List.of("") : targets) {
            List<String> words = new ArrayList<>(program);
            if (!target.isEmpty()) {
                words.add("--target=" + target);
            }
            profiles.forEach(profile -> words.add("--pgo=" + profile));
            plugins.forEach(plugin -> words.add("--plugin=" + plugin.replace("{target}", target)));
            build(words, target.isEmpty() ? image.toPath() : Path.of(image + "-" + target));
        }
    }

    /** Builds the classes of those folders as an image, and runs their JUnit tests in it. */
    public void runTests(List<File> classPath, List<File> testFolders, File workFolder) throws IOException {
        List<String> classes = classesIn(testFolders);
        if (classes.isEmpty()) {
            log.accept("There are no tests.");
            return;
        }
        Path folder = Files.createDirectories(workFolder.toPath());
        Path runner = folder.resolve(TEST_RUNNER + ".java");
        try (InputStream source = Aotc.class.getResourceAsStream(TEST_RUNNER + ".java")) {
            Files.copy(source, runner, StandardCopyOption.REPLACE_EXISTING);
        }
        List<String> words = new ArrayList<>(List.of("-O0", "-ea", "-cp", join(classPath), runner.toString()));
        classes.forEach(name -> words.add("--preserve=" + name));
        plugins.stream().filter(plugin -> !plugin.matches("(oci|sbom),.*")).forEach(plugin -> words.add("--plugin=" + plugin));
        build(words, folder.resolve("tests"));
        Path list = Files.write(folder.resolve("classes.txt"), classes.stream().filter(name -> !name.contains("$")).toList());
        run(List.of(folder.resolve("tests").toString(), list.toString()), "There are failing tests in the image");
    }

    private static List<String> classesIn(List<File> folders) throws IOException {
        List<String> names = new ArrayList<>();
        for (File folder : folders.stream().filter(File::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder.toPath())) {
                files.map(file -> folder.toPath().relativize(file).toString())
                        .filter(file -> file.endsWith(".class") && !file.contains("-"))
                        .sorted()
                        .forEach(file -> names.add(file.substring(0, file.lastIndexOf('.')).replace('/', '.')));
            }
        }
        return names;
    }

    private static String join(List<File> files) throws IOException {
        for (File file : files) {
            if (file.toString().contains(":")) {
                throw new IOException(file + ": a class path cannot have a name with a colon; move it");
            }
        }
        return String.join(":", files.stream().map(File::toString).toList());
    }

    /** The words go into a file beside the image, since a class path can be too long for a command. */
    private void build(List<String> words, Path image) throws IOException {
        words.addAll(List.of("--jdk=" + jdk, "-o", image.toString()));
        Files.createDirectories(image.getParent());
        Path file = Files.write(Path.of(image + ".args"), words.stream().map(Aotc::quote).toList());
        List<String> line = new ArrayList<>(List.of(command, "@" + file));
        line.addAll(arguments);
        run(line, "aotc could not build " + image);
    }

    private static String quote(String word) {
        return '"' + word.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n").replace("\r", "\\r") + '"';
    }

    private void run(List<String> line, String complaint) throws IOException {
        Process process = new ProcessBuilder(line).directory(directory).redirectErrorStream(true).start();
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader()) {
            output.lines().forEach(log);
            if (process.waitFor() != 0) {
                throw new IOException(complaint + "; see the lines above");
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IOException(cancelled);
        } finally {
            process.destroy();
        }
    }
}

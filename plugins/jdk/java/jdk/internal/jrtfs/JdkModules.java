package jdk.internal.jrtfs;

import aotc.jdk.Unsupported;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.internal.jimage.ImageReader;

/** The classes of an installed JDK, as data. Tools such as javac read them through jrt:/. */
final class JdkModules extends SystemImage {
    private final ImageReader reader;

    JdkModules(String home) throws IOException {
        Path file = Path.of(home, "lib", "modules");
        if (!Files.isRegularFile(file)) {
            throw Unsupported.error(
                    "jrt:/ without a JDK, and "
                            + home
                            + " is none; run it with AOTC_OPTS=-Djava.home=JDK");
        }
        reader = ImageReader.open(file);
        reader.getRootDirectory();
    }

    @Override
    ImageReader.Node findNode(String path) throws IOException {
        return reader.findNode(path);
    }

    @Override
    byte[] getResource(ImageReader.Node node) throws IOException {
        return reader.getResource(node);
    }

    @Override
    void close() throws IOException {
        reader.close();
    }
}

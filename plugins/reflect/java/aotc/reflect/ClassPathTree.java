package aotc.reflect;

import aotc.jdk.ClassPath;
import aotc.jdk.Tree;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import sun.net.www.ParseUtil;

/** The class path's part of the image's tree. */
final class ClassPathTree extends Tree {
    private record Jar(int entry) implements Node {
        @Override
        public boolean isFolder() {
            return false;
        }

        @Override
        public byte[] contents() {
            return Archives.whole(entry);
        }

        @Override
        public List<String> names() {
            return null;
        }
    }

    private ClassPathTree() {}

    @Override
    protected Node find(int entry, String name) {
        if (ClassPath.isDirectory(entry)) {
            return Resources.ofEntry(entry, name);
        }
        return name.isEmpty() ? new Jar(entry) : null;
    }

    @Override
    protected URLConnection connect(URL url) throws IOException {
        String path = url.getPath();
        int slash = path.indexOf('/', 1);
        if (url.getProtocol().equals("jrt") && slash > 0) {
            return new ModuleConnection(
                    url, Resources.ofModule(path.substring(1, slash), ParseUtil.decode(path.substring(slash + 1))));
        }
        int separator = url.getProtocol().equals("jar") && path.startsWith("file:") ? path.indexOf("!/") : -1;
        String jar = separator < 0 ? "" : Tree.withoutDots(ParseUtil.decode(path.substring("file:".length(), separator)));
        for (int entry = 0; Tree.has(jar) && entry < ClassPath.entryNames().length; entry++) {
            if (jar.equals(Tree.pathOfEntry(entry))) {
                return new JarConnection(url, entry);
            }
        }
        return null;
    }
}

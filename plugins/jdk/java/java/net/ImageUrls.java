package java.net;

import aotc.jdk.ClassPath;
import aotc.jdk.Tree;
import sun.net.www.ParseUtil;

/** Makes the URLs of what is in the image's {@link Tree}, and in its modules. */
public final class ImageUrls {
    private static final URLStreamHandler FILES = new sun.net.www.protocol.file.Handler();
    static final URLStreamHandler JARS = new JarHandler();
    static final URLStreamHandler MODULES = new UnconnectedHandler(-1);

    private ImageUrls() {}

    private static String encode(String path) {
        return ParseUtil.encodePath(path, false);
    }

    private static URL make(String protocol, String path, URLStreamHandler handler) {
        return (URL) (Object) new Target_URL(protocol, handler, path);
    }

    public static URL ofEntry(int entry) {
        return make("file", encode(Tree.pathOfEntry(entry)), FILES);
    }

    /** What the path of a jar's URL starts with. */
    public static String prefixInJar(int entry) {
        return "file:" + encode(Tree.pathOfEntry(entry)) + "!/";
    }

    public static URL ofFile(int entry, String name) {
        return ClassPath.isDirectory(entry)
                ? make("file", encode(Tree.pathOfEntry(entry) + name), FILES)
                : make("jar", prefixInJar(entry) + encode(name), JARS);
    }

    public static URL ofModule(String module, String name) {
        return make("jrt", "/" + module + "/" + encode(name), MODULES);
    }
}

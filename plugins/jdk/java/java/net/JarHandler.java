package java.net;

import aotc.jdk.Tree;
import java.io.IOException;

/** Reads the image's own jars without opening them as archives. */
final class JarHandler extends sun.net.www.protocol.jar.Handler {
    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        URLConnection own = Tree.ownConnection(url);
        return own != null ? own : ConnectingHandlers.openJar(this, url);
    }

    URLConnection openArchive(URL url) throws IOException {
        return super.openConnection(url);
    }
}

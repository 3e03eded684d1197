package java.security;

import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import sun.net.www.ParseUtil;
import sun.security.util.PropertyExpander;

/** Reads security properties only from files, so that a digest reaches no URL. */
@TargetClass(Security.class)
final class Target_Security {
    private static final String FILE_SCHEME = "file:";

    @Alias private static Properties props;

    /** Loads the JDK's file if there is one, and else the place that the user named, if any. */
    @Substitute
    private static boolean loadProps(File own, String place, boolean replacesAll) {
        if (own == null && place == null) {
            return false;
        }
        try (InputStream in = new FileInputStream(own != null ? own : fileAt(place))) {
            props = replacesAll ? new Properties() : props;
            props.load(in);
            return true;
        } catch (IOException | PropertyExpander.ExpandException unreadable) {
            return false;
        }
    }

    private static File fileAt(String place) throws PropertyExpander.ExpandException {
        String name = PropertyExpander.expand(place);
        if (name.startsWith(FILE_SCHEME)) {
            return new File(ParseUtil.decode(name.substring(FILE_SCHEME.length())));
        }
        if (name.contains(":/") && !new File(name).exists()) {
            throw Unsupported.error("java.security.properties that are not in a file");
        }
        return new File(name);
    }
}

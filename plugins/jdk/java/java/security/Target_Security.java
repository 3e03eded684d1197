package java.security;

import aotc.jdk.Embedded;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.ByteArrayInputStream;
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
    private static final String MAY_OVERRIDE = "security.overridePropertiesFile";

    @Alias private static Properties props;

    /** Loads the JDK's file, and then the one that the user names, which "=" puts in its place. */
    @Substitute
    private static void initialize() {
        props = new Properties();
        try {
            props.load(new ByteArrayInputStream(Embedded.find("/conf/security/java.security")));
        } catch (IOException impossible) {
            throw new InternalError(impossible);
        }
        String place = System.getProperty("java.security.properties");
        if (place != null && "true".equalsIgnoreCase(props.getProperty(MAY_OVERRIDE))) {
            boolean replacesAll = place.startsWith("=");
            override(place.substring(replacesAll ? 1 : 0), replacesAll);
        }
    }

    private static void override(String place, boolean replacesAll) {
        try (InputStream in = new FileInputStream(fileAt(place))) {
            props = replacesAll ? new Properties() : props;
            props.load(in);
        } catch (IOException | PropertyExpander.ExpandException unreadable) {
            // As on java, the JDK's own properties then stand.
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

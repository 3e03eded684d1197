package aotc.reflect;

import java.security.Security;

/** The plugin makes one only in an image that has the security properties for other reasons. */
final class SecurityProperties {
    private SecurityProperties() {}

    String get(String key) {
        return Security.getProperty(key);
    }
}

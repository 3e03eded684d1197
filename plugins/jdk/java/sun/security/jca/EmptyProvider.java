package sun.security.jca;

import aotc.jdk.Unsupported;
import java.security.Provider;
import sun.security.util.SecurityConstants;

/** Holds the place of a provider whose services are not in the image. */
final class EmptyProvider extends Provider {
    private static final long serialVersionUID = 1;

    EmptyProvider(String name) {
        super(name, SecurityConstants.PROVIDER_VER, "its services are not in this image");
    }

    @Override
    public Provider configure(String configuration) {
        throw Unsupported.error("the provider " + getName());
    }
}

package sun.util.locale.provider;

import aotc.jdk.Embedded;
import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Takes the tables of break iterators from the image. */
@TargetClass(LocaleResources.class)
final class Target_LocaleResources {
    /** The JDK's trace of its own lookups, which would make the class wait for the properties. */
    @Redirect("sun.security.action.GetPropertyAction.privilegedGetProperty")
    static final String TRACE = "false";

    @Substitute
    byte[] getBreakIteratorResources(String key) {
        String file = (String) getBreakIteratorInfo(key);
        byte[] table = Embedded.find("sun/text/resources/" + file);
        if (table == null) {
            throw Unsupported.error("the break iterator's table " + file);
        }
        return table;
    }

    @Alias
    native Object getBreakIteratorInfo(String key);
}

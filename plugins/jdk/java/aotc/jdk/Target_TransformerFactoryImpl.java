package aotc.jdk;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;

/** XSLTC compiles a stylesheet to classes. The identity transformation needs none. */
@TargetClass(className = "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl")
final class Target_TransformerFactoryImpl {
    @Substitute
    Templates newTemplates(Source stylesheet) {
        throw Unsupported.error(
                "the JDK's XSLT processor, which defines classes at run time; put one that"
                        + " interprets stylesheets on the class path");
    }
}

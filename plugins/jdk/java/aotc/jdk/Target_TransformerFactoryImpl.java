package aotc.jdk;

import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;

/** XSLTC compiles a stylesheet to classes. The identity transformation needs none. */
@TargetClass(className = "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl")
final class Target_TransformerFactoryImpl {
    @Substitute
    Templates newTemplates(Source stylesheet) {
        if (!Build.isOpen()) {
            throw Definitions.refusal("the classes of a stylesheet");
        }
        return compile(stylesheet);
    }

    @Original("newTemplates")
    private native Templates compile(Source stylesheet);
}

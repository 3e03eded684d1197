import java.io.StringReader;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Validates against a schema by way of properties alone, which the build cannot see. */
public class Dormant {
    static final String PROPERTIES = "http://java.sun.com/xml/jaxp/properties/";
    static final String LANGUAGE = "http://www.w3.org/2001/XMLSchema";

    static InputSource source(String text) {
        return new InputSource(new StringReader(text));
    }

    public static void main(String[] arguments) throws Exception {
        SAXParserFactory factory = SAXParserFactory.newInstance();
        factory.setNamespaceAware(true);
        factory.setValidating(true);
        for (String count : new String[] {"12", "twelve"}) {
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(PROPERTIES + "schemaLanguage", LANGUAGE);
            parser.setProperty(PROPERTIES + "schemaSource",
                    source("<schema xmlns='" + LANGUAGE + "'><element name='count' type='int'/></schema>"));
            parser.parse(source("<count>" + count + "</count>"), new DefaultHandler() {
                @Override
                public void error(SAXParseException fault) {
                    System.out.println(fault.getMessage());
                }
            });
            System.out.println(count + " is read");
        }
    }
}

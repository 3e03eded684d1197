import java.io.*;
import java.util.*;
import javax.xml.XMLConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.parsers.*;
import javax.xml.stream.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.*;
import javax.xml.transform.stream.*;
import javax.xml.validation.*;
import javax.xml.xpath.*;
import org.w3c.dom.*;
import org.w3c.dom.bootstrap.DOMImplementationRegistry;
import org.w3c.dom.ls.DOMImplementationLS;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

/** Each of the interfaces of java.xml. */
public class Xml {
    static final String TEXT = """
            <?xml version="1.0"?><!DOCTYPE shop [<!ENTITY tea "th&#233;"><!ATTLIST item id ID #IMPLIED>]>
            <shop><item id="a" price="2.5">&tea;</item><!-- note --><item id="b" price="x"><![CDATA[<>]]></item></shop>""";
    static final String SCHEMA = """
            <schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="shop"><complexType><sequence>
            <element name="item" maxOccurs="9"><complexType mixed="true"><attribute name="price" type="decimal"/>
            <attribute name="id"><simpleType><restriction base="string"><pattern value="\\p{Lu}|a"/></restriction></simpleType>
            </attribute></complexType></element></sequence></complexType></element></schema>""";

    static class Printer extends DefaultHandler {
        @Override
        public void startElement(String space, String local, String name, Attributes attributes) {
            System.out.println(name + " " + attributes.getValue("price"));
        }

        @Override
        public void error(SAXParseException problem) {
            System.out.println(problem.getLineNumber() + ": " + problem.getMessage());
        }
    }

    static StreamSource source(String text) {
        return new StreamSource(new StringReader(text));
    }

    static Document parsers() throws Exception {
        SAXParserFactory.newInstance().newSAXParser().parse(new InputSource(new StringReader(TEXT)), new Printer());
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setNamespaceAware(true);
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        try {
            factory.newDocumentBuilder().parse(new ByteArrayInputStream("<a><b></a>".getBytes("UTF-16")));
        } catch (SAXException e) {
            System.out.println(e);
        }
        Document document = factory.newDocumentBuilder().parse(new ByteArrayInputStream(TEXT.getBytes()));
        try {
            document.createElement("no name");
        } catch (DOMException e) {
            System.out.println(e);
        }
        return document;
    }

    static void streams() throws Exception {
        StringWriter text = new StringWriter();
        XMLEventWriter writer = XMLOutputFactory.newInstance().createXMLEventWriter(text);
        writer.add(XMLInputFactory.newInstance().createXMLEventReader(new StringReader(TEXT)));
        writer.add(XMLEventFactory.newInstance().createComment("end"));
        writer.close();
        System.out.println(text.toString().replace("\u00e9", "e"));
    }

    static void paths(Document document) throws Exception {
        XPath path = XPathFactory.newInstance().newXPath();
        for (String each : List.of("count(//item)", "sum(id('a')/@price) * 2", "string-length(normalize-space(/shop/item[1]))",
                "concat(name(/*), substring(//item[last()], 2), round(2.5))", "//comment()", "//item[", "absent()")) {
            try {
                System.out.println(path.evaluate(each, document));
            } catch (XPathExpressionException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    static void writers(Document document) throws Exception {
        for (String method : List.of("xml", "html", "text")) {
            Transformer copier = TransformerFactory.newInstance().newTransformer();
            copier.setOutputProperty(OutputKeys.METHOD, method);
            copier.setOutputProperty(OutputKeys.INDENT, "yes");
            copier.setOutputProperty(OutputKeys.ENCODING, "ISO-8859-1");
            copier.transform(method.equals("xml") ? new DOMSource(document) : source(TEXT), new StreamResult(System.out));
        }
        var saver = (DOMImplementationLS) DOMImplementationRegistry.newInstance().getDOMImplementation("LS");
        System.out.println(saver.createLSSerializer().writeToString(document.getElementById("b")));
        Properties properties = new Properties();
        properties.setProperty("key", "value");
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        properties.storeToXML(stored, null);
        properties.loadFromXML(new ByteArrayInputStream(stored.toByteArray()));
        System.out.println(properties);
    }

    static void run() throws Exception {
        Document document = parsers();
        streams();
        paths(document);
        writers(document);
        Validator validator = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI).newSchema(source(SCHEMA)).newValidator();
        validator.setErrorHandler(new Printer());
        validator.validate(source(TEXT));
        System.out.println(DatatypeFactory.newInstance().newXMLGregorianCalendar("2020-02-29T01:02:03Z").normalize());
    }
}

import java.io.StringReader;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.xml.sax.InputSource;

/** Each errand needs another part of the JDK, and a training sees only one. */
public class Errands {
    static int count() {
        int primes = 0;
        for (int number = 2; number < 2000; number++) {
            int divisor = 2;
            while (number % divisor != 0) {
                divisor++;
            }
            primes += divisor == number ? 1 : 0;
        }
        return primes;
    }

    static String date() {
        return LocalDate.parse("2020-02-29").plusYears(1).format(DateTimeFormatter.ofPattern("EEEE d MMMM", Locale.FRANCE)).replace('\u00e9', 'e');
    }

    static boolean sign() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        KeyPair pair = generator.generateKeyPair();
        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(pair.getPrivate());
        byte[] signed = signature.sign();
        signature.initVerify(pair.getPublic());
        return signature.verify(signed);
    }

    static String parse() throws Exception {
        InputSource source = new InputSource(new StringReader("<list><item>one &amp; two</item></list>"));
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(source).getDocumentElement().getTextContent();
    }

    public static void main(String[] arguments) throws Exception {
        Object result = switch (arguments[0]) {
            case "count" -> count();
            case "date" -> date();
            case "sign" -> sign();
            default -> parse();
        };
        System.out.println(result);
    }
}

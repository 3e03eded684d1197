import java.nio.charset.Charset;
import java.nio.file.spi.FileSystemProvider;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.Security;
import java.text.NumberFormat;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import javax.net.ssl.SSLContext;

/** Uses the parts of java.base that other modules add to. */
public class Limited {
    public static void main(String[] arguments) throws Exception {
        System.out.println(ModuleLayer.boot().modules());
        System.out.println(Charset.isSupported("IBM037") + " " + Charset.availableCharsets().size());
        System.out.println(NumberFormat.getInstance(Locale.GERMANY).format(1234.5));
        System.out.println(DateTimeFormatter.ofPattern("EEEE MMMM zzzz", Locale.US).format(ZonedDateTime.parse("2020-01-02T03:04Z[Europe/Paris]")));
        System.out.println(MessageDigest.getInstance("SHA-256").digest().length + " " + new SecureRandom().nextInt(1));
        System.out.println(Arrays.stream(Security.getProviders()).map(provider -> provider.getName()).toList());
        System.out.println(SSLContext.getDefault().getProtocol());
        System.out.println(FileSystemProvider.installedProviders().stream().anyMatch(provider -> provider.getScheme().equals("jar")));
        System.out.println(System.getLogger("limited").isLoggable(System.Logger.Level.INFO));
        try {
            Class.forName("java.sql.Date");
        } catch (ClassNotFoundException absent) {
            System.out.println(absent);
        }
    }
}

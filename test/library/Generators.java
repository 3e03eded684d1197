import java.security.DrbgParameters;
import java.security.SecureRandom;
import java.util.HexFormat;
import sun.security.provider.EntropySource;
import sun.security.provider.MoreDrbgParameters;

/** Prints what each of DRBG's mechanisms makes of a fixed seed. */
public class Generators {
    static void show(String mechanism, String algorithm) throws Exception {
        EntropySource zeros = (entropy, shortest, longest, resists) -> new byte[shortest];
        var wishes = DrbgParameters.instantiation(-1, DrbgParameters.Capability.NONE, null);
        var all = new MoreDrbgParameters(zeros, mechanism, algorithm, new byte[16], true, wishes);
        byte[] bytes = new byte[40];
        SecureRandom random = SecureRandom.getInstance("DRBG", all);
        random.nextBytes(bytes);
        System.out.println(random + " " + HexFormat.of().formatHex(bytes));
    }

    public static void main(String[] arguments) throws Exception {
        for (String size : "224 256 384 512 512/224 512/256".split(" ")) {
            show("HMAC_DRBG", "SHA-" + size);
        }
        for (String size : "128 192 256".split(" ")) {
            show("CTR_DRBG", "AES-" + size);
        }
    }
}

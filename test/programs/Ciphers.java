// Only with: -O0
// Also on an old CPU: Nehalem
// Also on other targets: -O0

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The digests and ciphers that a CPU may have instructions for, at seeded lengths and in uneven parts. */
public class Ciphers {
    public static void main(String[] arguments) throws Exception {
        Random random = new Random(1);
        MessageDigest all = MessageDigest.getInstance("MD5");
        for (int run = 0; run < 120; run++) {
            byte[] text = new byte[random.nextInt(700)];
            byte[] key = new byte[16 + run % 3 * 8];
            byte[] start = new byte[16];
            random.nextBytes(text);
            random.nextBytes(key);
            random.nextBytes(start);
            Arrays.fill(start, random.nextInt(16), 15, (byte) -1); // so that the counter carries
            for (String name : new String[] {"SHA-1", "SHA-224", "SHA-256"}) {
                all.update(MessageDigest.getInstance(name).digest(text));
            }
            for (String mode : "CBC/PKCS5Padding CTR/NoPadding GCM/NoPadding".split(" ")) {
                Cipher cipher = Cipher.getInstance("AES/" + mode);
                var parameters =
                        mode.startsWith("GCM")
                                ? new GCMParameterSpec(128, start)
                                : new IvParameterSpec(start);
                cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), parameters);
                byte[] secret = new byte[cipher.getOutputSize(text.length)];
                int cut = random.nextInt(text.length + 1);
                int written = cipher.update(text, 0, cut, secret);
                cipher.doFinal(text, cut, text.length - cut, secret, written);
                cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), parameters);
                all.update(secret);
                all.update(cipher.doFinal(secret));
            }
        }
        System.out.println(HexFormat.of().formatHex(all.digest()));
    }
}

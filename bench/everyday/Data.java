import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encodings, buffers, files, compression and cryptography. */
final class Data {
    private static final byte[] PAGE = "A line of an ordinary page, number 12345.\n".repeat(100).getBytes(UTF_8);
    private static final byte[] TOKEN = "user:a-short-secret".getBytes(UTF_8);

    private Data() {}

    static void addAll() throws IOException, GeneralSecurityException {
        addEncodings();
        addStreams();
        addCryptography();
    }

    private static void addEncodings() {
        byte[] encoded = Base64.getEncoder().encode(PAGE);
        ByteBuffer heap = ByteBuffer.wrap(PAGE);
        ByteBuffer direct = ByteBuffer.allocateDirect(PAGE.length).put(PAGE);
        Everyday.add("Base64: encode, short", i -> Everyday.keep(Base64.getEncoder().encodeToString(TOKEN)));
        Everyday.add("Base64: encode, long", i -> Everyday.keep(Base64.getEncoder().encode(PAGE)));
        Everyday.add("Base64: decode, long", i -> Everyday.keep(Base64.getDecoder().decode(encoded)));
        Everyday.add("URI.create", i -> URI.create("https://example.org/items/4711?sort=name").getPath().length());
        Everyday.add("URLEncoder", i -> URLEncoder.encode("fish & chips, 2 times", UTF_8).length());
        Everyday.add("ByteBuffer: getInt, on the heap", i -> sumOfInts(heap));
        Everyday.add("ByteBuffer: getInt, direct", i -> sumOfInts(direct));
    }

    private static void addStreams() throws IOException {
        byte[] zipped = zip();
        Path file = Files.write(Files.createTempFile("everyday", null), PAGE);
        file.toFile().deleteOnExit();
        Everyday.add("BufferedReader: lines", i ->
                new BufferedReader(new InputStreamReader(new ByteArrayInputStream(PAGE), UTF_8)).lines().count());
        Everyday.add("DataOutputStream", i -> writeRecords());
        Everyday.add("Path.resolve and normalize", i -> Path.of("/srv/app").resolve("../data/a.txt").normalize().getNameCount());
        Everyday.add("Files.readAllBytes", i -> Files.readAllBytes(file).length);
        Everyday.add("gzip", i -> Everyday.keep(zip()));
        Everyday.add("gunzip", i -> {
            try (GZIPInputStream input = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
                return input.readAllBytes().length;
            }
        });
        Everyday.add("CRC32", i -> {
            CRC32 sum = new CRC32();
            sum.update(PAGE);
            return sum.getValue();
        });
    }

    private static void addCryptography() throws GeneralSecurityException {
        MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
        MessageDigest sha512 = MessageDigest.getInstance("SHA-512");
        MessageDigest md5 = MessageDigest.getInstance("MD5");
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(TOKEN, "HmacSHA256"));
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        SecretKeySpec key = new SecretKeySpec(PAGE, 0, 16, "AES");
        ByteBuffer nonce = ByteBuffer.allocate(12);
        Everyday.add("SHA-256", i -> sha256.digest(PAGE)[0]);
        Everyday.add("SHA-512", i -> sha512.digest(PAGE)[0]);
        Everyday.add("MD5", i -> md5.digest(PAGE)[0]);
        Everyday.add("HMAC, short", i -> mac.doFinal(TOKEN)[0]);
        Everyday.add("AES-GCM", i -> {
            nonce.putLong(0, nonce.getLong(0) + 1);
            cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, nonce.array()));
            return cipher.doFinal(PAGE)[0];
        });
    }

    private static long sumOfInts(ByteBuffer buffer) {
        long sum = 0;
        for (buffer.clear(); buffer.remaining() >= Integer.BYTES; ) {
            sum += buffer.getInt();
        }
        return sum;
    }

    private static int writeRecords() throws IOException {
        DataOutputStream output = new DataOutputStream(new ByteArrayOutputStream());
        for (int i = 0; i < 16; i++) {
            output.writeLong(i);
            output.writeUTF("a record");
        }
        return output.size();
    }

    private static byte[] zip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream output = new GZIPOutputStream(bytes)) {
            output.write(PAGE);
        }
        return bytes.toByteArray();
    }
}

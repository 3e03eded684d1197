// Since: 25
// Only with: -O0

import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import javax.crypto.KDF;
import javax.crypto.KEM;
import javax.crypto.spec.HKDFParameterSpec;

/** What the library has gained since 17. */
public class NewerLibrary {
    static void encapsulate(String algorithm, String kindOfKey) throws Exception {
        KeyPair keys = KeyPairGenerator.getInstance(kindOfKey).generateKeyPair();
        KEM mechanism = KEM.getInstance(algorithm);
        KEM.Encapsulated sent = mechanism.newEncapsulator(keys.getPublic()).encapsulate();
        var received = mechanism.newDecapsulator(keys.getPrivate()).decapsulate(sent.encapsulation());
        IO.println(algorithm + " " + sent.encapsulation().length + " " + sent.key().equals(received));
    }

    static void sign() throws Exception {
        KeyPair keys = KeyPairGenerator.getInstance("ML-DSA-44").generateKeyPair();
        Signature signature = Signature.getInstance("ML-DSA");
        signature.initSign(keys.getPrivate());
        signature.update(new byte[9]);
        byte[] signed = signature.sign();
        signature.initVerify(keys.getPublic());
        signature.update(new byte[9]);
        IO.println(signed.length + " " + signature.verify(signed));
    }

    public static void main(String[] arguments) throws Exception {
        encapsulate("ML-KEM", "ML-KEM-512");
        encapsulate("DHKEM", "X25519");
        sign();
        var derivation = HKDFParameterSpec.ofExtract().addIKM(new byte[5]).thenExpand(null, 8);
        IO.println(HexFormat.of().formatHex(KDF.getInstance("HKDF-SHA384").deriveData(derivation)));

        var lengths = new LinkedHashMap<String, Integer>();
        Stream.of(arguments).forEach(word -> lengths.putFirst(word, word.length()));
        IO.println(lengths.reversed().values().stream().gather(Gatherers.windowSliding(2)).toList());

        byte[] file = ClassFile.of().build(ClassDesc.of("Made"), made -> made.withMethodBody(
                "run", ConstantDescs.MTD_void, ClassFile.ACC_STATIC, code -> code.return_()));
        for (MethodModel method : ClassFile.of().parse(file).methods()) {
            IO.println(method.methodName() + " " + method.code().get().elementList());
        }
    }
}

import aotc.jdk.Redirect;
import aotc.substitute.*;
import java.util.Base64;

/** The Java side of misfit.c. */
@TargetClass(Base64.Encoder.class)
final class Misfit {
    @Alias int goneField;
    @Alias int unusedField;

    @Alias
    native int goneMethod();

    @Alias
    native int unusedMethod();

    @Substitute
    void renamed() {}

    @Native
    void removedNative() {}

    @Substitute
    @IfDeclared("optional")
    void optional() {}

    @Redirect("java.lang.Math.sin")
    static final double NEVER_CALLED = 0;

    @Substitute
    String encodeToString(byte[] bytes) {
        return String.valueOf(bytes.length > 0 ? goneField : goneMethod());
    }

    @Substitute
    byte[] encode(byte[] bytes) {
        // The test renames this method in the class file.
        return new byte[Math.negateExact(bytes.length)];
    }
}

package aotc.reflect;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.security.MessageDigest;
import sun.security.provider.PlainSha1;

@TargetClass(ObjectStreamClass.class)
final class Target_ObjectStreamClass {
    /** The first step in describing a class. */
    @Redirect(value = "java.lang.reflect.Proxy.isProxyClass", in = "<init>")
    static boolean checkAndTellProxy(Class<?> type) {
        ClassData data = ClassData.of(type);
        boolean needsMembers =
                Serializable.class.isAssignableFrom(type)
                        && !Enum.class.isAssignableFrom(type)
                        && !type.isArray();
        if (needsMembers && !data.isKeptForStreams) {
            throw LeftOutError.ofSerialization(type);
        }
        return data.isProxy;
    }

    @Native
    private static boolean hasStaticInitializer(Class<?> type) {
        return ClassData.of(type).hasInitializer;
    }

    @Redirect("java.security.MessageDigest.getInstance")
    static MessageDigest versionDigest(String algorithm) {
        return new PlainSha1();
    }

    /** {@link StreamedRecords} makes records without method handles. */
    @Substitute
    private static MethodHandle canonicalRecordCtr(Class<?> type) {
        return null;
    }

    /** The constructor only asks whether there is one. */
    @Redirect(value = "java.io.ObjectStreamClass.canonicalCtr", in = "<init>")
    static Object anyCanonicalConstructor(ObjectStreamClass description) {
        return description;
    }

    @Alias
    native Target_ClassDataSlot[] getClassDataLayout();
}

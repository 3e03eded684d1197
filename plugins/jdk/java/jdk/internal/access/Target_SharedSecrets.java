package jdk.internal.access;

import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.ref.Reference;
import java.lang.reflect.ReflectSecrets;

/** A JVM initialises the owners of these secrets as it starts; here their first user does. */
@TargetClass(SharedSecrets.class)
final class Target_SharedSecrets {
    @Alias static JavaLangAccess javaLangAccess;
    @Alias static JavaLangRefAccess javaLangRefAccess;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    static JavaLangAccess getJavaLangAccess() {
        ensureClassInitialized(System.class);
        return javaLangAccess;
    }

    @Substitute
    static JavaLangRefAccess getJavaLangRefAccess() {
        ensureClassInitialized(Reference.class);
        return javaLangRefAccess;
    }

    @Substitute
    static JavaLangReflectAccess getJavaLangReflectAccess() {
        return ReflectSecrets.ACCESS;
    }

    @Substitute
    static JavaLangInvokeAccess getJavaLangInvokeAccess() {
        throw Unsupported.error("the JDK's internal access to method handles");
    }

    @Substitute
    static void ensureClassInitialized(Class<?> type) {
        Classes.initialize(type);
    }
}

package java.lang.reflect;

import jdk.internal.access.JavaLangReflectAccess;

/** Breaks the cycle between the initialisers of AccessibleObject and ReflectionFactory. */
@SuppressWarnings("exports")
public final class ReflectSecrets {
    public static final JavaLangReflectAccess ACCESS = new ReflectAccess();

    private ReflectSecrets() {}
}

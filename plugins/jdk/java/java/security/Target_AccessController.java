package java.security;

import aotc.jdk.Unsupported;
import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** With no security manager, all code is privileged and every context is empty. */
@TargetClass(className = "java.security.AccessController")
@SuppressWarnings("removal")
final class Target_AccessController {
    @Substitute
    static Object doPrivileged(PrivilegedAction<?> action) {
        return action.run();
    }

    @Substitute
    static Object doPrivileged(PrivilegedAction<?> action, AccessControlContext context) {
        return action.run();
    }

    @Substitute
    static Object doPrivileged(PrivilegedExceptionAction<?> action)
            throws PrivilegedActionException {
        try {
            return action.run();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new PrivilegedActionException(e);
        }
    }

    @Substitute
    static Object doPrivileged(PrivilegedExceptionAction<?> action, AccessControlContext context)
            throws PrivilegedActionException {
        return doPrivileged(action);
    }

    @Substitute
    @Before(25)
    static AccessControlContext createWrapper(
            DomainCombiner combiner,
            Class<?> caller,
            AccessControlContext parent,
            AccessControlContext context,
            Permission[] permissions) {
        return null;
    }

    @Native
    static AccessControlContext getStackAccessControlContext() {
        return null;
    }

    @Native
    static AccessControlContext getInheritedAccessControlContext() {
        return null;
    }

    /** The default policy grants an application few permissions, and those of few kinds. */
    @Substitute
    @SuppressWarnings("removal")
    @Before(25)
    static void checkPermission(Permission permission) {
        String name = permission.getName();
        boolean mayBeGranted =
                switch (permission.getClass().getName()) {
                    case "java.io.FilePermission", "java.net.SocketPermission" -> true;
                    case "java.util.PropertyPermission" -> permission.getActions().equals("read");
                    case "java.lang.RuntimePermission" ->
                            name.startsWith("exitVM")
                                    || name.equals("stopThread")
                                    || name.startsWith("accessClassInPackage.");
                    default -> false;
                };
        if (mayBeGranted) {
            throw Unsupported.error("checking " + permission + " against a security policy");
        }
        throw new AccessControlException("access denied " + permission, permission);
    }
}

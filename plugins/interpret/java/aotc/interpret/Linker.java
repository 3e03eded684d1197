package aotc.interpret;

import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;

/** What the interpreter asks of Java: see runtime/interpreter/interface.h. */
@Effects(Effect.HIDDEN)
final class Linker {
    // The verifier's Fit.
    private static final int FITS_NEVER = 0;
    private static final int FIT_IS_UNPROVEN = 1;
    private static final int FITS_ALWAYS = 2;

    // The failures, but for the last.
    private static final int NULL = 0;
    private static final int INDEX = 1;
    private static final int DIVISOR = 2;
    private static final int SIZE = 3;
    private static final int CAST = 4;
    private static final int INTERFACE = 5;
    private static final int STORE = 6;
    private static final int MONITOR = 7;

    private Linker() {}

    private static LinkedMethod method(int type, int number) {
        return (LinkedMethod) LinkedClass.ofId(type).members[number];
    }

    @Export("aotc_java_late_link")
    static void link(int type, int number, int offset, int request, long subject, long link) {
        new Site(method(type, number), offset, link).link(request, subject);
    }

    @Export("aotc_java_late_select")
    static long select(int type, int number, Object receiver) {
        LinkedMethod method = method(type, number);
        return (receiver == null ? method : Selection.virtual(LinkedClass.of(receiver.getClass()), method)).handle();
    }

    @Export("aotc_java_late_run")
    static void run(Routine routine, long arguments, long result) throws Throwable {
        routine.run(arguments, result);
    }

    @Export("aotc_java_late_guard")
    static Throwable guard(long activation) {
        try {
            Interpreter.resume(activation);
            return null;
        } catch (Throwable exception) {
            return exception;
        }
    }

    /** As on the JVM, a value of a class that is missing may pass for an interface. */
    @Export("aotc_java_late_fit")
    static int fit(int user, long name, long wantedName) {
        Pool pool = LinkedClass.ofId(user).pool;
        Class<?> wanted = pool.load(CStrings.readName(wantedName));
        Class<?> type = wanted.isInterface() ? pool.loadOrNull(CStrings.readName(name)) : pool.load(CStrings.readName(name));
        if (type != null && wanted.isAssignableFrom(type)) {
            return FITS_ALWAYS;
        }
        return wanted.isInterface() ? FIT_IS_UNPROVEN : FITS_NEVER;
    }

    @Export("aotc_java_late_common_superclass")
    static byte[] commonSuperclass(int user, long firstName, long secondName) {
        LinkedClass asker = LinkedClass.ofId(user);
        Class<?> common = asker.pool.loadOrNull(CStrings.readName(firstName));
        Class<?> other = asker.pool.loadOrNull(CStrings.readName(secondName));
        while (common != null && (other == null || !common.isAssignableFrom(other))) {
            common = common.getSuperclass();
        }
        return CStrings.encodeName(
                common == asker.mirror ? asker.file.name : Descriptors.nameOf(common == null ? Object.class : common));
    }

    @Export("aotc_java_late_fail")
    static void fail(int failure, long first, int second, Object object) {
        switch (failure) {
            case NULL -> Target_Failures.throwNullPointer(first);
            case INDEX -> Target_Failures.throwBadIndex((int) first, second);
            case DIVISOR -> Target_Failures.throwZeroDivisor();
            case SIZE -> Target_Failures.throwNegativeSize((int) first);
            case CAST -> Target_Failures.throwBadCast(object, Classes.ofTypeId((int) first));
            case INTERFACE -> throw Selection.lackOf(object.getClass(), Classes.ofTypeId((int) first));
            case STORE -> Target_Failures.throwBadStore(object);
            case MONITOR -> throw new IllegalMonitorStateException("current thread is not owner");
            default -> throw new VerifyError(CStrings.readName(first));
        }
    }
}

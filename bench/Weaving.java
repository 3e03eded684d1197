import aotc.weave.Context;
import aotc.weave.JoinPoint;
import aotc.weave.RunAround;
import aotc.weave.RunBefore;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;

/** Times one small method with a counter called before it: by hand, and as each kind of advice. */
public class Weaving {
    private static final int CALLS = 1_000_000;
    private static final int ROUNDS = 300;
    private static long counted;

    static void count(int value) {
        counted += value & 1;
    }

    static int mix(int value) {
        return value * 31 + (value >>> 7) + 1;
    }

    static int byHand(int value) {
        count(value);
        return mix(value);
    }

    static int ownBefore(int value) {
        return mix(value);
    }

    static int ownAround(int value) {
        return mix(value);
    }

    static int aspectjBefore(int value) {
        return mix(value);
    }

    static int aspectjAround(int value) {
        return mix(value);
    }

    @RunBefore
    @JoinPoint(type = "Weaving", method = "ownBefore")
    static void before(int value, Context context) {
        count(value);
    }

    @RunAround
    @JoinPoint(type = "Weaving", method = "ownAround")
    static Object around(int value, Context context) throws Throwable {
        count(value);
        return context.proceed();
    }

    @Aspect
    public static class Counting {
        @Before("execution(int aspectjBefore(int)) && args(value)")
        public void before(int value) {
            count(value);
        }

        @Around("execution(int aspectjAround(int)) && args(value)")
        public Object around(ProceedingJoinPoint call, int value) throws Throwable {
            count(value);
            return call.proceed();
        }
    }

    /** Prints the best round in nanoseconds a call, or a dash if the advice did not run. */
    static void measure(String name, IntUnaryOperator loop) {
        long[] times = new long[ROUNDS];
        int value = 1;
        counted = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            value = loop.applyAsInt(value);
            times[round] = System.nanoTime() - start;
        }
        Arrays.sort(times);
        double nanoseconds = Math.round(100.0 * times[0] / CALLS) / 100.0;
        System.out.println(name + "\t" + (counted == 0 ? "-" : nanoseconds + " ns"));
    }

    public static void main(String[] arguments) {
        measure("called by hand", value -> {
            for (int call = 0; call < CALLS; call++) value = byHand(value);
            return value;
        });
        measure("@RunBefore", value -> {
            for (int call = 0; call < CALLS; call++) value = ownBefore(value);
            return value;
        });
        measure("@RunAround", value -> {
            for (int call = 0; call < CALLS; call++) value = ownAround(value);
            return value;
        });
        measure("AspectJ @Before", value -> {
            for (int call = 0; call < CALLS; call++) value = aspectjBefore(value);
            return value;
        });
        measure("AspectJ @Around", value -> {
            for (int call = 0; call < CALLS; call++) value = aspectjAround(value);
            return value;
        });
    }
}

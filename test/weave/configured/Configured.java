import org.aspectj.lang.JoinPoint;
import org.aspectj.lang.NoAspectBoundException;
import org.aspectj.lang.annotation.*;

/** Its aop.xml chooses among these aspects and classes, as for the load-time weaver. */
public class Configured {
    static class Included {
        static void run() {}

        static void broken() {}
    }

    static class Excluded {
        static void run() {}
    }

    @Aspect
    public static class Listed {
        @Before("execution(* run())")
        public void before(JoinPoint.StaticPart at) {
            System.out.println("listed " + at);
        }
    }

    @Aspect
    public static class Unlisted {
        @Before("execution(* run())")
        public void before() {
            System.out.println("unlisted");
        }
    }

    @Aspect
    public static class Failing {
        public Failing() {
            throw new IllegalStateException("cannot start");
        }

        @Before("execution(* broken())")
        public void before() {}
    }

    @Aspect
    public abstract static class Template {
        @Pointcut
        public abstract void scope();

        @Before("scope()")
        public void before(JoinPoint.StaticPart at) {
            System.out.println(getClass().getName() + " " + at);
        }
    }

    public static void main(String[] arguments) {
        Included.run();
        Excluded.run();
        try {
            Included.broken();
        } catch (NoAspectBoundException unbound) {
            System.out.println(unbound.getCause());
        }
    }
}

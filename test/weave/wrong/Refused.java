import org.aspectj.lang.annotation.*;

/** Each member of an aspect is a mistake, or is not supported. */
public class Refused {
    void run(Object first, Object second) {}

    @Aspect
    public static class Members {
        @DeclareParents("Refused") Thread parent;
        @DeclareWarning("call(* *(..))") static final String WARNING = "";

        @Before("@target(Deprecated)") public void designator() {}
        @Before("execution(* *(..)") public void syntax() {}
        @Before("bean(name)") public void unknown() {}
        @Before("execution(* *(..))") public void unbound(int number) {}
        @Before("!args(number)") public void negated(int number) {}
        @Before("args(number) || this(Object)") public void lopsided(int number) {}
        @Before("loop()") public void endless() {}
        @Before("if()") public void misplaced() {}
        @Before("call(* Missing.*(..))") public void misspelt() {}
        @AfterReturning(pointcut = "get(* *)", returning = "result") public void nameless() {}
        @Before(value = "execution(* run(..)) && (args(it, ..) || args(.., it))", argNames = "it")
        public void ambiguous(String either) {}

        @Pointcut("loop()") void loop() {}
    }

    @Aspect
    public static class Circular {
        @Before("execution(* run(..))") public void first() {}
        @After("execution(* run(..))") public void second() {}
        @Before("execution(* run(..))") public void third() {}
    }

    @Aspect("percflow(this(Refused))")
    public static class PerFlow {}

    public static void main(String[] arguments) {}
}

package shop;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.aspectj.lang.JoinPoint;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.*;
import org.aspectj.lang.reflect.CodeSignature;
import org.aspectj.lang.reflect.MethodSignature;

/** Aspects on {@link Shop}, one for each part of the language. */
public class Advisers {
    static void say(String text) {
        System.out.println(text);
    }

    @Aspect
    @DeclarePrecedence("Advisers.Describing, shop..Sign*, Advisers.Annotations, *, Advisers.Last")
    public static class Order {}

    @Aspect
    public static class Describing {
        @Pointcut("within(Shop.Shelf+) || withincode(void Shop.shapes())")
        void place() {}

        @Pointcut("execution(* *(..)) || execution(new(..)) || call(* shop..*(..))"
                + " || call(shop..new(..)) || get(* *) || set(* *)")
        void everything() {}

        @Before("place() && everything()")
        public void describe(JoinPoint at, JoinPoint.EnclosingStaticPart enclosing) {
            say(at.toLongString() + " " + at.toShortString() + " " + at.getKind() + " at "
                    + at.getSourceLocation() + " in " + enclosing);
            say("  " + name(at.getThis()) + " " + name(at.getTarget()) + " " + at.getArgs().length
                    + " " + at.getSourceLocation().getWithinType());
            if (at.getSignature() instanceof CodeSignature) {
                CodeSignature code = (CodeSignature) at.getSignature();
                say(Arrays.toString(code.getParameterNames())
                        + Arrays.toString(code.getExceptionTypes()));
            }
        }

        static String name(Object object) {
            return object == null ? "null" : object.getClass().getName();
        }
    }

    @Aspect
    public static class Signatures {
        @Before("execution(* Shop.Shelf.*(..))")
        public void declaredAbove(JoinPoint.StaticPart at) {
            say("declaredAbove " + at);
        }

        @Before("execution(Object Shop.Store.put(..))")
        public void generic(JoinPoint.StaticPart at) {
            say("generic " + at);
        }

        @Before("execution(String Shop.Store.*(..))")
        public void covariant(JoinPoint.StaticPart at) {
            say("covariant " + at);
        }

        @Before("call(* shop.Shop.Store+.*(..))")
        public void subtypes(JoinPoint.StaticPart at) {
            say("subtypes " + at);
        }

        @Before("call(* Shop.Rack.in*(..)) || call(int Object.hashCode()) && within(Shop)")
        public void namedType(JoinPoint.StaticPart at) {
            say("namedType " + at);
        }

        @Before("call(* *..Shelf.in*())")
        public void declaringType(JoinPoint.StaticPart at) {
            say("declaringType " + at);
        }

        @Before("execution(!public !static synchronized * *(..) throws java.io.IOException)")
        public void modifiers(JoinPoint.StaticPart at) {
            say("modifiers " + at);
        }

        @Before("execution(* Shop.Sh*.*(..)) || execution(void Shop.Ra*.*())")
        public void inPackage(JoinPoint.StaticPart at) {
            say("inPackage " + at);
        }

        @Before("execution(* Shop.Shelf.*(..) throws !java.io.IOException)")
        public void notThrowing(JoinPoint.StaticPart at) {
            say("notThrowing " + at);
        }

        @Before("call((Shop.Shelf+ && !Shop.Shelf).new(..)) || execution(*..Rack.new(int, *))")
        public void constructors(JoinPoint.StaticPart at) {
            say("constructors " + at);
        }

        @Before("get(int Shop.Shelf.c*) && withincode(* shapes()) || set(!static * Shop.Rack.*)")
        public void fields(JoinPoint.StaticPart at) {
            say("fields " + at);
        }

        @Before("get(* Shop.Rack.*) || get(* Shop.Store+.*)")
        public void inheritedField(JoinPoint.StaticPart at) {
            say("inheritedField " + at);
        }

        @Before("withincode(Shop.Late.new(..)) && execution(new(..))")
        public void ownConstructor(JoinPoint.StaticPart at) {
            say("ownConstructor " + at);
        }

        @Before("execution(* in*()) && !withincode(* inspect())")
        public void ownMethod(JoinPoint.StaticPart at) {
            say("ownMethod " + at);
        }

        @Before("get(* *) && @withincode(Shop.Priced)")
        public void ownAnnotation(JoinPoint.StaticPart at) {
            say("ownAnnotation " + at);
        }

        @Before("within(Advisers.Counting) && call(* say(..)) && !withincode(* *(..))")
        public void inAspect(JoinPoint.EnclosingStaticPart at) {
            say("inAspect " + at.getKind() + " " + at);
        }

        @Before("execution(* *(..)) && within(Advisers.Flows) || execution(Advisers.Counting.new())")
        public void ofAspect(JoinPoint.StaticPart at) {
            say("ofAspect " + at);
        }

        @Before("(call(* clone()) || call(* java.util.List.*(..)) "
                + "|| call(* Class.forName(..))) && withincode(* main(..))")
        public void library(JoinPoint at) {
            say("library " + at.toLongString());
        }

        @Before("set(@Shop.Note * *)")
        public void annotatedField(JoinPoint.StaticPart at) {
            say("annotatedField " + at);
        }

        @Before("execution(* (@Shop.Priced *).clear())")
        public void annotatedType(JoinPoint.StaticPart at) {
            say("annotatedType " + at);
        }

        @Before("execution(@(Shop.Note || Shop.Priced) !@Deprecated * *(..))")
        public void annotatedMethod(JoinPoint.StaticPart at) {
            say("annotatedMethod " + at);
        }

        @Before("withincode(Shop.Rack.new()) && (call(new(..)) || get(* *))")
        public void inConstructor(JoinPoint.StaticPart at) {
            say("inConstructor " + at);
        }

        @Before("execution(* Shop.Values.*(.., String...))")
        public void variableArity(JoinPoint.StaticPart at) {
            say("variableArity " + at);
        }

        @Before("execution(* Shop.Values.*(double, String[]))")
        public void array(JoinPoint.StaticPart at) {
            say("array " + at);
        }

        @Before("execution(void Shop.Values.*(*, *))")
        public void anyLast(JoinPoint.StaticPart at) {
            say("anyLast " + at);
        }

        @Before("execution((java.lang.Num*+ || char) Shop.Values.*(*))")
        public void wildResult(JoinPoint.StaticPart at) {
            say("wildResult " + at);
        }

        @Before("execution(* *(..)) && within(Shop.Rack) && !within(Shop.Rack.*)")
        public void nested(JoinPoint.StaticPart at) {
            say("nested " + at);
        }
    }

    @Aspect
    public static class Annotations {
        Shop.Priced earlier;

        @Before("execution(* *(..)) && @annotation(priced)")
        public void onMethod(JoinPoint at, Shop.Priced priced) {
            Method method = ((MethodSignature) at.getSignature()).getMethod();
            Shop.Priced reflected = method.getAnnotation(Shop.Priced.class);
            say(method + " " + priced.equals(reflected) + " " + reflected.equals(priced) + " "
                    + (priced.hashCode() == reflected.hashCode()));
            say("onMethod " + priced.cents() + priced.size() + priced.note() + priced.codes()[1]++);
            say(priced.equals(earlier) + " " + priced.annotationType());
            earlier = priced;
        }

        @Before("execution(* clear()) && within(Shop.Shelf) && @within(priced)")
        public void onType(JoinPoint at, Shop.Priced priced) {
            say("onType " + at + priced.cents() + priced.size() + Arrays.toString(priced.types()));
            say(priced.equals(earlier) + " " + priced.note().hashCode());
        }

        @Before("set(* *) && @annotation(note)")
        public void onField(Shop.Note note) {
            say("onField " + note);
        }
    }

    @Aspect
    public static class Arguments {
        @Pointcut("execution(* Shop.Values.*(..))")
        void values() {}

        @Pointcut(value = "values() && args(first, ..)", argNames = "first")
        void starting(Object first) {}

        @Before("values() && args(value)")
        public void asInt(JoinPoint.StaticPart at, int value) {
            say("asInt " + at + " " + value);
        }

        @Before("values() && args(value)")
        public void asLong(JoinPoint.StaticPart at, long value) {
            say("asLong " + at + " " + value);
        }

        @Before("values() && args(value)")
        public void asInteger(JoinPoint.StaticPart at, Integer value) {
            say("asInteger " + at + " " + value);
        }

        @Before("values() && args(value)")
        public void asNumber(JoinPoint.StaticPart at, Number value) {
            say("asNumber " + at + " " + value);
        }

        @Before("values() && args(value)")
        public void asObject(JoinPoint.StaticPart at, Object value) {
            say("asObject " + at + " " + value);
        }

        @Before("values() && args(value)")
        public void asText(JoinPoint.StaticPart at, CharSequence value) {
            say("asText " + at + " " + value);
        }

        @Before("values() && args(.., String[])")
        public void lastOnly(JoinPoint.StaticPart at) {
            say("lastOnly " + at);
        }

        @Before("values() && args(*) && !args(String)")
        public void notText(JoinPoint.StaticPart at) {
            say("notText " + at);
        }

        @Before("starting(value)")
        public void narrowed(JoinPoint.StaticPart at, Object value) {
            say("narrowed " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesInt(JoinPoint.StaticPart at, int value) {
            say("givesInt " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesLong(JoinPoint.StaticPart at, long value) {
            say("givesLong " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesInteger(JoinPoint.StaticPart at, Integer value) {
            say("givesInteger " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesNumber(JoinPoint.StaticPart at, Number value) {
            say("givesNumber " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesObject(JoinPoint.StaticPart at, Object value) {
            say("givesObject " + at + " " + value);
        }

        @AfterReturning(pointcut = "values()", returning = "value")
        public void givesText(JoinPoint.StaticPart at, CharSequence value) {
            say("givesText " + at + " " + value);
        }

        @AfterThrowing(pointcut = "values()", throwing = "failure")
        public void throwsState(JoinPoint.StaticPart at, IllegalStateException failure) {
            say("throwsState " + at + " " + failure);
        }

        @AfterThrowing("values()")
        public void throwsAny(JoinPoint.StaticPart at) {
            say("throwsAny " + at);
        }

        @After("values() && args(Throwable)")
        public void ends(JoinPoint.StaticPart at) {
            say("ends " + at);
        }
    }

    @Aspect
    public static class Flows {
        @Pointcut("execution(* outer(..)) && args(name, *)")
        void outer(String name) {}

        @Pointcut("execution(* inner(int)) && args(depth) && if()")
        public static boolean deep(int depth, JoinPoint.StaticPart at) {
            say("asked at " + at);
            return depth > 7;
        }

        @Before("execution(* Shop.Flow.*(..)) && cflow(outer(name))")
        public void inside(JoinPoint.StaticPart at, String name) {
            say("inside " + at + " " + name);
        }

        @Before("execution(* outer(..)) && cflowbelow(outer(name))")
        public void below(JoinPoint.StaticPart at, String name) {
            say("below " + at + " " + name);
        }

        @Before("outer(*) && !cflowbelow(outer(*))")
        public void topmost(JoinPoint.StaticPart at) {
            say("topmost " + at);
        }

        @Before("execution(* inner(..)) && !cflow(call(* outer(..)) || call(* spawn()))")
        public void outside(JoinPoint.StaticPart at) {
            say("outside " + at);
        }

        @Before("execution(* inner(..)) && cflow(outer(*) && cflowbelow(outer(*)))")
        public void twice(JoinPoint.StaticPart at) {
            say("twice " + at);
        }

        @Before("deep(depth, at)")
        public void tested(JoinPoint.StaticPart at, int depth) {
            say("tested " + at + " " + depth);
        }
    }

    @Aspect
    public static class Arounds {
        @Around("execution(long add(..)) && args(amount, why)")
        public Object doubled(ProceedingJoinPoint at, long amount, String why) throws Throwable {
            return (Long) at.proceed(new Object[] {amount * 2, why + "!"}) + 1000;
        }

        @Before("execution(long add(..)) && args(amount, ..)")
        public void inside(JoinPoint at, long amount) {
            say("inside " + amount + " " + Arrays.toString(at.getArgs()));
        }

        @Pointcut("execution(long add(..)) && args(amount, *) && if()")
        public static boolean large(long amount) {
            return amount > 100;
        }

        @Around("large(amount)")
        public long repeated(ProceedingJoinPoint at, long amount) throws Throwable {
            say("repeated " + amount + " " + Arrays.toString(at.getArgs()));
            at.proceed();
            return (Long) at.proceed();
        }

        @Around("call(long add(..)) && this(self) && target(other) && args(amount, why)")
        public Object turned(ProceedingJoinPoint at, Shop.Till self, Shop.Till other, long amount,
                String why) throws Throwable {
            return at.proceed(new Object[] {self, self, amount, why + " to " + other});
        }

        @Around("call(* newUpdater(..)) || call(* java.io.PrintStream.print(String))")
        public Object constants(ProceedingJoinPoint at) throws Throwable {
            return at.getTarget() == null ? at.proceed() : at.proceed(new Object[] {"changed\n"});
        }

        @Around("execution(int skipped())")
        public Object skip() {
            return null;
        }

        @Around("call(Shop.Till.new(String)) && args(name) && within(Shop)")
        public Object make(ProceedingJoinPoint at, String name) throws Throwable {
            return name.equals("swap") ? new Shop.Till("swapped") : at.proceed();
        }

        @Around("execution(Shop.Till.new(..)) && this(till)")
        public void construct(ProceedingJoinPoint at, Object till) throws Throwable {
            say("constructing " + at.getSignature());
            at.proceed();
            say("constructed " + till);
        }

        @Around("get(long total) && withincode(* add(..))")
        public Object read(ProceedingJoinPoint at) throws Throwable {
            return (Long) at.proceed() + 1;
        }

        @Around("set(long total) && args(value)")
        public void write(ProceedingJoinPoint at, long value) throws Throwable {
            at.proceed(new Object[] {value - 1});
        }

        @Before("execution(* locked()) && target(till)")
        public void locked(Shop.Till till) {
            say("holds the lock: " + Thread.holdsLock(till));
        }

        @Before("call(Shop.Late.new(..)) || call(* String.isEmpty()) || call(* Object.getClass())"
                + " && within(Shop.Named)")
        public void early(JoinPoint at) {
            say("early " + at);
        }
    }

    @Aspect
    public static class Constructions {
        @AfterReturning(pointcut = "call(Shop.Late.new(..))", returning = "late")
        public void made(JoinPoint.StaticPart at, Object late) {
            say("made " + at + " " + late.getClass());
        }

        @After("execution(Shop.Rack.new(..)) || execution(Shop.Late.new(..))")
        public void failed(JoinPoint.StaticPart at) {
            say("failed " + at);
        }
    }

    @Aspect
    public abstract static class Base {
        int count;

        @Pointcut
        abstract void counted();

        @Before("counted()")
        public void count() {
            say(getClass().getName() + " counts " + ++count);
        }
    }

    @Aspect
    public static class Counting extends Base {
        static { say("Counting is initialised"); }

        public Counting() {
            say("Counting is made");
        }

        @Override
        @Pointcut("execution(* ordered()) || execution(* pass(..))")
        void counted() {}

        @Before("execution(* ordered())")
        public void own() {
            say("Counting's own");
        }
    }

    @Aspect
    public static class Last {
        @Before("execution(* ordered())")
        public void first() { say("first"); }

        @Around("execution(* ordered())")
        public void second(ProceedingJoinPoint at) throws Throwable {
            say("second");
            at.proceed();
            say("second ends");
        }

        @AfterReturning("execution(* ordered())")
        public void third() { say("third"); }

        @After("execution(* ordered())")
        public void fourth() { say("fourth"); }
    }
}

package life;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import org.aspectj.lang.Aspects;
import org.aspectj.lang.JoinPoint;
import org.aspectj.lang.NoAspectBoundException;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.*;

/** Join points in the life of classes and objects, and aspects that belong to an object. */
public class Life {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    public static void main(String[] arguments) throws Exception {
        Account first = new Savings();
        Account second = new Account(7, "second");
        try {
            new Savings(-1L);
        } catch (IllegalArgumentException expected) {
            say("refused");
        }
        for (int kind = 0; kind < 4; kind++) {
            first.recover(kind);
        }

        Counter counter = new Counter();
        say("bound " + Aspects.hasAspect(PerCounter.class, counter));
        counter.count();
        counter.count();
        new Counter().count();
        say("counted " + Aspects.aspectOf(PerCounter.class, counter).calls);
        try {
            Aspects.aspectOf(PerCounter.class, second);
        } catch (NoAspectBoundException expected) {
            say("not bound");
        }

        ((Tagged) counter).tag("one");
        ((Tagged) counter).tag("two");
        say(((Tagged) counter).tags() + " " + ((Tagged) new Counter()).tags());
        say("marked " + (counter instanceof Marked) + " " + (first instanceof Marked));

        Lists.words();
        Lists.numbers();
        Lists.unknown();
    }
}

@Retention(RetentionPolicy.RUNTIME)
@interface Service {}

interface Named {
    int LENGTH = Life.say("Named is initialised");
}

@Service
class Account implements Named {
    static int opened = Life.say("Account is initialised");
    final int balance;

    Account(int balance) {
        this(balance, "size " + Life.say("naming"));
        Life.say("Account(int)");
    }

    Account(int balance, String name) {
        this.balance = balance + LENGTH;
        Life.say(name);
    }

    void recover(int kind) {
        try {
            if (kind == 0) {
                throw new IOException("disk");
            }
            if (kind == 1) {
                throw new ArithmeticException("thrown");
            }
            Life.say("quotient " + 6 / (kind - 2));
        } catch (IOException failure) {
            Life.say("input");
        } catch (IllegalStateException | ArithmeticException failure) {
            Life.say("logic");
        } finally {
            Life.say("finally");
        }
    }
}

@Service
class Savings extends Account implements Cloneable {
    Savings() {
        this(Life.say("rate") * 2L);
    }

    Savings(long rate) {
        super(Life.say("at " + rate));
        if (rate < 0) {
            throw new IllegalArgumentException();
        }
    }
}

class Counter {
    void count() {}
}

class Lists {
    static List<String> words() {
        return new ArrayList<>();
    }

    static List<Integer> numbers() {
        return new ArrayList<>();
    }

    static Object unknown() {
        return "no list";
    }
}

interface Marked {}

@Aspect
@DeclarePrecedence("life.Everything, life.Moments, life.PerCounter, life.PerCallee")
class Everything {
    @Before("within(@life.Service *)")
    public void before(JoinPoint point) {
        Life.say("> " + point.toLongString() + " " + point.getSourceLocation() + " "
                + point.getArgs().length + " " + (point.getThis() != null));
    }

    @Before("adviceexecution() && within(life.PerCallee)")
    public void advice(JoinPoint.StaticPart part) {
        Life.say(part.getKind());
    }
}

@Aspect
class Moments {
    @After("staticinitialization(life.Named+)")
    public void loaded(JoinPoint.StaticPart part) {
        Life.say("< " + part);
    }

    @AfterReturning("initialization(life.Account.new(..)) && this(account)")
    public void made(Account account) {
        Life.say("made with " + account.balance);
    }

    @AfterThrowing(pointcut = "initialization(life.*.new(long))", throwing = "failure")
    public void unmade(RuntimeException failure) {
        Life.say("unmade by " + failure);
    }

    @After("preinitialization(life.Savings.new(..)) && args(rate)")
    public void prepared(long rate) {
        Life.say("prepared " + rate);
    }

    @Before("handler(RuntimeException+) && args(failure) && within(life.Account)")
    public void caught(Exception failure) {
        Life.say("caught " + failure.getMessage());
    }

    @AfterReturning(pointcut = "execution(* life.Lists.*())", returning = "words")
    public void words(JoinPoint point, List<String> words) {
        Life.say("words from " + point.getSignature().getName());
    }
}

@Aspect("perthis(execution(* life.Counter.count()))")
class PerCounter {
    int calls;

    public PerCounter() {}

    @Around("execution(* life.Counter.count())")
    public Object count(ProceedingJoinPoint point) throws Throwable {
        Life.say("call " + ++calls);
        return point.proceed();
    }
}

@Aspect("pertarget(call(* life.Counter.count()))")
class PerCallee {
    int calls;

    public PerCallee() {}

    @Before("call(* life.Counter.count())")
    public void count() {
        Life.say("called " + ++calls);
    }
}

@Aspect
class Parents {
    @DeclareParents(value = "life.Counter", defaultImpl = Tags.class)
    Tagged tagged;

    @DeclareParents("life.Count*")
    Marked marked;
}

import aotc.substitute.Alias;
import aotc.substitute.Delete;
import aotc.substitute.Inject;
import aotc.substitute.KeepOriginal;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.BitSet;
import java.util.function.Supplier;

/** Each kind of substitution, with the result that it must give. */
public class Substituted {
    static void expect(Object expected, Supplier<Object> action) {
        Object actual;
        try {
            actual = action.get();
        } catch (Error error) {
            actual = error.getMessage();
        }
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", not " + actual);
        }
    }

    public static void main(String[] arguments) {
        Account account = new Account("ann");
        expect("ANN:1:base", account::describe);
        expect("ANN:2:base", account::describe);
        expect("account of ANN", account::toString);
        expect("ANN?:1:base", () -> account.copy().describe());
        expect(true, () -> account.sameOwner(new Account("Ann")));
        expect(2, account::visits);
        expect("child", () -> ((Account) new Child()).describe());
        expect("replaced", () -> Account.origin);
        expect(true, () -> Account.type() == Account.class);
        expect("Account.audit() is not in this image: Target_Account deletes it", account::audit);
        expect("Account.pin is not in this image: Target_Account deletes it", () -> account.pin);

        expect("kept", Legacy::kept);
        expect("new", Legacy::replaced);
        expect("Legacy.other() is not in this image: Target_Legacy deletes it", Legacy::other);

        expect(-1, () -> new BitSet().cardinality());
        expect(30, () -> BitSet.valueOf(new long[] {7}).cardinality());
        System.out.println("done");
    }
}

class Base {
    private final String kind = new String("base");

    String kind() {
        return kind;
    }
}

class Account extends Base {
    static String origin = "original";
    private final String owner;
    int pin;

    Account(String owner) {
        this.owner = owner;
    }

    private Account(String owner, char mark) {
        this.owner = owner + mark;
    }

    native String describe();

    native Account copy();

    native boolean sameOwner(Account other);

    native int visits();

    static native Class<?> type();

    String audit() {
        return "audited";
    }
}

class Child extends Account {
    Child() {
        super("child");
    }

    @Override
    String describe() {
        return "child";
    }
}

@TargetClass(Account.class)
final class Target_Account extends Base {
    private static final StringBuilder SEPARATOR = new StringBuilder(":");

    @Alias static String origin;
    @Alias private String owner;
    @Inject private int visits;
    @Delete int pin;

    @Substitute
    Target_Account(String owner) {
        this.owner = owner.toUpperCase(java.util.Locale.ROOT);
    }

    @Alias
    Target_Account(String owner, char mark) {}

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        origin = "replaced";
    }

    @Alias
    @TargetElement(name = "kind")
    native String inheritedKind();

    @Delete
    native String audit();

    private String helper() {
        Supplier<String> name = () -> owner;
        return name.get() + SEPARATOR + ++visits + SEPARATOR;
    }

    @Substitute
    String describe() {
        return helper() + inheritedKind();
    }

    @Substitute
    Target_Account copy() {
        return new Target_Account(owner, '?');
    }

    @Substitute
    boolean sameOwner(Target_Account other) {
        return owner.equals(other.owner);
    }

    @Substitute
    static Class<?> type() {
        return Target_Account.class;
    }

    @Inject
    @Override
    public String toString() {
        return "account of " + owner;
    }
}

@TargetClass(className = "Account")
final class Target_Account_Again {
    @Alias private int visits;

    @Substitute
    int visits() {
        return visits;
    }
}

class Legacy {
    static {
        if (System.nanoTime() != 0) {
            throw new IllegalStateException("the initialiser ran");
        }
    }

    static String kept() {
        Supplier<String> text = () -> "kept";
        return text.get();
    }

    static String replaced() {
        return "old";
    }

    static String other() {
        return "other";
    }
}

@Substitute
@TargetClass(Legacy.class)
final class Target_Legacy {
    @KeepOriginal
    static native String kept();

    @Substitute
    static String replaced() {
        return "new";
    }
}

@TargetClass(BitSet.class)
final class Target_BitSet {
    @Alias private int wordsInUse;

    @Substitute
    public int cardinality() {
        return wordsInUse == 0 ? -1 : 10 * countBits();
    }

    @Original("cardinality")
    private native int countBits();
}

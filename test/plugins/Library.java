import com.oracle.svm.core.annotate.*;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** A library with substitutions for GraalVM, of which only some can work without it. */
public class Library {
    static String mode = "dynamic".trim();
    static Object cache = new StringBuilder("cached");
    static Object helper = new Object();
    int size = 1;

    static class Inner {
        static String name() { return "original"; }
    }

    static String wanted() { return "original"; }
    static String unwanted() { return "original"; }
    static String undecided() { return "original"; }
    static String internal() { return "original"; }
    static String dependent() { return "original"; }
    static String outdated() { return "original"; }

    public static void main(String[] arguments) {
        System.out.println(mode + " " + cache + " " + new Library().size + " " + Inner.name());
        System.out.println(String.join(" ", wanted(), unwanted(), undecided()));
        System.out.println(String.join(" ", internal(), dependent(), outdated()));
    }
}

class HasLibrary implements Predicate<String> {
    @Override
    public boolean test(String name) { return name.equals("Library"); }
}

class Never implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() { return false; }
}

class OnThisMachine implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() { return System.getenv("HOME") != null; }
}

class Sizes {
    static int get(Library library) { return 42; }
}

@TargetClass(value = Library.class, onlyWith = HasLibrary.class)
final class Target_Library {
    @Alias @RecomputeFieldValue(kind = RecomputeFieldValue.Kind.FromAlias)
    static String mode = "static";
    @Alias @RecomputeFieldValue(kind = RecomputeFieldValue.Kind.Reset) static Object cache;
    @Alias @InjectAccessors(Sizes.class) int size;
    @Delete static Object helper;

    @Substitute static String wanted() { return "substituted"; }
    @Substitute @TargetElement(onlyWith = Never.class) static String unwanted() { return "wrong"; }
}

@TargetClass(value = Library.class, innerClass = "Inner")
final class Target_Inner {
    @Substitute static String name() { return "inner"; }
}

@TargetClass(className = "no.Such", onlyWith = Never.class)
final class Target_Unwanted {}

@TargetClass(className = "no.Such")
final class Target_Absent {}

@TargetClass(value = Library.class, onlyWith = OnThisMachine.class)
final class Target_Undecided {
    @Substitute static String undecided() { return "wrong"; }
}

@TargetClass(Library.class)
final class Target_Internal {
    @Substitute static String internal() { return com.oracle.svm.core.Internals.name(); }
}

@TargetClass(Library.class)
final class Target_Dependent {
    @Substitute static String dependent() { return Target_Internal.internal() + "!"; }
}

@TargetClass(Library.class)
final class Target_Outdated {
    @Substitute static String outdated() { return "wrong"; }
    @Substitute static void outdates() {}
}

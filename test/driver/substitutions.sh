# Substitutions change application and JDK classes, and wrong ones stop the build.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

api=$("$AOTC" --print-api-jar)
javac -cp "$api" -d classes "$TEST_SOURCE/plugins/Substituted.java"
"$AOTC" -O0 --verify-graphs --plugin=substitute,check -cp classes Substituted -o image 2>log ||
    fail "$(cat log)"
expect_line 'classes: applying 4 substitution classes' log
[[ $(./image) == 'done' ]] || fail "the substituted program failed"

cat >Wrong.java <<'END'
import aotc.substitute.*;

public abstract class Wrong {
    int count;
    static String greet(int times) { return ""; }
    void walk() {}
    void run() {}
    abstract void plan();
    public static void main(String[] arguments) {}
}

@TargetClass(Wrong.class)
final class Target_Wrong {
    @Alias int cuont;
    @Inject int count;
    int stray;
    @Substitute static String greet(long times) { return ""; }
    @Substitute static void walk() {}
    @Substitute void plan() {}
    @Substitute void run() {}
    @Substitute @Alias void both() {}
}

@TargetClass(Wrong.class)
final class Target_Wrong_Again {
    @Substitute void run() {}
}

@TargetClass(className = "java.util.ArrayLsit")
final class Target_Misspelt {}

@TargetClass
final class Target_Nothing {}
END
javac -g -cp "$api" -d wrong Wrong.java
refused "Target_Wrong.cuont: .*nearest match is 'int count'" -cp wrong Wrong
expect_line 'Target_Wrong.count: the target has this field already' errors
expect_line 'Target_Wrong.stray: .*add @Alias or @Inject' errors
expect_line "Wrong.java:17: Target_Wrong.greet.*nearest match is 'java.lang.String greet\(int\)'" errors
expect_line 'Target_Wrong.walk\(\): its target is not static' errors
expect_line 'Target_Wrong.plan\(\): its target is abstract' errors
expect_line 'Target_Wrong.both\(\): its annotations contradict' errors
expect_line 'Target_Wrong_Again.run\(\): Target_Wrong replaces the same method' errors
expect_line 'Target_Misspelt: .*nearest match is java.util.ArrayList' errors
expect_line 'Target_Nothing: @TargetClass must name one other class' errors

# Substitutions with GraalVM's annotations work. A jar's are skipped where they cannot, and the
# user's own mistakes are errors.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

mkdir api
annotation() {
    echo "package com.oracle.svm.core.annotate; public @interface $1 { ${2-} }" >"api/$1.java"
}
conditions='Class<?>[] onlyWith() default {};'
annotation TargetClass "Class<?> value() default TargetClass.class; String className() default \"\";
    String[] innerClass() default {}; $conditions"
annotation TargetElement "$conditions"
annotation RecomputeFieldValue 'enum Kind { Reset, FromAlias } Kind kind();'
annotation InjectAccessors 'Class<?> value();'
for name in Alias Delete Substitute; do annotation $name; done
echo 'package com.oracle.svm.core;
    public class Internals { public static String name() { return "wrong"; } }' >api/Internals.java

javac -d classes api/*.java "$TEST_SOURCE/plugins/Library.java"
rm -r classes/com
"$JDK_HOME/bin/jar" --create --file library.jar -C classes .

"$AOTC" -O0 --verify-graphs -cp library.jar Library -o image 2>log || fail "$(cat log)"
diff -u - <(./image) <<'END'
static cached 42 inner
substituted original original
original original original
END
expect_line 'library.jar: applying 2 substitution classes' log
expect_line 'skipping Target_Absent: its target is absent' log
expect_line 'skipping Target_Undecided: its onlyWith cannot be decided' log
expect_line 'skipping Target_Internal: it needs com.oracle.svm.core.Internals' log
expect_line 'skipping Target_Dependent: it needs Target_Internal' log
expect_line 'skipping Target_Outdated: .*declares no method .void outdates' log
expect_no_line Target_Unwanted log

refused "Target_Outdated.outdates.*nearest match is .*outdated\(\)" -cp classes Library
expect_line 'Target_Absent: its target no.Such cannot be loaded' errors

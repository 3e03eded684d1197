# The bundled plugins fit the JDK, and one that does not stops only the programs that reach the place.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

compile_hello
"$AOTC" -q -O0 --jdk="$JDK_HOME" --check-bindings --plugin=weave -cp classes Hello -o hello
"$AOTC" -q -O0 --jdk="$JDK_HOME" --check-bindings --world=open -cp classes Hello -o hello

$CC -std=c99 -Wall -Wextra -Werror -shared -fPIC -I"$TEST_SOURCE/../include" \
    "$TEST_SOURCE/plugins/misfit.c" -o misfit.so
javac -cp "$("$AOTC" --print-api-jar):$BUILD/lib/aotc/plugins/jdk.jar" -d misfit \
    "$TEST_SOURCE/plugins/Misfit.java"
sed -i s/negateExact/negateExakt/ misfit/Misfit.class
misfit=(--jdk="$JDK_HOME" '--plugin=./misfit.so,classes=misfit')

"$AOTC" -q -O0 "${misfit[@]}" -cp classes Hello -o hello
./hello >/dev/null

cat >Encodes.java <<'JAVA'
public class Encodes {
    public static void main(String[] args) {
        java.util.Base64.Encoder encoder = java.util.Base64.getEncoder();
        System.out.println(encoder.encodeToString(encoder.encode(new byte[args.length])));
    }
}
JAVA
javac -d classes Encodes.java
version=$("$JDK_HOME/bin/java" --list-modules | sed -n 's/^java.base@//p')
refused "JDK $version does not fit .* declares no namedInATable" "${misfit[@]}" -cp classes Encodes
expect_line 'has no field .int goneField' errors
expect_line 'declares no method .int goneMethod' errors
expect_line 'declares no method .void renamed' errors
expect_line 'does not use java.lang.Math.sin, which is redirected' errors
expect_line 'Misfit would throw NoSuchMethodError: .*negateExakt' errors
expect_line 'the native method java.util.Base64.Encoder.novel\(\) has no implementation' errors
expect_no_line 'Misfit\.(unused|removedNative|optional)|declares no encode' errors

refused 'has no field .int unusedField' "${misfit[@]}" --check-bindings -cp classes Hello
expect_line 'declares no method .int unusedMethod' errors
expect_line 'negateExakt' errors
expect_no_line 'Misfit\.(removedNative|optional)' errors

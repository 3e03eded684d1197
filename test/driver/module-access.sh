# The JDK's modules open to an image what they open to java, under the same options. What a jar
# holds for a newer JDK, or for other tools, does not stop the build.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Probe.java <<'JAVA'
import java.util.concurrent.Callable;

public class Probe {
    static void probe(Callable<Object> probe) {
        try {
            System.out.println(probe.call());
        } catch (Exception | LinkageError e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        probe(() -> sun.nio.cs.UTF_8.INSTANCE);
        probe(() -> jdk.internal.misc.VM.isBooted());
        probe(() -> Class.forName("jdk.internal.misc.VM").getMethod("isBooted").invoke(null));
        probe(() -> Object.class.getModule().isExported("sun.nio.cs", Probe.class.getModule()));
        probe(() -> sun.misc.Unsafe.ARRAY_BYTE_INDEX_SCALE);
        probe(() -> Class.forName("jdk.incubator.vector.VectorSpecies", false,
                ClassLoader.getSystemClassLoader()));
        probe(() -> Class.forName("Future"));
    }
}

class Future {}
JAVA
exports=(--add-exports=java.base/{sun.nio.cs,jdk.internal.misc}"=ALL-UNNAMED")
javac -nowarn "${exports[@]}" -d classes Probe.java 2>log || fail "$(cat log)"
echo 'module later {}' >module-info.java
javac -d classes module-info.java
for class in module-info Future; do
    printf '\0\143' | dd of=classes/$class.class bs=1 seek=6 conv=notrunc status=none
done

agrees() {
    "$JDK_HOME/bin/java" "$@" >expected 2>log
    "$AOTC" -q -O0 "$@" -o image 2>log || fail "$(cat log)"
    ./image | diff -u expected - || fail "the image differs from java with $*"
}

agrees -cp classes Probe
expect_line IllegalAccessError expected
expect_line UnsupportedClassVersionError expected
agrees --add-exports java.base/jdk.internal.misc=ALL-UNNAMED --add-modules=jdk.incubator.vector \
    -cp classes Probe

printf '%s\n' 'Main-Class: Probe' 'Add-Exports: java.base/sun.nio.cs' >manifest
mv classes/module-info.class .
"$JDK_HOME/bin/jar" cfm probe.jar manifest -C classes .
agrees -jar probe.jar
expect_line '^UTF-8$' expected

# Each thing that the build passes over gets one warning.
echo 'Launcher-Agent-Class: Agent' >>manifest
mkdir -p classes/META-INF/native-image
echo 'Args = --features=app.Registrar' >classes/META-INF/native-image/native-image.properties
"$JDK_HOME/bin/jar" cfm probe.jar manifest -C classes .
"$AOTC" -q -O0 -jar probe.jar -o image 2>log
for passed_over in 'Launcher-Agent-Class Agent' 'Feature app.Registrar'; do
    (($(grep -c "warning: .*$passed_over" log) == 1)) || fail "$(cat log)"
done

# What an image cannot do fails with a message that names it, and the build's options reach the
# class library.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Limits.java <<'JAVA'
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;

public class Limits extends ClassLoader {
    interface Action {
        void run() throws Throwable;
    }

    static void attempt(Action action) {
        try {
            action.run();
        } catch (Throwable failure) {
            System.out.println(failure);
        }
    }

    public static void main(String[] args) {
        attempt(() -> new Limits().defineClass("Made", new byte[8], 0, 8));
        attempt(() -> System.loadLibrary("nowhere"));
        attempt(() -> MethodHandles.lookup().defineClass(new byte[8]));
        attempt(() -> ModuleLayer.boot().configuration().findModule("java.sql").get().reference().open());
        attempt(() -> Array.newInstance(Limits.class, new int[9]));
        attempt(() -> { assert args == null : "checked"; });

        Module base = Object.class.getModule();
        Module own = Limits.class.getModule();
        System.out.println("open " + base.isOpen("java.util", own) + " " + base.isOpen("java.util") + " " + base.isOpen("java.io", own));
        System.out.println("property " + System.getProperty("colour") + " " + System.getProperties().get("shape"));
        System.out.println("version " + Limits.class.getPackage().getImplementationVersion() + " " + part.Part.class.getPackage().getImplementationVersion());
    }
}
JAVA
echo 'package part; public class Part {}' >Part.java
javac -d classes Limits.java Part.java
printf 'Implementation-Version: 4.2\n\nName: part/\nImplementation-Version: 4.3\n' >manifest
"$JDK_HOME/bin/jar" --create --file limits.jar --manifest manifest --main-class Limits -C classes .
"$AOTC" -q -O0 --world=closed -ea --add-opens=java.base/java.util=ALL-UNNAMED -Dcolour=red -Dshape=round \
    -jar limits.jar -o limits

AOTC_OPTS=-Dcolour=dark=blue ./limits >output
expect_line 'does not support defining Made at run time, unless it is open$' output
expect_line '^java.lang.UnsatisfiedLinkError: no nowhere in java.library.path: .*/usr/lib$' output
expect_line 'does not support defining a class at run time, unless it is open$' output
expect_line 'does not support reading the files of the module java.sql$' output
expect_line 'does not support arrays of Limits' output
expect_line '^java.lang.AssertionError: checked$' output
expect_line '^open true false false$' output
expect_line '^property dark=blue round$' output
expect_line '^version 4.2 4.3$' output

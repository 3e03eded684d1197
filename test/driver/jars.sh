#!/bin/bash
# However a program is packed, the image is the same, and does what `java` does.

# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

tool() {
    "$JDK_HOME/bin/$1" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "${@:2}"
}

cat >Main.java <<'JAVA'
package app;

public class Main {
    public static void main(String[] arguments) {
        System.out.println(𠀀é.name() + Shadowed.origin());
    }
}

class 𠀀é {
    static String name() {
        return "main ";
    }
}

class Shadowed {
    static String origin() {
        return "first";
    }
}

class Packed {
    public static void main(String[] arguments) throws java.io.IOException {
        Main.main(arguments);
        try (var stream = Packed.class.getResourceAsStream("/greeting.txt")) {
            System.out.write(stream.readAllBytes());
        }
    }
}
JAVA
echo 'module app {}' >module-info.java
javac -d modular Main.java module-info.java
cp -r modular classes
rm classes/module-info.class

tool jar cfe plain.jar app.Main -C classes .
"$AOTC" -q -O0 -jar plain.jar -o plain
[[ $(./plain) == 'main first' ]] || fail "the plain jar's image says $(./plain)"

# Stored, modular, signed and behind a script, named in an argument file that PowerShell wrote.
folder='my 目录 𠀀'
mkdir "$folder"
tool jar cfe0 signed.jar app.Main -C modular .
keys=(-keystore keys -storepass secret)
tool keytool -genkeypair "${keys[@]}" -keyalg EC -alias test -dname CN=test 2>/dev/null
tool jarsigner "${keys[@]}" signed.jar test >/dev/null
# shellcheck disable=SC2016 # It is a script's text.
printf '#!/bin/sh\nexec java -jar "$0" "$@"\n' | cat - signed.jar >"$folder/plain.jar"
printf '\xef\xbb\xbf-jar "%s/plain.jar"\r\n-o "%s/plain"\r\n' "$folder" "$folder" |
    iconv -f UTF-8 -t UTF-16LE >arguments
"$AOTC" -q -O0 @arguments
cmp plain "$folder/plain"

# Spring Boot's layout. The index puts b.jar before a.jar.
mkdir -p boot/BOOT-INF/{classes/app,lib} {a,b}/app
mv classes/app/{Packed,Main}.class boot/BOOT-INF/classes/app
LC_ALL=C sed s/first/later/ classes/app/Shadowed.class >a/app/Shadowed.class
mv classes/app/Shadowed.class b/app
mv classes/app/* a/app
echo hello >a/greeting.txt
for name in a b; do tool jar cf "boot/BOOT-INF/lib/$name.jar" -C $name .; done
printf -- '- "BOOT-INF/lib/%s.jar"\r\n' b a >boot/BOOT-INF/classpath.idx
printf 'Main-Class: launcher.JarLauncher\nStart-Class: app.Packed\n' >manifest
tool jar cfm0 packed.jar manifest -C boot .
"$AOTC" -q -O0 -jar packed.jar --depfile=packed.d
./packed | diff <(printf 'main first\nhello\n') -
expect_no_line BOOT-INF packed.d

# Eclipse's compiler, writing for Java 1.1: `finally` is a subroutine, and a class literal a call.
cat >Old.java <<'JAVA'
public class Old {
    interface Step {
        int next(int value);
    }

    static int run(Step step, int value) {
        for (int i = 0; i < 3; i++) {
            try {
                try {
                    synchronized (step) {
                        if (i == 2) return value;
                        value = step.next(value);
                    }
                } finally {
                    value += 10 / i;
                }
            } catch (ArithmeticException e) {
                continue;
            } finally {
                value *= 3;
            }
        }
        return -1;
    }

    public static void main(final String[] arguments) {
        System.out.println(Old.class.getName() + " " + run(new Step() {
            public int next(int value) {
                return value + arguments.length + 1;
            }
        }, 1));
    }
}
JAVA
# Debian 13's `ecj` lacks the second jar.
env -u JAVA_HOME java -cp /usr/share/java/eclipse-jdt-core.jar:/usr/share/java/eclipse-jdt-core-compiler-batch.jar \
    org.eclipse.jdt.internal.compiler.batch.Main -1.3 -target 1.1 -nowarn -d old Old.java
"$AOTC" -q -O0 --verify-graphs -cp old Old
./Old | diff <("$JDK_HOME/bin/java" -cp old Old) -

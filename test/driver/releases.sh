# Each JDK that is at hand fits the plugins, and keeps hello world small. A class that is newer than
# the configured JDK makes the build take a later one.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

usual_home=$(sed -n 's/^JDK_HOME = //p' "$BUILD/Makefile")
configured=$(release_of "$usual_home")
unset JAVA_HOME
mkdir jdks none
export AOTC_JDK_PATH=$PWD/none
javac --release 17 -d classes "$TEST_SOURCE/../examples/Hello.java"

# stamped MAJOR MINOR makes the class path `stamped`, whose Hello claims that version.
stamped() {
    rm -rf stamped && cp -r classes stamped
    printf '%b' "$(printf '\\x%02x' $(($2 >> 8)) $(($2 & 255)) 0 "$1")" |
        dd of=stamped/Hello.class bs=1 seek=4 conv=notrunc status=none
}

cat >Versioned.java <<'END'
import aotc.substitute.*;

public class Versioned {
    static String era() { return "unchanged"; }
    static String laterName() { return "unchanged"; }
    static String present() { return "unchanged"; }

    public static void main(String[] arguments) {
        System.out.println(Runtime.version().feature() + " " + era() + " " + laterName() + " " + present());
    }
}

@TargetClass(className = "Gone")
@Renamed("Versioned")
final class Target_Versioned {
    @Substitute @Before(21) @TargetElement(name = "era") static String old() { return "17"; }
    @Substitute @Since(21) @Before(25) static String era() { return "21"; }
    @Substitute @Renamed({"laterName", "absentName"}) static String firstName() { return "renamed"; }
    @Substitute @IfDeclared static String present() { return "present"; }
    @Substitute @IfDeclared static String present(int otherShape) { return "wrong"; }
}

@TargetClass(Versioned.class)
@Since(25)
final class Target_Versioned_Latest {
    @Substitute static String era() { return "25"; }
}
END
javac --release 17 -cp "$("$AOTC" --print-api-jar)" -d versioned Versioned.java

check_release() {
    local release=$JDK_RELEASE major=$((JDK_RELEASE + 44)) jdk=(--jdk="$JDK_HOME") methods
    "$AOTC" "${jdk[@]}" -cp classes Hello -o hello 2>progress
    methods=$(reachable_methods progress)
    ((methods > 100 && methods <= 1900)) || fail "hello world reaches $methods methods on $release"
    "$AOTC" -q -O0 "${jdk[@]}" --check-bindings --plugin=weave -cp classes Hello -o hello

    "$AOTC" -q -O0 "${jdk[@]}" -cp versioned Versioned -o image
    [[ $(./image) == "$release $release renamed present" ]] || fail "on $release: $(./image)"

    stamped "$major" 65535
    refused 'uses preview features; add --enable-preview' "${jdk[@]}" -cp stamped Hello
    "$AOTC" -q -O0 "${jdk[@]}" --enable-preview -cp stamped Hello -o hello

    ((release > configured)) || return 0
    stamped "$major" 0
    refused "is for Java $release, newer than .*; install JDK $release" -cp stamped Hello
    JAVA_HOME=$JDK_HOME refused "name a JDK $release with --jdk" --jdk="$usual_home" -cp stamped Hello
    JAVA_HOME=$JDK_HOME "$AOTC" -O0 -cp stamped Hello -o hello 2>progress
    expect_line "Hello.class is for Java $release, so the build takes JDK $release from $JDK_HOME" progress
    ln -s "$JDK_HOME" "jdks/$release"

    # Sources are compiled by the JDK that their jars need.
    "$JDK_HOME/bin/jar" cf hello.jar -C stamped .
    echo 'class Main { public static void main(String[] a) { Hello.main(a); } }' >Main.java
    AOTC_JDK_PATH=$PWD/jdks "$AOTC" -O0 -cp hello.jar Main.java -o main 2>progress
    expect_line "takes JDK $release from $PWD/jdks/$release" progress
    [[ $(./main) == 'Hello, world' ]] || fail "the program with a newer jar failed"
}

declare -A home_of
while read -r home; do
    : "${home_of[$(release_of "$home")]:=$home}"
done < <(jdk_homes)
for JDK_RELEASE in 25 21 17; do
    JDK_HOME=${home_of[$JDK_RELEASE]-}
    [[ -z $JDK_HOME ]] || check_release
done

stamped 99 0
refused 'is for Java 55, .*javac --release 25' -cp stamped Hello

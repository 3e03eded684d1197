#!/bin/bash
# An image has the classes that `java` takes from the same class path.

# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

jar() {
    "$JDK_HOME/bin/jar" -J-XX:TieredStopAtLevel=1 "$@"
}

# Each class says where it came from. The copies differ only in that word, so one run of javac
# makes them all.
classes=(First Wild Referred Versioned Here)
mkdir source
for class in "${classes[@]}"; do
    echo "class $class { static String origin() { return \"-----\"; } }" >"source/$class.java"
done
cat >source/Main.java <<'JAVA'
public class Main {
    public static void main(String[] arguments) {
        System.out.println(First.origin() + Wild.origin() + Referred.origin());
        System.out.println(Versioned.origin() + Here.origin());
    }
}
JAVA
javac --release 9 -d compiled source/*.java

# place DIRECTORY WORD CLASS... where the word has five letters.
place() {
    local directory=$1 word=$2 class
    shift 2
    mkdir -p "$directory"
    for class; do
        LC_ALL=C sed "s/-----/$word/" "compiled/$class.class" >"$directory/$class.class"
    done
}

place 'my classes' early Main First
place wild wild. First Wild
place lib/near near. Referred
place late later "${classes[@]}"
place versioned base. Versioned
place versioned/META-INF/versions/11 v11.. Versioned
place versioned/META-INF/versions/99 v99.. Versioned
place . cwd.. Here

printf 'Class-Path: absent.jar near/ ../more%%20jars/\r\n versioned.jar\r\n' >wild.txt
printf 'Multi-Release: true\n' >versioned.txt
printf 'Main-Class: Main\nClass-Path: my%%20classes/ lib/wild.jar ./\n' >app.txt
mkdir 'more jars'
jar cfm lib/wild.jar wild.txt -C wild .
jar cfm 'more jars/versioned.jar' versioned.txt -C versioned .
jar cfm app.jar app.txt

check() {
    local image=$1
    shift
    "$JDK_HOME/bin/java" "$@" >expected
    expect_line '^earlywild\.near\.$' expected
    expect_line '^v11\.\.cwd\.\.$' expected
    "./$image" | diff expected -
}

# With no MAIN the only main class is taken, and it names the image. So does a jar.
list='absent:my classes:absent/*:lib/*::late'
CLASSPATH=$list "$AOTC" -q -O0
check Main -cp "$list" Main
"$AOTC" -q -O0 -jar app.jar
check app -jar app.jar

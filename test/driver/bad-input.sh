#!/bin/bash
# Bad input gets one message, with the file, the cause and the fix, and nothing is written.

# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Program.java <<'JAVA'
class Program {
    public static void main(String[] arguments) {
        Helper.help();
    }
}

class Helper {
    static void help() {}
}

class Heir extends Helper {
    public static void main(String[] arguments) {}
}
JAVA
javac -d classes Program.java
"$JDK_HOME/bin/jar" cfe app.jar Program -C classes .
"$JDK_HOME/bin/jar" cf library.jar -C classes .
mkdir out tmp
echo earlier >out/image
export TMPDIR=$PWD/tmp

# refused STATUS PATTERN ARGUMENT...
refused() {
    local expected=$1 pattern=$2 status=0
    shift 2
    "$AOTC" -o out/image "$@" >stdout 2>stderr || status=$?
    ((status == expected)) || fail "aotc $* gave status $status:"$'\n'"$(cat stderr)"
    expect_line "^aotc: error: $pattern" stderr
    (($(grep -c '^aotc: ' stderr) == 1)) || fail "aotc $* said more:"$'\n'"$(cat stderr)"
    [[ ! -s stdout && $(ls -A out) == image && $(cat out/image) == earlier && -z $(ls -A tmp) ]] ||
        fail "aotc $* wrote something"
}

# Gives changed/ a fresh copy of the classes.
fresh_copy() {
    rm -rf changed && cp -r classes changed
}

refused 1 'a.Gone: the main class is not on the class path \(classes\); check' -cp classes a.Gone
refused 1 'Program.class: .*; leave out the .class' -cp classes Program.class
refused 1 'classes/Helper.class: Helper has no public static void main.*; add' -cp classes Helper
refused 1 'no class on the class path has .*; give' -cp out
refused 1 '2 classes on the class path have a main method; name one' -cp classes
expect_line '^  Heir$' stderr

head -c 300 app.jar >cut.jar
refused 1 'cut.jar: cannot read the jar: .*; build or download it again' -jar cut.jar
refused 1 'cut.jar: cannot read the jar' -cp classes:cut.jar Program
refused 1 'classes: a directory, not a jar; give' -jar classes
refused 1 'Program.java: not a jar' -jar Program.java
refused 2 '@/dev/zero: larger than the limit of 16 MiB' @/dev/zero
refused 1 'absent.jar: cannot read it: No such file.*; check' -jar absent.jar
refused 1 'library.jar: its manifest has no Main-Class; write' -jar library.jar
refused 1 'out/lib/modules: .*; name a JDK' --jdk=out -jar app.jar

for class in Program Helper; do
    fresh_copy
    truncate -s 100 "changed/$class.class"
    refused 1 "changed/$class.class: damaged class file: .*; compile it again" -cp changed Program
    fresh_copy
    printf '\143' | dd of="changed/$class.class" bs=1 seek=7 conv=notrunc status=none
    refused 1 "changed/$class.class: class file version 99 .*; compile it with" -cp changed Program
done
rm changed/Helper.class
refused 1 'changed/Heir.class: .*NoClassDefFoundError: Helper; check' -cp changed Heir

echo 'class Broken {' >Broken.java
refused 1 'javac failed' Broken.java
expect_line '^Broken.java:1: error' stderr
refused 1 'Absent.java: cannot read it' Absent.java

cp app.jar before.jar
ln -s app.jar link
echo '-jar app.jar' >arguments
for input in app.jar link arguments classes/Program.class; do
    refused 1 "$input: the output would replace an input; name another" @arguments -o "$input"
done
cmp app.jar before.jar
refused 1 'out: the output would replace a directory' -jar app.jar -o out
refused 1 'absent/image: cannot write in absent' -jar app.jar -o absent/image

refused 1 'plugin absent: not found' --plugin=absent -jar app.jar
refused 2 '--bogus: unknown option' --bogus -jar app.jar
refused 2 '-Xmx64g: the heap can be at most 32g' -Xmx64g -jar app.jar

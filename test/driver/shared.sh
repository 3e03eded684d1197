# --shared: the example from C and Python, and two libraries in one host on each target.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

example=$TEST_SOURCE/../examples/library
host=$(uname -m)

# check TARGET LEVEL [RUN-TIME-OPTIONS]
check() {
    "$AOTC" -q --jdk="$JDK_HOME" --shared --target="$1" -O0 "$example/Words.java" -o libwords.so
    "$AOTC" -q --jdk="$JDK_HOME" --shared --target="$1" "$2" --verify-graphs -cp classes -o libkit.so
    clang --target="$1-linux-gnu" -fuse-ld=lld -O2 -Wall -Wextra -Werror -I. \
        "$TEST_SOURCE/export/host.c" -L. -lkit -lwords -Wl,-rpath,"$PWD" -o host
    AOTC_OPTS=${3-} run_on "$1" ./host >actual
    diff -u "$TEST_SOURCE/export/expected.txt" actual || fail "the host's output differs on $1"
}

javac -g -cp "$("$AOTC" --print-api-jar)" -d classes "$TEST_SOURCE/export/Kit.java"
for target in $(emulated_targets); do
    check "$target" -O0
done
check "$host" -O2 '-Xgc:stress -Xgc:verify'

clang -x c++ -fsyntax-only -Wall -Werror libkit.h
llvm-nm --dynamic --defined-only --format=just-symbols libwords.so | xargs >symbols
expect_line '^words_add words_commonest words_error words_free words_new words_release$' symbols

$CC -I. "$example/count.c" -L. -lwords -Wl,-rpath,"$PWD" -o count
for program in ./count "python3 $example/count.py"; do
    [[ $($program 'Über alles' 'über den Wolken') == über ]] || fail "$program counts wrongly"
    [[ $($program) == 'java.util.NoSuchElementException: No value present' ]] || fail "$program has no error"
done

# refused_entry MESSAGE MEMBER...
refused_entry() {
    echo "import aotc.export.*; class Wrong { ${*:2} }" >Wrong.java
    refused "$1" --shared Wrong.java
}

refused_entry 'no method on the class path has @aotc.export.CEntryPoint'
refused_entry 'must be static' '@CEntryPoint("a") void a() {}' '@CEntryPoint("b); x(") static void b() {}' \
    '@CEntryPoint("read") static void c() {}' '@CEntryPoint("d") static void d() {}' \
    '@CEntryPoint("d") static void e() {}' '@CEntryPoint("f") static java.nio.ByteBuffer f() { return null; }'
for message in 'cannot name a function' 'the C library has read' 'is called d too' 'cannot be a result'; do
    expect_line "$message" errors
done
refused 'leave out --static' --shared --static -cp classes

#!/bin/bash
# The questions that aotc answers, its progress display, and a build from sources.

# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

"$AOTC" --version >version
expect_line '^aotc [0-9]+\.[0-9]+' version
[[ -f $("$AOTC" --print-api-jar) ]] || fail "the API jar is not where aotc says"
"$AOTC" --list-plugins >plugins
expect_line '^substitute .*\(loaded\)$' plugins

"$AOTC" --help >help
expect_line '^  --preserve=' help
while read -r option; do
    expect_line "Fl (\\\\&)?${option#-}" "$TEST_SOURCE/../man/aotc.1"
done < <(grep -Eo '^  -[-a-zA-Z0-9][-a-z0-9]*' help)

cat >Greeter.java <<'JAVA'
public class Greeter {
    static String greeting() {
        return System.getProperty("greeting") + " é";
    }

    public static void main(String[] arguments) {
        boolean asserts = false;
        assert asserts = true;
        System.out.println(greeting() + " " + asserts);
    }
}
JAVA
printf -- '-O0 -ea\r\n"-Dgreeting=good day"\r\n' >arguments
mkdir tmp
LC_ALL=C TMPDIR=$PWD/tmp "$AOTC" @arguments '--why=Greeter.greeting*' Greeter.java >why 2>plain
[[ $(./Greeter) == 'good day é true' ]] || fail "the image printed $(./Greeter)"
[[ -z $(ls -A tmp) && ! -e Greeter.class ]] || fail "javac's classes were left behind"
expect_line 'Greeter\.main' why

[[ $(grep -o '^\[./8\]' plain | tr -d '\n') == "$(printf '[%d/8]' {1..8})" ]] ||
    fail "the stages are not one line each:"$'\n'"$(cat plain)"
expect_line '^\[2/8\] Performing analysis +[0-9]+\.[0-9] s  [0-9]+ reachable methods' plain
expect_line '^Built Greeter in [0-9.]+ s$' plain
expect_no_line $'[\e\r]' plain

compile_hello
"$AOTC" -O0 -q -cp classes 2>quiet
[[ ! -s quiet ]] || fail "-q printed $(cat quiet)"

# shellcheck disable=SC2016 # The terminal's shell expands it.
on_terminal() {
    SHELL=/bin/sh TERM=xterm script -qec '"$AOTC" -O0 --no-cache -cp classes' /dev/null
}
NO_COLOR='' on_terminal >colored
expect_line $'\e\\[[0-9;]+m\\[8/8\\]' colored
NO_COLOR=1 on_terminal >uncolored
expect_line $'\r\\[2/8\\] Performing analysis .*\r\e\\[K\\[2/8\\] .* reachable methods' uncolored
expect_no_line $'\e\\[[0-9;]*m' uncolored

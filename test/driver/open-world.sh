# An open image loads, defines and interprets classes as java does, and a closed one says that it cannot.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

java=("$JDK_HOME/bin/java" -XX:-OmitStackTraceInFastThrow)
javac -g -Xlint:all -Werror -d classes "$TEST_SOURCE"/open/Launcher.java
javac -g -d late "$TEST_SOURCE"/open/{Definitions,Dropped,Mutations}.java \
    "$TEST_SOURCE"/programs/{Arithmetic,ArrayAccess,Dispatch,Exceptions,FieldAccess,Initialization,Lambdas,NullMessages}.java

"$AOTC" -O0 --jdk="$JDK_HOME" --why=open -cp classes Launcher -o launcher >why 2>progress
expect_line '; open' progress
expect_line 'Launcher.main.* (defines a class|looks up a class)' why

# Prints what the command does. Messages name a loader or its module by its identity.
outcome() {
    { "$@" 2>/dev/null || echo "status $?"; } | sed -E 's/ ?@(0x)?[0-9a-f]{5,}//g'
}

for name in Arithmetic ArrayAccess Dispatch Exceptions FieldAccess Initialization Lambdas NullMessages Definitions; do
    outcome "${java[@]}" -cp classes Launcher late/ $name >expected
    [[ -s expected ]] || fail "$name prints nothing"
    outcome ./launcher late/ $name | diff -u expected - || fail "$name differs when it is interpreted"
done
AOTC_OPTS=-Xgc:stress outcome ./launcher late/ Definitions | diff -u expected -

for target in $(emulated_targets); do
    "$AOTC" -q -O0 --jdk="$JDK_HOME" --world=open --target="$target" -cp classes Launcher -o foreign
    for name in Arithmetic Exceptions Lambdas; do
        outcome run_on "$target" ./foreign late/ $name | diff -u <(outcome ./launcher late/ $name) -
    done
done

# These classes would need several times the limit, if none were unloaded.
AOTC_OPTS=-Xmx24m ./launcher late/ Dropped 100000 >dropped
expect_line '^sum 4999950000, memory is flat$' dropped

# The verifier infers types, so it takes some files whose stack maps are damaged. $MUTATIONS asks for
# a longer run.
mutations=(late/ Mutations 2 "${MUTATIONS:-3000}" late/*.class)
"${java[@]}" -cp classes Launcher "${mutations[@]}" >expected
./launcher "${mutations[@]}" | paste -d' ' expected - >verdicts
expect_line 'VerifyError [0-9]+ java.lang.VerifyError$' verdicts
expect_no_line 'accepted [0-9]+ java' verdicts
(($(awk '$2 != $4' verdicts | wc -l) * 40 < $(wc -l <verdicts))) || fail "over 2.5% of the verdicts differ"

"$AOTC" -q -O0 --jdk="$JDK_HOME" --world=closed -cp classes Launcher -o closed 2>warnings
expect_line 'warning: .*URLClassLoader.* needs an open image' warnings
! ./closed late/ Arithmetic 2>refusal || fail "a closed image has defined a class"
expect_line 'does not support defining Arithmetic at run time, unless it is open' refusal

! "$AOTC" -q --world=open --no-plugin=jni -cp classes Launcher 2>errors || fail "it has opened"
expect_line 'an open image needs all the default plugins' errors

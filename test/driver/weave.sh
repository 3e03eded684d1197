# Advice that is written with aotc.weave: what it does, and what the build says of it.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

api=$("$AOTC" --print-api-jar)
javac -g -cp "$api" -d classes "$TEST_SOURCE/weave/own/Advised.java" \
    "$TEST_SOURCE/weave/wrong/Wrong.java"
mkdir wrong
mv classes/Wrong.class wrong
echo note >classes/note.txt
# Nothing uses this class for a later Java, so searching for matches must not trip over it.
printf '\xca\xfe\xba\xbe\0\0\0\x7f\0\1' >classes/Future.class

"$AOTC" -v -g -O0 --verify-graphs --plugin=weave,trace --dump-graph='*Free.work*' -cp classes Advised \
    -o advised >graphs 2>log || fail "$(cat log)"
[[ $(./advised) == 'all as expected' ]] || fail "the image does not do as expected"

# The trace has patterns and matches, those in code that is never reached too.
expect_line 'Patterns.any.*: @RunBefore void Advised.Shapes.o\?e\(int, \.\.\)' log
expect_line 'Patterns.any.* advises .* of Advised.Shapes.one\(int, java.lang.String\)' log
expect_line 'Patterns.unreached.* advises the method-execution of Unused.never\(\)' log
expect_line 'unreachedInLibrary.* advises the method-execution of java.util.zip.Adler32.reset' log

warned=$(grep -Po 'warning: Advised.java:\d+: \K[\w.]+(?=.* matches nothing)' log | xargs)
[[ $warned == 'Library.withoutPackage Patterns.unmatched Shielded.onItself' ]] ||
    fail "the warnings are for: $warned"

# Initialisers are evaluated with their advice, and wait for run time only if that has effects.
expect_line 'Advised.Loud is initialised at run time' log
expect_no_line 'Advised.Quiet is initialised at run time' log

# Advice that ignores its Context allocates nothing, even at -O0.
cat log >>graphs
expect_line 'call .*Ignoring.before' graphs
expect_no_line '= new' graphs

# A wrapper is told from the body, and a breakpoint on the method is in the body.
expect_line 'Free.work\(int, double\) \[wrapper\]' graphs
gdb -nx -batch -ex "break Advised\$Disk.load" -ex run ./advised >session 2>&1
line=$(grep -n 'return key;' "$TEST_SOURCE/weave/own/Advised.java")
expect_line "^.*Breakpoint 1, .*load.*key=4\\) at .*Advised.java:${line%%:*}\$" session

refused 'Wrong.java:5: Wrong.<init>\(.*\): a constructor cannot be advice' \
    --plugin=weave -cp wrong Wrong
expect_line 'Wrong.java:6: Wrong.empty\(\): advice has no Context parameter' errors
expect_line 'Wrong.java:7: Wrong.last\(.*must be an aotc.weave.Context, not int\[\]' errors
expect_line 'Wrong.java:5: Wrong.unfinished\(.*cannot be abstract' errors
expect_line 'Wrong.java:9: Wrong.nowhere\(.*needs a @JoinPoint' errors
expect_line 'Wrong.java:10: Wrong.homeless\(.*its class is abstract' errors
expect_line 'Wrong.java:11: Wrong.mute\(.*Wrong.number\(\), advice must return int or Object' errors

"$AOTC" -q -O0 -cp wrong Wrong -o unwoven 2>log
expect_line 'Wrong.* is advice, but nothing is woven; add --plugin=weave' log

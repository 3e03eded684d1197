# An instrumented image writes its counts, and a build that uses them, stale or not, stays right.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE/profiles/Shapes.java"
"$JDK_HOME/bin/java" -cp classes Shapes >squares
"$JDK_HOME/bin/java" -cp classes Shapes other >circles

"$AOTC" -q -O0 --pgo-instrument -cp classes Shapes -o counting
./counting | cmp - squares
grep -A4 '^method Shapes.total' counting.profile >total
expect_line '^method .* 1$' total
expect_line '^branch [0-9]+ 0 (1 1000|1000 1)$' total
expect_line '^branch [0-9]+ 0 (750 250|250 750)$' total
expect_line '^dispatch [0-9]+ 0 Shapes\S*Lambda\S* 250 Shapes.Square 750$' total
expect_no_line 'Circle.area' counting.profile

# A service ends by a signal.
mkfifo started
AOTC_OPTS="'-Xprofile:of a service'" ./counting never ends >started &
read -r _ <started
kill -TERM $!
wait $! && fail "the signal did not end the program"
expect_line '^end$' 'of a service'

AOTC_OPTS=-Xprofile:absent/file ./counting >/dev/null 2>errors && fail "no profile, yet success"
expect_line 'absent/file: cannot write the profile' errors

# The second profile stands for an older program: its places, types and methods do not fit.
sed -E 's/^(branch [0-9]+ 0) ([0-9]+) ([0-9]+)$/\1 \3 \2/; 0~3s/^branch.*/& 9/
    s/Square 750/Gone 750/; s/main/old/' counting.profile >stale.profile
"$AOTC" --pgo=counting.profile --pgo=stale.profile --verify-graphs --dump-graph='Shapes.total*' \
    -cp classes Shapes -o tuned >graphs 2>&1
expect_line "of the profile's [0-9]+ methods" graphs
expect_line 'if .* chance ' graphs
./tuned | cmp - squares
./tuned other | cmp - circles

AOTC_OPTS=-Xprofile:file ./tuned 2>errors && fail "an image without counters took -Xprofile"
expect_line 'needs an image that is built with --pgo-instrument' errors
"$AOTC" -q --pgo=counting.profile -cp classes Shapes -o counting.profile 2>errors &&
    fail "the image replaced its profile"
expect_line 'would replace an input' errors

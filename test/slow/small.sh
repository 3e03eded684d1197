# -Os makes smaller images. With a profile, an open one interprets what never ran, and does the same.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE"/programs/Loops.java "$TEST_SOURCE"/profiles/Errands.java

# Prints the bytes of code in an image's report.
code_size() {
    jq .sizes.code "$1"
}

"$AOTC" -q -Os --report=small.json -cp classes Loops -o small
"$AOTC" -q --report=fast.json -cp classes Loops -o fast
./small | diff -u <("$JDK_HOME/bin/java" -cp classes Loops) -
(($(code_size small.json) < $(code_size fast.json))) || fail "-Os has made no less code"

"$AOTC" -q -Os --world=open --train=count --report=open.json -cp classes Errands -o open >/dev/null
for errand in count date sign parse; do
    AOTC_OPTS=-Xinterpreter:log ./open $errand 2>$errand.log |
        diff -u <("$JDK_HOME/bin/java" -cp classes Errands $errand) -
done
expect_no_line 'Errands' count.log
expect_line 'Errands.date' date.log

jq -r '.sizes.children[] | .name as $source | .. | objects | "\($source): \(.name)"' open.json >parts
expect_line '^java.xml: bytecode and resources$' parts
expect_line '^\(image\): member table$' parts
expect_line '^\(image\): unwind tables$' parts

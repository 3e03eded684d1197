# A plugin reads declarations, rewrites graphs and links C of its own. What it builds is verified,
# with no option that asks for that.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

javac -g -d classes "$TEST_SOURCE/plugins/Rewritten.java"
mv classes/Defined.class .
flags=(-std=c99 -Wall -Wextra -Werror -fPIC -I"$TEST_SOURCE/../include")
$CC "${flags[@]}" -shared "$TEST_SOURCE/plugins/rewriter.c" -o rewriter.so
$CC "${flags[@]}" -c "$TEST_SOURCE/plugins/shout.c"

for level in 0 2; do
    "$AOTC" -q -O$level -Xss4m -cp classes Rewritten --plugin=./rewriter.so -o image >declarations
    diff -u - declarations <<END
described @LRewritten\$Seen; LRewritten\$Unseen; <TT:Ljava/lang/Comparable<TT>,Ljava/lang/Cloneable> (TT,[I)Ljava/util/Map\$Entry<TT,*>
throws java/io/IOException java/lang/InterruptedException
x @LRewritten\$Seen;
rest ([Ljava/util/List<+Ljava/lang/Number>)
parameter 2 LRewritten\$Seen;
parameter 2 LRewritten\$Unseen;
Local in described of Rewritten, Rewritten.java; Rewritten\$Point
aotc known at -O$level with -Xss4m
traced 0 gets first page*.html and more
traced 1 gets java/lang/Runnable
traced 2 gets and more
an heir has 8 bytes, and an id
field Rewritten.blocks
END
    AOTC_OPTS='-Xgc:stress -Xgc:verify' ./image >actual
    diff -u - actual <<'END'
got 8, negative between
-11
3
named
a resource
42
greetings
4
not a string
<€> größe 15
through C
END
done

fault() {
    refused "$2" -cp classes Rewritten "--plugin=./rewriter.so,fault=$1" >/dev/null
}
fault path 'plugin rewriter: .* in Rewritten.measure.* some path to here has not computed it'
fault type 'plugin rewriter: aotc_emit_call .* in Rewritten.measure.* java.lang.String, not java.lang.Class'
fault cycle 'plugin rewriter: .* in Rewritten.formula.* has not computed it'
fault nowhere 'plugin rewriter: aotc_emit_call .* aotc_move_before must first say where'
fault handler 'plugin rewriter: .* in Rewritten.locked.* without running the handler'
fault pattern "plugin rewriter: aotc_match .* 'add\(.0, sum\)' is malformed"
fault interface 'plugin rewriter: aotc_add_interface .*Plain is reachable already'
fault position 'plugin rewriter: aotc_trace_argument .*traced.* has no argument 3'
fault call 'plugin rewriter: aotc_emit_call in stage 5 .*too late'
fault function 'plugin rewriter bound Rewritten.shout.* to the C function rewritten_shout'
fault library 'the link failed: plugin rewriter added -labsent'

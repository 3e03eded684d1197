# A plugin's hooks run in order and change the image, and its mistakes are reported.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

javac -g -d classes "$TEST_SOURCE/plugins/Probed.java"
compile_probe probe.so
echo 'int probe_triple(int value) { return 3 * value; }' | $CC -x c -c -fPIC - -o triple.o
probed=(-cp classes Probed '--plugin=./probe.so,link=triple.o')

"$AOTC" -O0 --verify-graphs --trace-hooks "${probed[@]}" -o image 2>log || fail "$(cat log)"
expect_line 'Probed.java:8: main is reachable' log
diff -u - <(sed -n 's/.*hook //p' log) <<'END'
configure
setup
class_loaded
before_analysis
method_reachable
during_analysis
after_analysis
before_universe
hosted_type
after_universe
graph_ready
before_compilation
after_compilation
before_write
after_write
cleanup
END
diff -u - <(./image) <<'END'
8
5050
24
42
77
5
0
-5
from the variant
2.5
by the plugin
END

# A plugin that was compiled for the first release's header does just the same.
$CC -std=c99 -shared -fPIC -I"$TEST_SOURCE/plugins/api-1.0" "$TEST_SOURCE/plugins/probe.c" -o old.so
"$AOTC" -O0 --trace-hooks -cp classes Probed --plugin=./old.so,link=triple.o -o old 2>old.log
diff -u <(grep hook log) <(grep hook old.log)
cmp image old

fault() {
    refused "plugin probe: $2" "${probed[@]}" "--plugin=./probe.so,fault=$1"
}
fault early 'aotc_find_type in stage 1 .*too early'
fault late 'aotc_reach_type in stage 3 .*too late'
fault null 'aotc_reach_type in stage 1 .*NULL'
fault parsed 'aotc_build_body in stage 2 .*Probed.main.* is parsed already'
fault kind 'aotc_emit_return .*Probed.triangle\(int\) returns kind I, not V'
fault count 'aotc_emit_call .*kinds \(I\), not \(\)'
fault jump 'aotc_emit_goto .*is no loop'
fault open-path 'a body builder .*ends without a return'

compile_probe rival.so '-DPROBE_NAME="rival"'
refused 'plugin rival: .*plugin probe has replaced Probed.triangle' "${probed[@]}" --plugin=./rival.so

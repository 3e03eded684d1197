# Where plugins are found, what is refused, and what the bundled ones may import.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

compile_hello
hello=(-cp classes Hello)
mkdir 'more plugins'
compile_probe 'more plugins/probe.so'

AOTC_PLUGIN_PATH="/nowhere:$PWD/more plugins" "$AOTC" --list-plugins >list
expect_line '^probe +tries the hooks$' list
expect_line '^substitute .*\(loaded\)' list
expect_line 'fault=NAME' list

cp 'more plugins/probe.so' .
for path in '' : . "/nowhere::"; do
    AOTC_PLUGIN_PATH=$path refused 'plugin probe.so: not found' --plugin=probe.so "${hello[@]}"
done

refused "plugin probe: unknown option 'colour=red'.*fault" --plugin=./probe.so,colour=red "${hello[@]}"
refused "'fault' needs a value" --plugin=./probe.so,fault "${hello[@]}"
refused 'takes no value' --plugin=./probe.so --trace-hooks=yes "${hello[@]}"
refused 'trace-hooks' --trace-hooks "${hello[@]}"
refused 'named probe is loaded already' --plugin=./probe.so '--plugin=more plugins/probe.so' "${hello[@]}"

compile_probe future.so -DPROBE_API_MAJOR=99
refused 'future.so: it needs plugin API 99\.0' --plugin=./future.so "${hello[@]}"
compile_probe nameless.so -Daotc_plugin_descriptor=something_else
refused 'exports no aotc_plugin_descriptor' --plugin=./nameless.so "${hello[@]}"
echo 'no library' >text.so
refused 'text.so: it cannot be loaded' --plugin=./text.so "${hello[@]}"

# The library exports exactly the header's functions, and a plugin needs no other of its names.
symbols() {
    nm -D --format=just-symbols "$@" | sed 's/@.*//' | sort -u
}
grep -v '^typedef' "$TEST_SOURCE/../include/aotc/plugin.h" | grep -oE '\baotc_[a-z0-9_]+\(' |
    tr -d '(' | sort -u >declared
symbols --defined-only "$BUILD/.libs/libaotc.so" | grep -v '^AOTC' >exported
diff -u declared exported || fail "libaotc.so does not export exactly what the header declares"
for plugin in "$BUILD"/lib/aotc/plugins/*.so; do
    nm -D --undefined-only "$plugin" | awk '$1 == "U" && $2 !~ /@(GLIBC|ZLIB)/ { print $2 }' |
        sed 's/@.*//' | sort -u >imported
    expect_line '^aotc_' imported
    nm --defined-only --extern-only --format=just-symbols "$BUILD/.libs/libcore.a" | sort -u |
        comm -12 - imported | comm -23 - declared >private
    [[ ! -s private ]] || fail "$plugin imports $(cat private)"
    [[ $(symbols --defined-only "$plugin") == aotc_plugin_descriptor ]] ||
        fail "$plugin exports more than its descriptor"
done

# Whatever befalls a build, the old output stays whole, nothing temporary is left, and the cache is
# sound.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

compile_hello
$CC -std=c99 -D_GNU_SOURCE -Wall -Wextra -Werror -shared -fPIC -I"$TEST_SOURCE/../include" \
    "$TEST_SOURCE/plugins/mishap.c" -o mishap.so
mkdir out tmp
echo old >out/image
export TMPDIR=$PWD/tmp XDG_CACHE_HOME=$PWD/cache
build=("$AOTC" -q -O0 -o out/image)
hello=(-cp classes Hello)

# ends STATUS PATTERN COMMAND... Reading to the end of its output waits for all that it started.
ends() {
    local status=0 said
    said=$("${@:3}" 2>&1) || status=$?
    ((status == $1)) || fail "status $status from ${*:3}: $said"
    [[ $said =~ $2 ]] || fail "${*:3} said: $said"
    [[ $(cat out/image) == old ]] || fail "${*:3} spoilt the old output"
    [[ $(find out tmp -mindepth 1) == out/image ]] || fail "${*:3} left $(find out tmp)"
}
mishap() {
    "${build[@]}" "--plugin=./mishap.so,kind=$1" "${@:2}"
}
with_room_for() {
    (ulimit -f "$1" && "${build[@]}" "${hello[@]}")
}

ends 137 '' mishap killed "$TEST_SOURCE/../examples/Hello.java"
ends 1 'plugin mishap: crashed with SIGSEGV in its setup hook, in stage 1' mishap null "${hello[@]}"
ends 1 'plugin mishap: crashed with SIGSEGV' mishap recursion "${hello[@]}"
ends 1 'plugin mishap: crashed with SIGABRT' mishap abort "${hello[@]}"
ends 1 'File too large' with_room_for 64
ends 1 'too late' mishap late-error --depfile=out/rule --report=out/report.json "${hello[@]}"
ends 1 'SIGABRT in its after_write hook' mishap late-crash --depfile=out/rule "${hello[@]}"
with_memory() {
    (ulimit -v "$1" && "${build[@]}" "${hello[@]}")
}
# This leaves room for the libraries, and none for the JDK's module image.
ends 1 'error: out of memory' with_memory 260000
echo junk >junk.o
ends 1 'the link failed.*junk.o' mishap bad-object "${hello[@]}"
# The linker waits at this pipe, so the interrupt comes in the middle of the link.
rm junk.o && mkfifo junk.o
interrupt_link() {
    "${build[@]}" --plugin=./mishap.so,kind=bad-object "${hello[@]}" &
    { kill -TERM $! && echo junk; } >junk.o
    rm junk.o
    wait $!
}
ends 143 '' interrupt_link

# Two builds fill the cache at once, and a third finds all of it.
rm -r cache
"${build[@]}" "${hello[@]}" &
"${build[@]}" "${hello[@]}"
wait $!
"$AOTC" -O0 "${hello[@]}" -o cached 2>log
expect_line ' ([0-9]+) modules, \1 from the cache' log
[[ -z $(find cache/aotc -perm /077) ]] || fail "others can get at the cache"

(unset XDG_CACHE_HOME && HOME=/proc/self "$AOTC" -q -O0 "${hello[@]}" -o homeless)
cmp homeless out/image
cmp homeless cached

"${build[@]}" --cache-size=1k "${hello[@]}"
[[ -z $(ls -A cache/aotc) ]] || fail "the cache is past its limit"

# Helpers for the tests of plugins.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# compile_probe OUTPUT [FLAG...]
compile_probe() {
    $CC -std=c99 -Wall -Wextra -Werror -shared -fPIC -I"$TEST_SOURCE/../include" \
        "$TEST_SOURCE/plugins/probe.c" -o "$@"
}

# refused PATTERN ARGUMENT... expects a build to fail, with a matching message and no output.
refused() {
    local pattern=$1 status=0
    shift
    "$AOTC" -q -O0 "$@" -o refused 2>errors || status=$?
    ((status == 1 || status == 2)) || fail "aotc $*: status $status"$'\n'"$(cat errors)"
    expect_line "$pattern" errors
    [[ ! -e refused ]] || fail "aotc $* wrote an output"
}

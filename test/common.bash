# Helpers for the shell tests. test/run starts each in an empty directory, with these set:
# AOTC, BUILD (the build directory), TEST_SOURCE (this directory), JDK_HOME and CC.
set -euo pipefail
export LC_ALL=C.UTF-8

fail() {
    echo "$*" >&2
    exit 1
}

javac() {
    "$JDK_HOME/bin/javac" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none "$@"
}

release_of() {
    sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

# Prints the JDKs at hand: the present one, those of $OTHER_JDKS, which are parted by colons, and
# those of /usr/lib/jvm.
jdk_homes() {
    local home others
    IFS=: read -ra others <<<"${OTHER_JDKS-}"
    for home in "$JDK_HOME" "${others[@]}" /usr/lib/jvm/*; do
        [[ ! -x $home/bin/javac || " 17 21 25 " != *" $(release_of "$home") "* ]] || echo "$home"
    done
}

# use_jdk [RELEASE] makes JDK_HOME the first at hand of that release or later, and sets JDK_RELEASE.
# Without any, the test is skipped.
use_jdk() {
    local home homes
    mapfile -t homes < <(jdk_homes)
    for home in "${homes[@]}"; do
        JDK_HOME=$home JDK_RELEASE=$(release_of "$home")
        ((JDK_RELEASE < ${1:-0})) || return 0
    done
    echo "it needs JDK $1"
    exit 77
}

# Puts the class Hello in classes/.
compile_hello() {
    javac -d classes "$TEST_SOURCE/../examples/Hello.java"
}

# expect_line PATTERN FILE
expect_line() {
    grep -Eq -- "$1" "$2" || fail "no line of $2 matches $1:"$'\n'"$(cat "$2")"
}

# expect_no_line PATTERN FILE
expect_no_line() {
    ! grep -E -- "$1" "$2" || fail "the lines above, of $2, match $1"
}

# await_lines PATTERN COUNT FILE waits up to a minute for that many lines to match.
await_lines() {
    for _ in {1..600}; do
        (($(grep -Ec -- "$1" "$3") >= $2)) && return
        sleep 0.1
    done
    fail "too few lines of $3 match $1:"$'\n'"$(cat "$3")"
}

# Prints how many methods the analysis reached, from a file of a build's progress.
reachable_methods() {
    grep '^\[2/8\]' "$1" | tr -d , | grep -Po '\d+(?= reachable methods)'
}

# Prints the targets that aotc was built for, apart from this machine.
other_targets() {
    local library
    for library in "$BUILD"/lib/aotc/*/libaotc-runtime.a; do
        basename "$(dirname "$library")" | grep -vx "$(uname -m)" || true
    done
}

# The same if $ALL_TARGETS is set, and else none: each costs a build, and a run under an emulator.
emulated_targets() {
    [[ -z ${ALL_TARGETS-} ]] || other_targets
}

# run_on TARGET IMAGE ARGUMENT...
run_on() {
    if [[ $1 == "$(uname -m)" ]]; then
        "${@:2}"
    else
        "qemu-$1" -L "/usr/$1-linux-gnu" "${@:2}"
    fi
}

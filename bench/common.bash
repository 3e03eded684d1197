# Helpers for the benchmarks that run beside `java` 25. They start in the build directory.
BUILD=$PWD
TEST_SOURCE=$(dirname "$(realpath "$0")")/../test
JDK_HOME=${JDK_HOME:-$(sed -n 's/^JDK_HOME = //p' Makefile)}
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# start NAME CLASS builds the class of bench/ as `image`, in a new directory that it goes to.
start() {
    (use_jdk 25) || exit 0
    use_jdk 25
    rm -rf "bench/results/$1"
    mkdir -p "bench/results/$1"
    cd "bench/results/$1"
    javac -Xlint:all,-restricted -Werror -d classes "$TEST_SOURCE/../bench/$2.java"
    "$BUILD/aotc" -q --jdk="$JDK_HOME" -cp classes "$2" -o image
}

median() {
    sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# figure FILE COLUMN [DIVISOR]
figure() {
    awk -v column="$2" -v divisor="${3:-1}" '{ print $column / divisor }' "$1" | median
}

# heading TITLE FIRST SECOND
heading() {
    printf '%-46s %10s %10s %8s\n' "$@" ratio
}

# row NAME FIRST SECOND
row() {
    awk -v name="$1" -v first="$2" -v second="$3" \
        'BEGIN { printf "  %-44s %10.4g %10.4g %8.2f\n", name, first, second, first / second }'
}

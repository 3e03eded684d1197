# Helpers for the benchmarks that run beside `java`. They start in the build directory.
BUILD=$PWD
BENCH=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
TEST_SOURCE=$BENCH/../test
JDK_HOME=${JDK_HOME:-$(sed -n 's/^JDK_HOME = //p' Makefile)}
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# enter NAME goes to a new directory for a benchmark's files.
enter() {
    rm -rf "$BUILD/bench/results/$1"
    mkdir -p "$BUILD/bench/results/$1"
    cd "$BUILD/bench/results/$1"
}

# start NAME CLASS enters NAME, and builds that class of bench/ as `image`, on JDK 25.
start() {
    (use_jdk 25) || exit 0
    use_jdk 25
    enter "$1"
    javac -Xlint:all,-restricted -Werror -d classes "$BENCH/$2.java"
    "$BUILD/aotc" -q --jdk="$JDK_HOME" -cp classes "$2" -o image
}

# Prints the `java` of JDK 25, or else the configured one.
newest_java() (
    ! (use_jdk 25 >/dev/null) || use_jdk 25
    echo "$JDK_HOME/bin/java"
)

# A peer is a process that waits for a line, does one round of its work, and answers in a line. Peers
# take turns, so that a drift in the machine's speed meets all alike.
declare -A questions answers processes

# start_peer NAME COMMAND...
start_peer() {
    local question answer
    mkfifo "$1.in" "$1.out"
    "${@:2}" <"$1.in" >"$1.out" &
    processes[$1]=$!
    exec {question}>"$1.in" {answer}<"$1.out"
    questions[$1]=$question answers[$1]=$answer
}

# hear NAME sets REPLY.
hear() {
    read -r <&"${answers[$1]}" || fail "$1 has ended"
}

# ask NAME [LINE] does too.
ask() {
    echo "${2-}" >&"${questions[$1]}"
    hear "$1"
}

peak_kib() {
    awk '/^VmHWM:/ { print $2 }' "/proc/${processes[$1]}/status"
}

stop_peers() {
    kill "${processes[@]}"
    wait
}

# ratio FILE COLUMN COLUMN prints the median quotient of two columns.
ratio() {
    awk -v first="$2" -v second="$3" '{ printf "%.2f\n", $first / $second }' "$1" | median
}

# Copies rows of a name and figures as a table, and adds their geometric means.
tabulate() {
    awk '
        { row = "| " $1; for (i = 2; i <= NF; i++) { row = row " | " $i; if ($i > 0) logs[i] += log($i) } }
        { print row " |"; fflush(); columns = NF }
        END {
            printf "| **geometric mean** |"
            for (i = 2; i <= columns; i++) printf " %.2f |", exp(logs[i] / NR)
            print ""
        }'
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

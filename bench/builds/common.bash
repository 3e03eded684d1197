# Helpers for the benchmarks of builds. `program` has the arguments that name what is built.
# shellcheck source=bench/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/../common.bash"
program=()

# build NAME COMPILER FLAG... leaves in the file NAME its seconds, and the MiB of its peak and its image.
build() {
    /usr/bin/time -f '%e %M' -o usage "$2" -q --jdk="$JDK_HOME" "${@:3}" "${program[@]}" -o image
    awk -v size="$(stat -c %s image)" '{ printf "%.2f %.0f %.1f\n", $1, $2 / 1024, size / 2 ^ 20 }' usage >"$1"
}

# share NAME OTHER COLUMN
share() {
    paste "$1" "$2" | awk -v column="$3" '{ printf "%.3f", $column / $(column + 3) }'
}

# The list of missing natives is current. Another update of the JDK may have other natives, so there
# only those that are gone from the list, although the JDK still declares them, count.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

listed=$TEST_SOURCE/../docs/missing-natives.md
"$TEST_SOURCE/../tools/missing-natives" "$BUILD/lib/aotc/plugins" >found
expect_line '^\| .sun.instrument.InstrumentationImpl. .*redefineClasses0' found
expect_no_line 'java.io.FileInputStream' found

if [[ $(grep 'methods of JDK' "$listed") == $(grep 'methods of JDK' found) ]]; then
    diff -u "$listed" found || fail "run make missing-natives"
    exit
fi

pairs() {
    tr -d '`,|' <"$1" | awk '$1 ~ /\./ && /^ / { for (i = 2; i <= NF; i++) print $1, $i }' | sort
}

comm -23 <(pairs "$listed") <(pairs found) | while read -r class method; do
    "$JDK_HOME/bin/javap" -p "$class" >declared 2>&1 || true
    expect_no_line " native .* $method\(" declared
done

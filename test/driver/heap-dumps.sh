# HotSpot's options for memory work, and VisualVM reads in an image's heap dump what it does in java's.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

reader=/usr/share/visualvm/visualvm/modules/org-graalvm-visualvm-lib-jfluid-heap.jar
[[ -f $reader ]] || { echo "it needs VisualVM" && exit 77; }
javac -d classes "$TEST_SOURCE/production/Hoarder.java"
javac -cp $reader -d reader "$TEST_SOURCE/production/ReadDump.java"
"$AOTC" -q -O0 -XX:MaxDirectMemorySize=1m --interpret='*Late' -cp classes Hoarder -o image

java() {
    "$JDK_HOME/bin/java" -XX:TieredStopAtLevel=1 "$@"
}

options=(-Xms100m -XX:ActiveProcessorCount=5)
diff -u <(java "${options[@]}" -XX:MaxDirectMemorySize=1m -cp classes Hoarder limits | sed 's/(all.*//') \
    <(AOTC_OPTS=${options[*]} ./image limits | sed 's/(all.*//')
! AOTC_OPTS='-Xms64m -Xmx32m' ./image limits 2>log || fail "the heap started past its limit"
expect_line 'Initial heap size set to a larger value' log

# agree THEIRS OURS
agree() {
    [[ $(stat -c %a "$2") == 600 ]] || fail "others can read $2"
    java -cp $reader:reader ReadDump "$1" >expected
    java -cp $reader:reader ReadDump "$2" | diff -u expected -
}

java -cp classes Hoarder dump theirs.hprof >/dev/null
./image dump ours.hprof >/dev/null
agree theirs.hprof ours.hprof
! ./image dump ours.hprof 2>log || fail "a dump replaced a file"
expect_line 'IOException: File exists' log

mkdir theirs ours
options=(-Xmx16m -XX:+HeapDumpOnOutOfMemoryError -XX:+ExitOnOutOfMemoryError)
java "${options[@]}" -XX:HeapDumpPath=theirs -cp classes Hoarder fill >theirs.log || echo "status $?" >>theirs.log
AOTC_OPTS="${options[*]} -XX:HeapDumpPath=ours" ./image fill >ours.log || echo "status $?" >>ours.log
diff -u <(sed -E 's/theirs/ours/; /^status/!s/[0-9.]+/N/g' theirs.log) <(sed -E '/^status/!s/[0-9.]+/N/g' ours.log)
agree theirs/java_pid*.hprof ours/java_pid*.hprof
expect_line 'ArrayList true' expected

# Random programs do at -O2 what they do on java. $SEEDS and $METHODS ask for a longer run, as in:
#   SEEDS=$(seq 20) METHODS=400 ../test/run driver/random-programs
# With $HALVES set, each also runs with a random half of its classes interpreted.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

java=("$JDK_HOME/bin/java" -Xint -XX:+UseSerialGC -cp classes)
javac -g -Xlint:all -Werror -d classes "$TEST_SOURCE"/random/*.java

for seed in ${SEEDS:-1}; do
    "${java[@]}" Generator "$seed" "${METHODS:-100}" >Generated.java
    javac -g -nowarn -cp classes -d classes Generated.java
    "${java[@]}" Generated >expected
    "$AOTC" -q -O2 --verify-graphs -cp classes Generated -o image
    ./image >actual
    diff -u expected actual || fail "seed $seed differs from java: see Generated.java"
    expect_line 'threw 0' expected
    [[ ${HALVES-} ]] || continue

    RANDOM=$seed
    half=
    for file in classes/{Generated,Support,Family}*.class; do
        ((RANDOM % 2)) || half+=${half:+,}$(basename "$file" .class)
    done
    "$AOTC" -q -O2 --verify-graphs --interpret="$half" -cp classes Generated -o mixed
    ./mixed | diff -u expected - || fail "seed $seed differs with these interpreted: $half"
    AOTC_OPTS=-Xgc:stress ./mixed | diff -u expected - || fail "seed $seed differs under stress"
done

# No dead word of a stack keeps the head of a list that the program walks, in any of twelve ways.
# Each has a process of its own: a word that one left behind could point into the next one's list.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -g -Xlint:all -Werror -d classes "$TEST_SOURCE/library/LazyLists.java"
"$AOTC" -q -Xmx48m -cp classes LazyLists -o image
for way in $(seq 0 11); do
    "$JDK_HOME/bin/java" -XX:+UseSerialGC -cp classes LazyLists "$way" >expected
    ./image "$way" | diff -u expected - || fail "way $way differs from java"
done

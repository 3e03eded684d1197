# An image copes as java does with what its process inherits: descriptors, signals, variables, the
# name of its folder, and a filter on system calls.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/library/Inherited.java"
$CC -Wall -Wextra -Werror "$TEST_SOURCE/library/without_statx.c" -o without_statx
mkdir größe
"$AOTC" -q -O0 --static -cp classes Inherited -o größe/image
image=größe/image

# agrees TASK COMMAND... where the command starts the program.
agrees() {
    "${@:2}" "$JDK_HOME/bin/java" -XX:+UseSerialGC -cp classes Inherited "$1" >expected 2>&1 ||
        echo "status $?" >>expected
    "${@:2}" $image "$1" >actual 2>&1 || echo "status $?" >>actual
    diff -u expected actual || fail "the image differs from java on $*"
}

$image data <&- >&- 2>&-
[[ $(cat data) == data ]] || fail "a closed stream was given to a file: $(cat data)"

agrees child env --ignore-signal=CHLD
agrees signal env --block-signal=TERM
expect_line '^hook$' actual
agrees transfer
agrees late
agrees handlers env LC_ALL=C
agrees owner ./without_statx

[[ $($image mapping) == 'an error' && ! -s unsound ]] || fail "a truncated mapping was read"

agrees options env JAVA_TOOL_OPTIONS="-Da=first -Db='two words' -XX:ActiveProcessorCount=7 -Xms8m" \
    JDK_JAVA_OPTIONS='-Da=second -XX:MaxRAM=2000m -XX:MaxRAMPercentage=20 -XX:-TieredCompilation'
agrees options env JAVA_TOOL_OPTIONS=-Xmx100m _JAVA_OPTIONS=-Xmx300m
AOTC_OPTS=-Da=own JDK_JAVA_OPTIONS='-Da=shared -javaagent:x.jar --add-opens java.base/java.io=x' \
    $image options >actual 2>errors
expect_line '^own null$' actual
expect_line 'JDK_JAVA_OPTIONS: -javaagent:x.jar has no effect' errors
expect_line 'JDK_JAVA_OPTIONS: --add-opens=java.base/java.io=x has no effect.*give it to aotc' errors

! AOTC_OPTS=-Djava.security.manager $image options 2>errors || fail "it ran with no sandbox"
expect_line 'security manager' errors
AOTC_OPTS=-Djava.security.manager=allow $image options >actual

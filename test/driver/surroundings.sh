# An image takes its locale and charset from the running process as java does, holds only what it
# can ask for, and says so when it needs something that it left out.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/library/Surroundings.java"
"$AOTC" -O0 -cp classes Surroundings -o image --plugin=jdk,charset=latin9 \
    --why='java.util.Calendar' --why='sun.nio.cs.GBK' >reasons 2>log ||
    fail "$(cat log)"
(($(reachable_methods log) < 5500)) || fail "too much is reachable: $(cat log)"
for name in java.util.Calendar sun.nio.cs.GBK; do
    expect_line "^Nothing named $name" reasons
done

mkdir locales
localedef -i de_DE -f ISO-8859-15 locales/de_DE.ISO-8859-15
localedef -i ru_RU -f KOI8-R locales/ru_RU.KOI8-R

# within VARIABLE=VALUE... COMMAND...
within() {
    env -i LOCPATH="$PWD/locales" "$@"
}

for variables in LANG=C LANG=absent LANG=de_DE.ISO-8859-15 'LANG=C LC_CTYPE=de_DE.ISO-8859-15' \
    'LANG=de_DE.ISO-8859-15 LC_TIME=absent' 'LANG=absent LC_ALL=de_DE.ISO-8859-15'; do
    read -ra settings <<<"$variables"
    within "${settings[@]}" "$JDK_HOME/bin/java" -cp classes Surroundings größe >expected
    within "${settings[@]}" ./image größe >actual
    diff -au expected actual || fail "the image differs from java under $variables"
done

# refuses PATTERN LOCALE ARGUMENT
refuses() {
    ! within LANG="$2" ./image "$3" 2>errors || fail "no error for $3 in $2"
    expect_line "$1" errors
}

refuses 'the desktop class java.awt.Frame' C window
refuses 'build with --plugin=jdk,language=de' de_DE.ISO-8859-15 money
refuses 'build with --plugin=jdk,charset=koi8-r' ru_RU.KOI8-R show

! "$AOTC" -q -cp classes Surroundings --plugin=jdk,charset=absent 2>log || fail "it built"
expect_line 'no charset "absent"' log

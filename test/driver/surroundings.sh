# An image takes its locale and charset from the running process as java does, holds only what it
# can ask for, and says so when it needs something that it left out.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/library/Surroundings.java"
"$AOTC" -O0 -cp classes Surroundings -o image --plugin=jdk,language=ru \
    --why='java.util.Calendar' --why='sun.nio.cs.ext.IBM930' >reasons 2>log ||
    fail "$(cat log)"
(($(reachable_methods log) < ($(release_of "$JDK_HOME") == 17 ? 6000 : 7500))) || fail "too much is reachable: $(cat log)"
for name in java.util.Calendar sun.nio.cs.ext.IBM930; do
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
    'LANG=de_DE.ISO-8859-15 LC_TIME=absent' 'LANG=absent LC_ALL=ru_RU.KOI8-R'; do
    read -ra settings <<<"$variables"
    within "${settings[@]}" "$JDK_HOME/bin/java" -cp classes Surroundings größe >expected
    within "${settings[@]}" ./image größe >actual
    diff -au expected actual || fail "the image differs from java under $variables"
done

within LANG=ru_RU.KOI8-R "$JDK_HOME/bin/java" -cp classes Surroundings money >expected
within LANG=ru_RU.KOI8-R ./image money | cmp expected || fail "the data of Russian differs"

for charset in EUC-JP-LINUX GB18030 Big5-HKSCS; do
    within "$JDK_HOME/bin/java" -Dfile.encoding=$charset -cp classes Surroundings show >expected
    within AOTC_OPTS=-Dfile.encoding=$charset ./image show | cmp expected || fail "$charset differs"
done

# refuses PATTERN LOCALE ARGUMENT
refuses() {
    ! within LANG="$2" ./image "$3" 2>errors || fail "no error for $3 in $2"
    expect_line "$1" errors
}

refuses java.awt.HeadlessException C window
refuses 'build with --plugin=jdk,language=de' de_DE.ISO-8859-15 money

! "$AOTC" -q -cp classes Surroundings --plugin=jdk,charset=absent 2>log || fail "it built"
expect_line 'no charset "absent"' log

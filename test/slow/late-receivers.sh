# At -O2, calls, reflective ones too, and type tests that assume the compiled classes stay right for interpreted ones.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE"/open/{Receivers,Reflected}.java
"$JDK_HOME/bin/java" -cp classes Receivers >expected
expect_line '^true true true true 5 java.lang.StackOverflowError$' expected
"$AOTC" -q --interpret='Re*?Late*' -cp classes Receivers -o image
./image | diff -u expected -

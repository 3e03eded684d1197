# At -O0 most of the JDK is not analysed, but an image still has the tools that its code looks up.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/open/Tools.java"
"$AOTC" -q -O0 --world=open -cp classes Tools -o tools
diff -u <("$JDK_HOME/bin/java" -cp classes Tools) <(./tools) || fail "the tools differ from java's"

# The compiler's check of comments is a part of javadoc.
echo '/** <b>Bold. */ public class Bold {}' >Bold.java
"$AOTC" -q -O0 com.sun.tools.javac.Main -o compiler
! AOTC_OPTS=-Djava.home=$JDK_HOME ./compiler -cp . -Xdoclint:html Bold.java 2>messages ||
    fail "it took an unclosed element"
diff -u <("$JDK_HOME/bin/javac" -cp . -Xdoclint:html Bold.java 2>&1) messages

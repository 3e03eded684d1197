# An open image leaves as bytecode the parts of the JDK that the program never asks for itself.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE"/open/Dormant.java
"$AOTC" -q --world=open -cp classes Dormant -o image
AOTC_OPTS=-Xinterpreter:log ./image 2>log | diff -u <("$JDK_HOME/bin/java" -cp classes Dormant) -
expect_line 'XMLSchemaValidator\.' log
expect_no_line 'XMLDocumentFragmentScannerImpl\.' log

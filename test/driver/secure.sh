# The JDK's security providers work with no configuration, up to HTTPS over the loopback interface.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/library/Secure.java"
"$JDK_HOME/bin/keytool" -genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 \
    -keystore keys.p12 -storepass 'of the test'
"$JDK_HOME/bin/java" -cp classes Secure keys.p12 >expected
expect_line 'do not vouch' expected

"$AOTC" -q -O0 -cp classes Secure -o image
./image keys.p12 >actual
diff -u expected actual

# Security providers work with no configuration, and the example service, as an image, answers the
# HTTPS clients of java and of an image over the loopback interface.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE"/{library/Secure,../examples/Notes}.java
"$AOTC" -q -O0 --world=closed -cp classes Secure -o image

export NOTES_PASSWORD='of the test'
"$JDK_HOME/bin/keytool" -genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 \
    -keystore keys.p12 -storepass:env NOTES_PASSWORD
coproc { exec ./image serve keys.p12 0; }
service=$COPROC_PID
trap 'kill "$service"' EXIT
read -r address <&"${COPROC[0]}"

"$JDK_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp classes Secure keys.p12 "$address/first" >expected
expect_line '^DELETE 404 no such note$' expected
expect_line '^GET 200 two pints$' expected
expect_line 'do not vouch' expected
./image keys.p12 "$address/second" >actual
diff -u expected actual

# The limits in the JDK's configuration files hold in an image. Their comments, and the build
# machine's own settings, get there only on request.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE/library/Configured.java"

# A JDK of links, but for what an administrator edits and what `java` finds its home by.
cp -rsL "$JDK_HOME" jdk 2>/dev/null || true
chmod -R u+w jdk
for file in bin/java lib/libjli.so lib/server/libjvm.so conf/{net,logging}.properties \
    conf/security/java.security; do
    cp --remove-destination "$JDK_HOME/$file" "jdk/$file"
done
rm -f jdk/conf/jaxp.properties jdk/lib/security/cacerts
printf '%s\r\n' '# ask the-confidant' $'jdk.serialFilter = maxdepth=9;\\' '    !java.util.ArrayList' \
    'jdk.certpath.disabledAlgorithms: SHA1 jdkCA' >>jdk/conf/security/java.security
printf '%s\n' '! the-confidant again' 'http.proxyHost the-gateway' >>jdk/conf/net.properties
echo .level=FINEST >>jdk/conf/logging.properties
echo jdk.xml.maxElementDepth=2 >jdk/conf/jaxp.properties

keytool() {
    "$JDK_HOME/bin/keytool" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -noprompt \
        -storepass changeit "$@" 2>>keytool.log || fail "$(cat keytool.log)"
}
for root in public private; do
    keytool -keystore keys -genkeypair -keyalg EC -alias $root -dname CN=$root -ext bc:c
    keytool -keystore keys -genkeypair -keyalg EC -alias "under $root" -dname CN=leaf \
        -signer $root -sigalg SHA1withECDSA
done
keytool -keystore keys -exportcert -alias public -file root
keytool -keystore jdk/lib/security/cacerts -storetype JKS -importcert -alias 'test [jdk]' -file root

jdk/bin/java -XX:TieredStopAtLevel=1 -cp classes Configured >expected
expect_line '^limit: filter status: REJECTED$' expected
expect_line '^limit: JAXP00010006$' expected
expect_line '^limit: refused for ALGORITHM_CONSTRAINED, valid$' expected
expect_line the-gateway expected

"$AOTC" -O0 --world=closed --jdk=jdk -cp classes Configured -o image 2>log || fail "$(cat log)"
./image >actual
diff -u <(grep ^limit: expected && printf '[DIRECT]\nINFO\n') actual
expect_no_line 'the-confidant|the-gateway' image
expect_line 'warning: .*net.properties: .* http.proxyHost; .*--plugin=jdk,conf=net.properties' log
expect_line 'warning: .*logging.properties: .* \.level;' log
expect_line 'embedded.*conf/jaxp.properties' log

"$AOTC" -q -O0 --world=closed --jdk=jdk --plugin=jdk,conf=all -cp classes Configured -o image
./image | diff -u expected -

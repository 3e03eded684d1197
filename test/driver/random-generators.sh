# SecureRandom works in all its forms, and brings no other ciphers or MACs into an image.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

exports=--add-exports=java.base/sun.security.provider=ALL-UNNAMED
javac -XDignore.symbol.file "$exports" -d classes "$TEST_SOURCE/library/Generators.java"
"$JDK_HOME/bin/java" "$exports" -cp classes Generators >expected
"$AOTC" -q -O0 --jdk="$JDK_HOME" "$exports" -cp classes Generators -o image \
    --why='javax.crypto.'{Cipher,Mac}'.getInstance*' >answer
./image | diff -u expected -
expect_no_line '^javax' answer

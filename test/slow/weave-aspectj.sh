# AspectJ's aspects, compiled by javac, must do what they do when AspectJ weaves them.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

jars=/usr/share/java
runtime=$jars/aspectjrt.jar
[[ -f $jars/aspectjtools.jar ]] || fail "this test needs the package aspectj"

# What AspectJ weaves into a multi-catch handler depends on identity hashes, so they are all one.
java() {
    "$JDK_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
        -XX:+UnlockExperimentalVMOptions -XX:hashCode=2 "$@"
}

# ajc CLASSES WOVEN-CLASSES
ajc() {
    java -cp $jars/aspectjtools.jar org.aspectj.tools.ajc.Main -8 -cp $runtime -inpath "$1" \
        -d "$2" >log 2>&1 || fail "$(cat log)"
}

# behaves_as EXPECTED CLASS-PATH MAIN-CLASS OPTION...
behaves_as() {
    "$AOTC" --verify-graphs --plugin=weave -cp "$2:$runtime" "${@:3}" -o image 2>log ||
        fail "$(cat log)"
    ./image >actual
    diff -u "$1" actual || fail "$3, from $2, differs from AspectJ's"
}

javac --release 8 -g -cp $runtime -d classes "$TEST_SOURCE"/weave/aspectj/shop/*.java \
    "$TEST_SOURCE/weave/configured/Configured.java" "$TEST_SOURCE/weave/wrong/Refused.java"
mkdir plain configured refused-classes
mv classes/shop plain
mv classes/Configured* configured
mv classes/Refused* refused-classes
cp -r "$TEST_SOURCE/weave/configured/META-INF" configured

javac --release 8 -g -cp $runtime -d life "$TEST_SOURCE"/weave/aspectj/life/*.java
java "$TEST_SOURCE/weave/generated/Hierarchies.java" "${AOTC_TEST_SEED:-6}" >Generated.java
javac --release 8 -g -cp $runtime -d generated Generated.java

"$AOTC" -q -O0 -cp "configured:$runtime" Configured -o image 2>log
(($(grep -c 'warning: .*--plugin=weave' log) == 1)) || fail "unwoven aspects: $(cat log)"

ajc life woven-life
java -cp "woven-life:$runtime" life.Life >expected
behaves_as expected life life.Life -O2

ajc generated woven-generated
java -cp "woven-generated:$runtime" made.Generated >expected
behaves_as expected generated made.Generated -O0

ajc plain woven
java -cp "woven:$runtime" shop.Shop >expected
behaves_as expected plain shop.Shop -O2
expect_no_line warning log

# What ajc has woven is left alone. Its aspects still apply to the classes that it has not seen.
cp plain/shop/Shop\$Values.class woven/shop
behaves_as expected woven shop.Shop -O0

java -javaagent:$jars/aspectjweaver.jar --add-opens java.base/java.lang=ALL-UNNAMED \
    -cp "configured:$runtime" Configured >expected
behaves_as expected configured Configured -O0
expect_line 'Configured.Unlisted is not woven, since aop.xml leaves it out' log

for fault in '<aspects><declare-annotation/></aspects>=<declare-annotation> is not supported' \
    '<aspects><aspect name="Gone"/></aspects>=Gone is not on the class path' \
    '<weaver>=mismatched tag'; do
    printf '\xef\xbb\xbf<aspectj>\r\n%s</aspectj>' "${fault%=*}" >configured/META-INF/aop.xml
    refused "aop.xml\\):2: ${fault##*=}" --plugin=weave -cp "configured:$runtime" Configured
done

refused 'put aspectjrt.jar on the class path' --plugin=weave -cp plain shop.Shop
refused 'Members: @DeclareParents on parent: its type must be an interface' \
    --plugin=weave -cp "refused-classes:$runtime" Refused
while read -r message; do
    expect_line "$message" errors
done <<'END'
@DeclareWarning, on WARNING, is not supported
Refused.java:12: Refused.Members.designator\(\): @target\(\) is not supported
syntax\(\): expected '\)', at column 18 of "execution
unknown\(\): bean\(\) is neither a supported designator nor a @Pointcut
unbound\(int\): the pointcut does not bind the parameter number
negated\(int\): number cannot be bound under '!'
lopsided\(int\): only one side of '\|\|' binds number
endless\(\): the pointcut loop refers to itself
misplaced\(\): if\(\) must stand on a @Pointcut
warning: .*misspelt\(\): there is no type Missing
nameless\(\): it has no parameter result
ambiguous\(.*bind it to different values
Circular.*the precedence of advice is circular
PerFlow: percflow aspects are not supported
END

# Downcalls and upcalls agree with the C compiler on random signatures, on each target and under
# stress. AOTC_TEST_SEED chooses others.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"
use_jdk 25

seed=-Dseed=${AOTC_TEST_SEED:-1}
javac -d classes "$TEST_SOURCE/foreign/Signatures.java"
"$JDK_HOME/bin/java" "$seed" -cp classes Signatures >signatures.c

# check TARGET LEVEL [RUN-TIME-OPTIONS]
check() {
    clang --target="$1-linux-gnu" -fuse-ld=lld -O1 -fno-strict-aliasing -fPIC -shared \
        -fomit-frame-pointer signatures.c -o signatures.so
    "$AOTC" -q --jdk="$JDK_HOME" --verify-graphs --target="$1" "$2" "$seed" -cp classes Signatures -o image
    AOTC_OPTS=${3-} run_on "$1" ./image signatures.so >actual
    diff - actual <<<'checked 150' || fail "the calls differ from C's on $1"
}

check "$(uname -m)" -O2 '-Xgc:stress -Xgc:verify'
for target in $(emulated_targets); do
    check "$target" -O0
done

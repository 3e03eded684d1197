# What LLVM is told and makes of it; an edit recompiles few modules; an unknown CPU is refused.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

export XDG_CACHE_HOME=$PWD/cache

# write_program STATEMENT
write_program() {
    cat >Kernel.java <<END
public class Kernel {
    static volatile long published;

    static final class Added {}

    public static void main(String[] arguments) {
        int size = 1000 + arguments.length;
        double[] sums = new double[size], terms = new double[size];
        for (int i = 0; i < size; i++) terms[i] = i;
        for (int round = 0; round < size; round++) {
            for (int i = 0; i < size; i++) sums[i] += terms[i] * 0.5;
        }
        published = (long) sums[size - 1];
        $1;
    }
}
END
    javac -d classes Kernel.java
}

write_program 'System.out.println(published)'
"$AOTC" -q --emit-llvm --verify-graphs -cp classes Kernel -o kernel
[[ $(./kernel) == 499500 ]] || fail "wrong sum: $(./kernel)"
sed -n '/^define.*Kernel\.main/,/^}/p' kernel.llvm/*.optimized.ll >main.ll
expect_line 'fadd <[0-9]+ x double>' main.ll
expect_line 'store atomic i64 .*Kernel\.published.* seq_cst' main.ll
expect_no_line 'fmuladd|contract|reassoc' main.ll

# A new class and a new string shift type ids and the places of objects.
"$AOTC" -q -cp classes Kernel -o kernel
write_program 'System.out.println(published); System.out.println(new Added() == (Object) "new")'
"$AOTC" -cp classes Kernel -o kernel 2>progress
[[ $(./kernel) == $'499500\nfalse' ]] || fail "wrong output after the edit: $(./kernel)"
read -r total cached < <(sed -En 's/.* ([0-9]+) modules, ([0-9]+) from the cache.*/\1 \2/p' progress)
((cached * 2 >= total)) || fail "only $cached of $total modules came from the cache"

status=0
"$AOTC" -q --cpu=abacus -cp classes Kernel -o refused 2>errors || status=$?
[[ $status == 1 && ! -e refused && $(wc -l <errors) == 1 ]] || fail "status $status: $(cat errors)"
expect_line 'cpu=abacus: there is no such' errors

# Scalar evolution takes cubic time on loops that hand a counter on, so LLVM runs no pass on them.
{
    echo 'public class Series { public static void main(String[] a) { int i = 0, x = 0;'
    seq -f 'for (; i < a.length + %g; i++) x += i;' 300
    echo 'System.out.println(x); } }'
} >Series.java
javac -d series Series.java
"$AOTC" -q --emit-llvm -cp series Series -o series/image
[[ $(series/image) == 44850 ]] || fail "the series of loops printed $(series/image)"
[[ $(grep -l '^define.*Series.main' series/image.llvm/*) != *optimized* ]] ||
    fail "LLVM optimised a method of 300 loops"

# An unchanged build takes its image from the cache, and any change to an input is seen.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"
export XDG_CACHE_HOME=$PWD/cache

cat >Greeter.java <<'END'
public class Greeter {
    public static void main(String[] arguments) throws Exception {
        java.io.InputStream in = Greeter.class.getResourceAsStream("greeting.txt");
        System.out.println(in == null ? "none" : new String(in.readAllBytes()).trim());
    }
}
END
javac -d classes Greeter.java

# expect_build fresh|cached OUTPUT [FLAG...]
expect_build() {
    sleep 0.02 # a file that changes in the tick in which a build starts is not trusted
    rm -f greeter
    "$AOTC" -O0 --add-exports=java.base/no.such=ALL-UNNAMED -cp early:classes "${@:3}" Greeter -o greeter 2>log
    local found=fresh
    ! grep -q 'the image is from the cache' log || found=cached
    [[ $found == "$1" ]] || fail "the build that should print $2 was $found"
    expect_line 'warning: --add-exports' log
    [[ $(./greeter) == "$2" ]] || fail "it printed $(./greeter), not $2"
}

expect_build fresh none
cp greeter first
expect_build cached none
cmp first greeter
rm -r classes
javac -d classes Greeter.java
expect_build cached none
javac -g:none -d classes Greeter.java
expect_build fresh none

printf hello >classes/greeting.txt
expect_build fresh hello
touch -r classes/greeting.txt stamp
printf salut >classes/greeting.txt
touch -r stamp classes/greeting.txt
expect_build fresh salut

# A large file is not read again to compare it.
printf '%2000000s' hello >classes/greeting.txt
expect_build fresh hello
expect_build cached hello
printf '%2000000s' salut >classes/greeting.txt
expect_build fresh salut

mkdir early
printf hallo >early/greeting.txt
expect_build fresh hallo
expect_build cached hallo
SOURCE_DATE_EPOCH=1 expect_build fresh hallo
expect_build fresh hallo --no-cache

for _ in first second; do
    rm -f report.json
    expect_build fresh hallo --report=report.json
    [[ -s report.json ]]
done

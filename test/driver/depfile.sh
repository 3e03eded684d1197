# --depfile lists what a build read, in a form that make takes, whatever the names.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# shellcheck disable=SC2016 # The dollar is part of the name.
classes='odd $name #1 [%]'
cat >Zones.java <<'JAVA'
public class Zones {
    static class Used {
        static String zone = "Asia/Tokyo";
    }

    public static void main(String[] arguments) {
        System.out.println(java.time.ZoneId.of(Used.zone));
    }
}
JAVA
javac -d "$classes" Zones.java
mkdir 'sys root'
ln -s /usr /lib /lib64 'sys root'
echo '-O0 -q' >options
"$AOTC" @options --sysroot='sys root' --depfile=zones.d -cp "$classes" Zones -o 'the zones'

for input in options 'Zones[$]{2}Used\.class' lib/modules lib/tzdb.dat 'jdk\.so' 'jdk\.jar' \
    'libaotc\.so\.[0-9]+' 'libaotc-runtime\.a' 'sys\\ root/.*Scrt1\.o'; do
    expect_line "^ .*$input( \\\\)?\$" zones.d
done
expect_no_line 'module[0-9]+\.o|frames' zones.d

printf 'include zones.d\nthe\\ zones:\n\t@echo stale\n' >Makefile
is_stale() {
    [[ $(MAKEFLAGS='' make -s) == stale ]]
}
! is_stale || fail "a new image is stale"
rm "$classes/Zones\$Used.class"
is_stale || fail "an image that lost a class is not stale"

compile_hello
for depfile in ./hello classes/Hello.class absent/hello.d; do
    "$AOTC" -q --depfile=$depfile -cp classes Hello -o hello 2>error && fail "took $depfile"
    expect_line "$depfile: .*--depfile" error
done
mv classes 'a;b'
"$AOTC" -q -O0 --depfile=hello.d -cp 'a;b' Hello -o hello 2>error && fail "listed a;b"
expect_line 'a;b/Hello.class: make cannot spell' error
[[ ! -e hello && ! -e hello.d ]] || fail "a failed build wrote a file"

# Stack traces come from the frame table, so a static image keeps them when its DWARF is stripped.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Fails.java <<'JAVA'
public class Fails {
    static int first(int[] cells) {
        return cells[0];
    }

    public static void main(String[] arguments) {
        first(new int[arguments.length]);
    }
}
JAVA
"$AOTC" -q -g --static Fails.java -o fails
strip fails -o stripped
readelf --sections fails >before
readelf --sections stripped >after
expect_line debug_info before
expect_no_line 'debug_info|\.interp' after

# Without -g, the frame table also stands in for .eh_frame.
"$AOTC" -q --static Fails.java -o plain
entry_count() { readelf --debug-dump=frames "$1" | grep -c ' FDE '; }
(($(entry_count plain) + 500 < $(entry_count stripped))) || fail "Java's methods are in .eh_frame"

for image in fails stripped plain; do
    "./$image" 2>trace && fail "$image ended well"
    diff <(tail -n +2 trace) <(printf '\tat Fails.%s\n' 'first(Fails.java:3)' 'main(Fails.java:7)')
done

# A class file need not name its source.
javac -g:none -d classes Fails.java
"$AOTC" -q -O0 -cp classes Fails -o nameless
./nameless 2>trace && fail "nameless ended well"
diff <(tail -n +2 trace) <(printf '\tat Fails.%s(Unknown Source)\n' first main)

# A session in gdb for each target, under qemu where need be; and what other tools make of -g.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

printer=$TEST_SOURCE/../gdb/aotc-gdb.py

# debug IMAGE GDB-ARGUMENT... runs the image to the first breakpoint, and then the script `session`.
debug() {
    local gdb=(-nx -batch -ex 'set width 0' "${@:2}")
    if [[ $target == "$(uname -m)" ]]; then
        timeout 120 gdb "${gdb[@]}" -ex run -x session "$1"
        return
    fi
    rm -f socket
    timeout 120 "qemu-$target" -L "/usr/$target-linux-gnu" -g "$PWD/socket" "./$1" &
    until [[ -S socket ]]; do kill -0 $! && sleep 0.1 || return; done
    timeout 120 gdb-multiarch -iex "set sysroot /usr/$target-linux-gnu" "${gdb[@]}" \
        -ex 'target remote socket' -ex continue -x session "$1"
    wait $! || true
}

# Each line of standard input is a pattern, and lines of `log` must match them in that order.
expect_in_order() {
    awk 'NR == FNR { wanted[count++] = $0; next }
         found < count && $0 ~ wanted[found + 0] { found++ }
         END { if (found < count) { print "missing: " wanted[found + 0]; exit 1 } }' - log ||
        fail "$target: $(cat log)"
}

check_plain_gdb() {
    printf '%s\n' finish continue 'info args' next next next next 'info locals' 'print *counts' \
        step continue bt 'print *this' "print 'shop.Till'::sales" kill >session
    debug till -ex 'break shop.Till.unit' -ex 'break shop.Till.total' -ex 'break Till.java:30' \
        >log 2>&1 || true
    expect_in_order <<'END'
^Breakpoint 1, shop.Till.unit.*Till.java:35$
^35\t *return 1;$
^Value returned is .* = 1$
^Breakpoint 2, shop.Till.total.*Till.java:39$
^isTaxed = true$
^rate = -2
^scale = 1.5$
^40\t
^41\t
^42\t
^43\t
^count = 1$
^index = 1$
^sum = 0$
length = 2, data = [{]1, 3[}]
^shop.Till.Fruit.price.*[(]this=0x[0-9a-f]+, count=1[)].*Till.java:28$
^#0 .*shop.Till.Fruit.price.*count=2[)].*Till.java:30$
^#1 .*shop.Till.total.*Till.java:43$
^#2 .*shop.Till.main.*Till.java:58$
__type = shop.Till.Fruit.class.*name = .*static made = 2, weight = 0.5, grade = 65 u'A'
= 0$
END
}

check_printer() {
    # shellcheck disable=SC2016 # The dollar is gdb's.
    printf '%s\n' 'info locals' 'print *first' 'print first->next->name' 'print $java(first)->weight' \
        "print 'shop.Till'::CURRENCY" 'print (*counts)[1]' up 'print shelves' kill >session
    debug till -x "$printer" -ex 'break Till.java:48' >log 2>&1 || true
    expect_in_order <<'END'
first=shop.Till.Fruit@0x.*rate=-2, scale=1.5
^note = "done 250"$
^index = 2$
^sum = 250$
[{]name = "pear", next = shop.Till.Fruit@0x[0-9a-f]+, static made = 2, weight = 0.5, grade = 
= "plum"$
= 0.5$
= "€"$
= 3$
String.2... = [{]java.lang.String.2. = [{]"a", null[}], java.lang.String.0.[}]
END
}

javac -g -d classes "$TEST_SOURCE/debugging/shop/Till.java"
for target in "$(uname -m)" $(other_targets); do
    "$AOTC" -q -O0 -g --verify-graphs --source-path="classes:$TEST_SOURCE/debugging" \
        --target="$target" -cp classes -o till
    llvm-dwarfdump --verify --quiet till || fail "$target: llvm-dwarfdump finds faults"
    IMAGE=till "$BUILD/test/debugging/read_back"
    check_plain_gdb
    check_printer
done

# Inlined frames, in an image whose DWARF is kept in a file apart.
target=$(uname -m)
"$AOTC" -q -g -cp classes -o tuned
objcopy --only-keep-debug tuned tuned.debug
objcopy --strip-all --add-gnu-debuglink=tuned.debug tuned stripped
diff <(readelf --notes stripped | grep 'Build ID') <(readelf --notes tuned | grep 'Build ID')
readelf --notes stripped >notes
expect_line 'Build ID' notes
printf '%s\n' bt 'info frame' kill >session
debug stripped -ex 'break Till.java:28' >log 2>&1 || true
expect_in_order <<'END'
^#0 .*shop.Till.Fruit.price.*Till.java:28$
^#1 .*shop.Till.total.*Till.java:43$
^#2 .*shop.Till.main.*Till.java:58$
inlined into frame 1
END
gdb -nx -batch -ex 'break Till.java:28' -ex 'info breakpoints' tuned | grep -Eo '0x[0-9a-f]{16}' |
    addr2line --functions --inlines --exe=tuned.debug >places
expect_line '^shop.Till.Fruit.price$' places
expect_line 'shop/Till.java:43' places

for fault in '2 --source-path=classes' '1 -g --source-path=absent'; do
    read -ra words <<<"$fault"
    status=0
    "$AOTC" -q "${words[@]:1}" -cp classes -o refused 2>errors || status=$?
    [[ $status == "${words[0]}" && ! -e refused ]] || fail "$fault: status $status"
    expect_line source-path errors
done

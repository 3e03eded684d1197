# qemu on a strongly ordered host shows no missing fence, so this reads the machine code.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# Prints the calls of a function, its stores outside the frame and its ordering instructions, in
# one line, with the usual path first.
accesses() {
    llvm-objdump --no-show-raw-insn --no-leading-addr --disassemble-symbols="$1" image |
        tr '\t' ' ' | grep -Ev '\b(sp|x29|s0|%rbp|%rsp)\b' |
        grep -Eo '^ *(st[a-z]*|lda[a-z]*|dmb [a-z]+|s[bwd]|fence[ .a-z,]*|lr\.\S+|sc\.\S+|amo\S+|xchg[a-z]*|lock|prefetchw)\b|<[a-z_0-9]+>$' |
        xargs || true
}

# expect_order FUNCTION PATTERN
expect_order() {
    local found
    found=$(accesses "$1")
    [[ $found =~ $2 ]] || fail "$target: $1 has '$found', which does not match '$2'"
}

step() {
    echo "Orders\$$1.run(I)I"
}

check_x86_64() {
    expect_order "$(step PlainAccess)" '^$'
    expect_order "$(step VolatileWrite)" 'xchg|lock'
    expect_order "$(step CastAndLock)" 'prefetchw <aotc_monitor_enter>'
    expect_order aotc_monitor_enter lock
    expect_order aotc_monitor_exit lock
}

check_aarch64() {
    expect_order "$(step PlainAccess)" '^str$'
    expect_order "$(step VolatileRead)" '^ldar$'
    expect_order "$(step VolatileWrite)" '^(str stlr dmb ish|stlr dmb ish str)$' # plain for a lone thread
    expect_order "$(step Publish)" '^str str dmb ish str'
    expect_order "$(step Freeze)" '^str str dmb ish str dmb ish str'
    expect_order aotc_allocate_instance 'dmb ish'
    expect_order aotc_monitor_enter 'ldaxr|_acq'
    expect_order aotc_monitor_exit 'stlxr|_rel'
}

check_riscv64() {
    expect_order "$(step PlainAccess)" '^sw$'
    expect_order "$(step VolatileRead)" '^fence rw, rw fence r, rw$'
    expect_order "$(step VolatileWrite)" '^(sw )?fence rw, w sw'
    expect_order "$(step Publish)" '^sd sw fence rw, w sw'
    expect_order "$(step Freeze)" '^sd sw fence rw, w sw fence rw, w sw'
    expect_order aotc_allocate_instance 'fence rw, w'
    expect_order aotc_monitor_enter 'amoor\.w\.aq'
    expect_order aotc_monitor_exit 'amoadd\.w\.aqrl'
}

javac -d classes "$TEST_SOURCE/debugging/Orders.java"
for target in "$(uname -m)" $(other_targets); do
    "$AOTC" -q -g --target="$target" -cp classes Orders -o image
    llvm-dwarfdump --verify --quiet image || fail "$target: llvm-dwarfdump finds faults"
    expect_order "$(step Lock)" '<aotc_monitor_enter>.*<aotc_monitor_exit>'
    "check_$target"
done

# -Xsample writes folded stacks that name the methods in which the time went, however the run ends.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE/production/Spinner.java"

# check_samples TARGET
check_samples() {
    local copier='Spinner\.main;Spinner\.repeat;Spinner\.copy;(.*;)?'
    [[ $1 != riscv64 ]] || copier="($copier)?" # its memmove may have no unwinding table
    ! grep -Ev '^[^ ;]+(;[^ ;]+)* [0-9]+$' samples || fail "these are no folded stacks"
    expect_line '^Spinner\.main;Spinner\.repeat;Spinner\.lambda[^;]*;Spinner\.leaf [0-9]+$' samples
    expect_line "^$copier"'\[native\] [0-9]+$' samples
    expect_line '^java\.lang\.Thread\.run;.*;Spinner\.repeat;Spinner\.lambda[^;]*(;Spinner\.fibonacci){8}' samples
    rm samples
}

for target in $(emulated_targets) "$(uname -m)"; do
    "$AOTC" -q --target="$target" -cp classes Spinner -o image
    AOTC_OPTS=-Xsample:samples run_on "$target" ./image >/dev/null
    check_samples "$target"
done

AOTC_OPTS=-Xsample:samples ./image wait >log &
await_lines 'done' 1 log
kill $!
wait $! || true
check_samples "$(uname -m)"

! AOTC_OPTS=-Xsample:absent/samples ./image 2>log || fail "it ran with nowhere to write"
expect_line 'absent/samples: cannot write it' log

"$AOTC" -q -O0 --interpret=Spinner -cp classes Spinner -o image
AOTC_OPTS=-Xsample:samples ./image >/dev/null
[[ $(uname -m) == riscv64 ]] || check_samples "$(uname -m)"

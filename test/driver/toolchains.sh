# A target that cannot be built for is refused in the first stage, with the way to get it.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# refuses STATUS PATTERN COMMAND...
refuses() {
    local status=0
    "${@:3}" -cp classes Hello -o hello 2>error || status=$?
    ((status == $1)) || fail "${*:3} ended with $status"
    expect_line "$2" error
    expect_no_line '^\[2/8\]' error
}

compile_hello
refuses 2 'unknown target sparc.* x86_64, aarch64, riscv64' "$AOTC" --target=sparc
mkdir empty
refuses 1 'empty: .*install the development files of glibc and libgcc in that sysroot' "$AOTC" --sysroot=empty

# A copy of the compiler that has no runtimes.
mkdir -p bare/aotc
cp "$BUILD"/.libs/libaotc.so.? bare
cp -r "$BUILD"/lib/aotc/{plugins,aotc-api.jar} bare/aotc
target=riscv64
[[ $(uname -m) != "$target" ]] || target=aarch64
refuses 1 "no runtime for $target; install libc6-dev-[a-z0-9]+-cross" \
    env LD_LIBRARY_PATH=bare "$AOTC" --target=$target

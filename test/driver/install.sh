# An installed compiler works without its build tree, and exports the plugin API and no more.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

make -s -C "$BUILD" install DESTDIR="$PWD/root" >install.log 2>&1 || fail "$(cat install.log)"
library=$(find "$PWD/root" -name libaotc.so)
command=$(find "$PWD/root" -path '*/bin/aotc')
header=$(find root -name plugin.h)

compile_hello
LD_LIBRARY_PATH=$(dirname "$library") strace -f -o trace -e trace=%file \
    "$command" -q -O0 -cp classes Hello -o hello
expect_no_line "\"$BUILD/(\.libs|lib|plugins)" trace
[[ $(./hello) == 'Hello, world' ]] || fail "the installed compiler's image is wrong"

make -s -C "$BUILD" installcheck DESTDIR="$PWD/root"

read -ra compiler <<<"$CC"
diff <(nm -D --defined-only "$library" | sed -n 's/.* [^A] \([^@]*\).*/\1/p' | sort) \
    <("${compiler[@]}" -E -P "$header" | grep -v '^typedef' | grep -Po '\baotc_\w+(?=\()' | sort -u)

make -s -C "$BUILD" uninstall DESTDIR="$PWD/root" >/dev/null
[[ -z $(find root ! -type d) ]] || fail "make uninstall left $(find root ! -type d)"

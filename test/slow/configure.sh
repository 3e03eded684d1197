# configure takes LLVM under any name, does without CUnit, and works in the source tree.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

top=$(dirname "$TEST_SOURCE")
[[ ! -f $top/config.status ]] || { echo "it needs a source tree that is not configured" && exit 77; }
cp "$top"/{configure,config.h.in,Makefile.in} .
ln -s "$top"/{build-aux,include,m4} .
mkdir core bin
ln -s "$(sed -n 's/^LLVM_CONFIG = //p' "$BUILD/Makefile")" bin/odd-name
printf '#!/bin/sh\ncase $* in *cunit*) exit 1 ;; esac\nexec pkg-config "$@"\n' >bin/no-cunit
printf '#!/bin/sh\necho 17.0.6\n' >bin/too-old
chmod +x bin/{no-cunit,too-old}
configure=(./configure --quiet --cache-file=cache --disable-dependency-tracking "--enable-targets=$(uname -m)"
    "--with-jdk=$JDK_HOME" "PKG_CONFIG=$PWD/bin/no-cunit")

"${configure[@]}" LLVM_CONFIG="$PWD/bin/odd-name" >log 2>&1 || fail "$(cat log)"
expect_no_line 'cannot remove' log
expect_line '^LLVM_CONFIG = .*/odd-name' Makefile
expect_line '^MISSING_FOR_TESTS = .*cunit' Makefile

sed -i /LLVM_CONFIG/d cache
! "${configure[@]}" LLVM_CONFIG="$PWD/bin/too-old" 2>log || fail "it took LLVM 17"
expect_line 'cannot find LLVM \(one of .*\) as .*too-old' log
if [[ -f /etc/debian_version ]]; then
    expect_line 'apt-get install llvm-19-dev' log
    unshare -rm true || exit 0
    ! unshare -rm sh -c 'mount --bind /dev/null /etc/debian_version && "$@"' - \
        "${configure[@]}" LLVM_CONFIG="$PWD/bin/too-old" 2>log || fail "it took LLVM 17"
fi
expect_line 'cannot find LLVM' log
expect_no_line apt-get log

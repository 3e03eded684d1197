# --train builds, runs and builds again, and leaves only the image behind.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -d classes "$TEST_SOURCE/profiles/Trainee.java"
mkdir temporary
export TMPDIR=$PWD/temporary
build=("$AOTC" -cp classes Trainee -o image)

"${build[@]}" --train="a 'b c' \$HOME;*" --train= --depfile=deps >runs 2>progress
diff - runs <<'END'
[a, b c, $HOME;*]
[]
END
expect_line "[1-9][0-9]* of the profile's [0-9]+ methods" progress
expect_no_line "$TMPDIR" deps
[[ $(./image x) == '[x]' ]] || fail "the trained image does not run"
[[ -z $(find . -name '*.profile') ]] || fail "a profile was left behind"

# The second build does not depend on where the first ran.
mv image first
"${build[@]}" -q --train="a 'b c' \$HOME;*" --train= >/dev/null
cmp image first

# Ctrl-C reaches both the program and the build.
rm image
mkfifo started
setsid env --default-signal=INT "${build[@]}" -q --train=serve >started &
read -r _ <started
kill -INT -- -$!
wait $! || fail "the interrupt ended the build"
[[ -x image ]] || fail "no image after an interrupted run"

rm image
! "${build[@]}" -q --train=fail >/dev/null 2>errors || fail "a run that failed was taken"
expect_line 'ended with status 3' errors
! AOTC_OPTS=-Xprofile:elsewhere "${build[@]}" -q --train= >/dev/null 2>errors || fail "no profile"
expect_line 'left no profile' errors
! "${build[@]}" --train= -O0 2>errors || fail "-O0 was trained"
expect_line 'makes no use of a profile' errors
[[ ! -e image && -z $(ls -A temporary) ]] || fail "files were left behind"

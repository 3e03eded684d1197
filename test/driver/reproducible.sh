# An image is the same bytes whatever the thread count, the cache or the directory.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

compile_hello
export XDG_CACHE_HOME=$PWD/cache
mkdir elsewhere cold warm
cp -r classes elsewhere/moved

"$AOTC" -q -j2 -cp classes Hello -o cold/hello
[[ -n $(find cache -type f) ]] || fail "the build cached nothing"
"$AOTC" -q -j2 -cp classes Hello -o warm/hello
(cd elsewhere && TZ=Asia/Tokyo LC_ALL=C "$AOTC" -q -j1 --no-cache -cp moved Hello -o hello)

cmp cold/hello warm/hello
cmp cold/hello elsewhere/hello
expect_no_line "$TEST_SOURCE|$BUILD|$JDK_HOME" cold/hello

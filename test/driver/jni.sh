# Native code gets from an image what it gets from `java`: whether or not the build sees the library,
# linked statically, under stress, and on each target.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

# make_library TARGET puts both kinds in that folder. Foreign code need keep no frame pointers.
make_library() {
    mkdir "$1"
    clang-19 --target="$1-linux-gnu" -O2 -fPIC -fomit-frame-pointer -Wall -Wextra -Werror \
        -I"$JDK_HOME/include" -I"$JDK_HOME/include/linux" -c "$TEST_SOURCE/jni/natives.c" -o "$1/natives.o"
    clang-19 --target="$1-linux-gnu" -fuse-ld=lld -shared "$1/natives.o" -o "$1/libnatives.so"
    llvm-ar-19 rcs "$1/libnatives.a" "$1/natives.o"
}

# check TARGET OPTION...
check() {
    local options
    "$AOTC" -q --jdk="$JDK_HOME" --verify-graphs --target="$1" "${@:2}" -cp classes Natives -o image
    for options in '' "${stress[@]}"; do
        AOTC_OPTS=$options LD_LIBRARY_PATH=$1 run_on "$1" ./image >actual
        diff -au expected actual || fail "the image differs from java with $* $options"
    done
}

host=$(uname -m)
make_library "$host"
javac -d classes "$TEST_SOURCE/jni/Natives.java"
"$JDK_HOME/bin/java" -Djava.library.path="$host" -cp classes Natives >expected

stress=('-Xgc:stress -Xgc:verify')
check "$host"
stress=()
check "$host" -O0 --plugin=jni,library="$host/libnatives.so"

status=0
(ulimit -c 0 && LD_LIBRARY_PATH=$host exec ./image crash) >/dev/null 2>errors || status=$?
((status == 128 + 6)) || fail "FatalError gave status $status"
expect_line '^FATAL ERROR in native method: on purpose$' errors
expect_line 'at Natives\.crash\(' errors
expect_line 'at Natives\.main\(Natives\.java:[0-9]+\)' errors
mkdir broken && echo 'not a library' >broken/libnatives.so
! LD_LIBRARY_PATH=broken ./image >/dev/null 2>errors || fail "a text file was loaded"
expect_line "UnsatisfiedLinkError: $PWD/broken/libnatives.so: " errors

check "$host" -O0 --static --plugin=jni,archive="$host/libnatives.a"
for target in $(other_targets); do
    make_library "$target"
    check "$target" -O0
done

refused 'archive=expected: not an archive' --plugin=jni,archive=expected -cp classes Natives
refused 'library=expected: not a shared library' --plugin=jni,library=expected -cp classes Natives

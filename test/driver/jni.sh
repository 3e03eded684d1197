# Native code gets from an image what it gets from `java`: whether or not the build sees the library,
# linked statically, under stress, and on each target.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

# make_library TARGET puts both kinds in that folder. Foreign code need keep no frame pointers.
make_library() {
    mkdir "$1"
    clang --target="$1-linux-gnu" -O2 -fPIC -fomit-frame-pointer -Wall -Wextra -Werror \
        -I"$JDK_HOME/include" -I"$JDK_HOME/include/linux" -c "$TEST_SOURCE/jni/natives.c" -o "$1/natives.o"
    clang --target="$1-linux-gnu" -fuse-ld=lld -shared "$1/natives.o" -o "$1/libnatives.so"
    llvm-ar rcs "$1/libnatives.a" "$1/natives.o"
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

# crash HOW SIGNAL MESSAGE
crash() {
    local status=0
    (ulimit -c 0 && AOTC_OPTS=-Xcheck:jni LD_LIBRARY_PATH=$host exec ./image "$1") >/dev/null 2>errors ||
        status=$?
    ((status == ($2 ? 128 + $2 : 0))) || fail "misuse $1 gave status $status: $(cat errors)"
    expect_line "$3" errors
    expect_line 'at Natives\.crash\(' errors
    expect_line 'at Natives\.main\(Natives\.java:[0-9]+\)' errors
}

crash 0 6 '^FATAL ERROR in native method: on purpose$'
crash 1 11 'fatal signal SIGSEGV'
crash 2 6 'a field is accessed as another type'
crash 3 6 'a field is accessed in an object of another class'
crash 4 6 'where an array is needed'
crash 5 6 'given as a string'
crash 6 6 'DeleteGlobalRef is given no global'
crash 7 6 'where a class is needed'
crash 8 6 'has been deleted'
crash 9 0 '^WARNING .* with no check for an exception'
expect_line '^WARNING .* while an exception is pending' errors

mkdir broken && echo 'not a library' >broken/libnatives.so
! LD_LIBRARY_PATH=broken ./image >/dev/null 2>errors || fail "a text file was loaded"
expect_line "UnsatisfiedLinkError: $PWD/broken/libnatives.so: " errors

check "$host" -O0 --static --plugin=jni,archive="$host/libnatives.a"
for target in $(emulated_targets); do
    make_library "$target"
    check "$target" -O0
done

refused 'archive=expected: not an archive' --plugin=jni,archive=expected -cp classes Natives
refused 'library=expected: not a shared library' --plugin=jni,library=expected -cp classes Natives

# Neither the build of hello world nor its image needs a JVM.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

compile_hello
mkdir scratch
TMPDIR=$PWD/scratch strace -f -o build.trace -e trace=execve,open,openat \
    "$AOTC" -cp classes Hello -o hello 2>progress
expect_line 'execve\(".*ld\.lld' build.trace
expect_no_line 'execve\("[^"]*/(java|javac|jlink|jimage|jar)"|libjvm|libjava' build.trace
[[ -z $(find scratch -mindepth 1; find . -name '.?*') ]] || fail "the build left temporary files"

strace -f -o run.trace -e trace=%file ./hello >output
expect_line '^Hello, world$' output
expect_line 'libc\.so' run.trace
expect_no_line "$JDK_HOME|/jvm/|classes|\.class|\.jar" run.trace

readelf --wide --file-header --segments --dynamic hello >elf
expect_line 'Type: +DYN' elf
expect_line 'GNU_RELRO' elf
expect_line 'GNU_STACK .* RW ' elf
grep NEEDED elf >libraries
expect_no_line '\[lib([^cm]|[cm][^.])' libraries

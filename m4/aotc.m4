# Checks for what aotc is built from. Each notes the Debian package of what it does not find, so
# that one run of configure names them all.

# AOTC_MISSING(WHAT, PACKAGE)
AC_DEFUN([AOTC_MISSING], [
aotc_missing="${aotc_missing:+$aotc_missing, }$1"
aotc_packages="$aotc_packages $2"])

AC_DEFUN([AOTC_REPORT_MISSING], [
AS_IF([test -f /etc/debian_version], [aotc_advice="; run: apt-get install$aotc_packages"])
AS_IF([test -n "$aotc_missing"], [AC_MSG_ERROR([cannot find $aotc_missing$aotc_advice])])])

# After each test program, Autoconf removes any core dump. Here "core" is a folder of sources or objects.
AC_DEFUN([AOTC_SPARE_CORE_FOLDER], [
rm() {
    for aotc_word; do
        shift
        test "$aotc_word" = core && test -d core || set -- "$[]@" "$aotc_word"
    done
    command rm "$[]@"
}])

# AOTC_PROGRAM(VARIABLE, NAMES, PACKAGE [, PATH])
AC_DEFUN([AOTC_PROGRAM], [
AC_ARG_VAR([$1], [path of ]m4_car(m4_unquote(m4_split([$2]))))
AC_PATH_PROGS([$1], [$2], [], [$4])
$1=$(command -v "$$1")
AS_IF([test ! -x "$$1"], [AOTC_MISSING(m4_car(m4_unquote(m4_split([$2]))), [$3])])])

# AOTC_LLVM_TOOLS(RELEASES) takes the first of those that is installed, under whatever name, unless
# $LLVM_CONFIG names one. It prefers the clang and the lld of the same release.
AC_DEFUN([AOTC_LLVM_TOOLS], [
AC_ARG_VAR([LLVM_CONFIG], [path of llvm-config])
AC_MSG_CHECKING([for LLVM (one of $1)])
llvm_release=
for release in $1; do
    AS_IF([test -n "$LLVM_CONFIG"], [set -- "$LLVM_CONFIG"],
        [set -- llvm-config-$release llvm-config$release /usr/lib*/llvm*$release/bin/llvm-config \
            /usr/lib/llvm/$release/bin/llvm-config llvm-config])
    for name; do
        AS_CASE([$("$name" --version 2>/dev/null)], [$release.*],
            [LLVM_CONFIG=$(command -v "$name") llvm_release=$release; break 2])
    done
done
AC_MSG_RESULT([${llvm_release:-no}])
llvm_path=$PATH
AS_IF([test -n "$llvm_release"], [llvm_path=$("$LLVM_CONFIG" --bindir):$PATH],
    [AOTC_MISSING([LLVM (one of $1)${LLVM_CONFIG:+ as $LLVM_CONFIG}], [llvm-19-dev])
     LLVM_CONFIG= llvm_release=19])
AC_DEFINE_UNQUOTED([AOTC_LLVM_RELEASE], [$llvm_release], [The major version of LLVM.])
AOTC_PROGRAM([CLANG], [clang-$llvm_release clang$llvm_release clang], [clang-$llvm_release], [$llvm_path])
AOTC_PROGRAM([LLD], [ld.lld-$llvm_release ld.lld$llvm_release ld.lld], [lld-$llvm_release], [$llvm_path])
AOTC_PROGRAM([LLVM_AR], [llvm-ar-$llvm_release llvm-ar$llvm_release llvm-ar], [llvm-$llvm_release], [$llvm_path])
AC_SUBST([LLVM_RELEASE], [$llvm_release])
for tool in "$CLANG" "$LLD"; do
    test -x "$tool" || continue
    release=$("$tool" --version | sed -n 's/.*\(clang version\|LLD\) \([[0-9]]*\)\..*/\2/p')
    test "${release:-0}" -ge 18 || AC_MSG_ERROR([$tool is no clang or lld of release 18 or later])
done])

# AOTC_TEST_LIBRARY(PREFIX, MODULE) is for one that only `make check` needs.
AC_DEFUN([AOTC_TEST_LIBRARY], [
aotc_needed=$aotc_missing aotc_needed_packages=$aotc_packages
AOTC_LIBRARY([$1], [$2])
test "$aotc_missing" = "$aotc_needed" || MISSING_FOR_TESTS="$MISSING_FOR_TESTS $2"
AC_SUBST([MISSING_FOR_TESTS])
aotc_missing=$aotc_needed aotc_packages=$aotc_needed_packages])

# AOTC_LIBRARY(PREFIX, MODULE, PACKAGE) sets PREFIX_CFLAGS and PREFIX_LIBS.
AC_DEFUN([AOTC_LIBRARY], [
AC_MSG_CHECKING([for $2])
AS_IF([test -x "$PKG_CONFIG" && "$PKG_CONFIG" --exists $2],
    [AC_SUBST([$1_CFLAGS], [$("$PKG_CONFIG" --cflags $2)])
     AC_SUBST([$1_LIBS], [$("$PKG_CONFIG" --libs $2)])
     AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     AOTC_MISSING([$2], [$3])])])

# Debian ships llvm-config in one package, and the headers in another.
AC_DEFUN([AOTC_LLVM], [
AS_IF([test -x "$LLVM_CONFIG"], [
    llvm_include=$("$LLVM_CONFIG" --includedir)
    AC_SUBST([LLVM_CFLAGS], ["-isystem $llvm_include"])
    AC_SUBST([LLVM_LIBS], ["-L$("$LLVM_CONFIG" --libdir) $("$LLVM_CONFIG" --link-shared --libs)"])
    AS_IF([test ! -f "$llvm_include/llvm-c/Core.h"],
        [AOTC_MISSING([LLVM's C headers], [llvm-$llvm_release-dev])])])])

# The dated releases of libdwarf have no pkg-config file, and that of Debian 13 names a wrong folder.
AC_DEFUN([AOTC_LIBDWARF], [
AS_IF([test -x "$PKG_CONFIG" && "$PKG_CONFIG" --exists libdwarf],
    [AOTC_LIBRARY([DWARF], [libdwarf], [libdwarf-dev])], [DWARF_LIBS=-ldwarf])
own_flags=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $DWARF_CFLAGS"
AC_CHECK_HEADER([libdwarf.h], [],
    [AC_CHECK_HEADER([libdwarf/libdwarf.h], [DWARF_CFLAGS="-isystem /usr/include/libdwarf"],
        [AOTC_MISSING([libdwarf], [libdwarf-dev])])])
CPPFLAGS=$own_flags])

# AOTC_JDK(RELEASES), which are parted by commas and ascend. Sets JDK_HOME to the first JDK of such a
# release among --with-jdk, or else $JAVA_HOME, Debian's JDKs from the oldest on, and the others.
AC_DEFUN([AOTC_JDK], [
AC_ARG_WITH([jdk], [AS_HELP_STRING([--with-jdk=DIR], [the JDK that aotc reads by default])])
AC_MSG_CHECKING([for a JDK (one of $1)])
AS_IF([test -n "$with_jdk"],
    [set -- "$with_jdk"],
    [set -- "$JAVA_HOME" /usr/lib/jvm/java-??-* /usr/lib/jvm/* /usr/lib64/jvm/*])
JDK_HOME=
for home; do
    test -n "$home" || continue
    if "$home/bin/javac" -version 2>&1 | grep -Eqw "^javac (m4_bpatsubst([$1], [, ], [|]))"; then
        JDK_HOME=$(cd "$home" && pwd)
        break
    fi
done
AC_MSG_RESULT([${JDK_HOME:-no}])
AS_IF([test -z "$JDK_HOME"],
    [AOTC_MISSING([a JDK (one of $1)${with_jdk:+ in $with_jdk}], [default-jdk-headless])])
AC_SUBST([JDK_RELEASES], ["m4_bpatsubst([$1], [ ])"])
AC_DEFINE([AOTC_JDK_RELEASES], [$1], [The releases of the JDK that the jdk plugin supports.])
AC_SUBST([JDK_HOME])
AC_SUBST([JNI_CFLAGS], ["-isystem $JDK_HOME/include -isystem $JDK_HOME/include/linux"])
AC_DEFINE_UNQUOTED([AOTC_JDK_HOME], ["$JDK_HOME"], [The JDK that is read without --jdk.])
AC_ARG_VAR([JAVACFLAGS], [more flags for javac])
AC_ARG_VAR([RUNTIME_CFLAGS], [more flags for the runtime, which never takes CFLAGS])])

# AOTC_TARGETS(NAME:DEBIAN-NAME...) sets RUNTIME_TARGETS. Without --enable-targets, they are the host
# and each other one for which clang can link a C program.
AC_DEFUN([AOTC_TARGETS], [
AC_REQUIRE([AC_CANONICAL_HOST])
AC_ARG_ENABLE([targets], [AS_HELP_STRING([--enable-targets=LIST],
    [the CPUs to build the runtime for, parted by commas; by default all that have a toolchain])])
known_targets="m4_bpatsubst([$1], [:[a-z0-9]*])"
AS_CASE([$enable_targets],
    ['' | yes], [required=$host_cpu wanted=$known_targets],
    [no], [required=$host_cpu wanted=$host_cpu],
    [required=$(echo "$enable_targets" | tr , ' ') wanted=$required])
for name in $wanted; do
    AS_CASE([" $known_targets "], [*" $name "*], [],
        [AC_MSG_ERROR([unknown target $name; aotc compiles for $known_targets])])
done

RUNTIME_TARGETS=
printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' >conftest.c
for pair in $1; do
    name=${pair%:*} suffix=-${pair##*:}-cross
    AS_CASE([" $wanted "], [*" $name "*], [], [continue])
    test -x "$CLANG" && test -x "$LLD" || continue
    test "$name" = "$host_cpu" && suffix=
    AC_MSG_CHECKING([for the C library of $name])
    if "$CLANG" --target="$name-linux-gnu" --ld-path="$LLD" -static-libgcc conftest.c -o conftest \
        2>&AS_MESSAGE_LOG_FD; then
        AC_MSG_RESULT([yes])
        RUNTIME_TARGETS="$RUNTIME_TARGETS $name"
    else
        AC_MSG_RESULT([no])
        AS_CASE([" $required "], [*" $name "*],
            [AOTC_MISSING([the C library of $name], [libc6-dev$suffix libgcc-$(gcc -dumpversion 2>/dev/null)-dev$suffix])])
    fi
done
rm -f conftest.c conftest
AC_SUBST([RUNTIME_TARGETS])])

# Checks for what aotc is built from. Each notes the Debian package of what it does not find, so
# that one run of configure names them all.

# AOTC_MISSING(WHAT, PACKAGE)
AC_DEFUN([AOTC_MISSING], [
aotc_missing="${aotc_missing:+$aotc_missing, }$1"
aotc_packages="$aotc_packages $2"])

AC_DEFUN([AOTC_REPORT_MISSING], [
AS_IF([test -n "$aotc_missing"],
    [AC_MSG_ERROR([cannot find $aotc_missing; on Debian, run: apt-get install$aotc_packages])])])

# AOTC_PROGRAM(VARIABLE, NAME, PACKAGE)
AC_DEFUN([AOTC_PROGRAM], [
AC_ARG_VAR([$1], [path of $2])
AC_PATH_PROG([$1], [$2])
AS_IF([test ! -x "$$1"], [AOTC_MISSING([$2], [$3])])])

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
    AC_SUBST([LLVM_LIBS], ["-L$("$LLVM_CONFIG" --libdir) $("$LLVM_CONFIG" --libs)"])
    AS_IF([test ! -f "$llvm_include/llvm-c/Core.h"],
        [AOTC_MISSING([LLVM's C headers], [llvm-19-dev])])])])

# libdwarf has a pkg-config file from 0.x on. The dated releases before that have none.
AC_DEFUN([AOTC_LIBDWARF], [
AS_IF([test -x "$PKG_CONFIG" && "$PKG_CONFIG" --exists libdwarf],
    [AOTC_LIBRARY([DWARF], [libdwarf], [libdwarf-dev])],
    [AC_CHECK_HEADER([libdwarf/libdwarf.h],
        [DWARF_CFLAGS="-isystem /usr/include/libdwarf" DWARF_LIBS=-ldwarf],
        [AOTC_MISSING([libdwarf], [libdwarf-dev])])])])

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
            [AOTC_MISSING([the C library of $name], [libc6-dev$suffix libgcc-12-dev$suffix])])
    fi
done
rm -f conftest.c conftest
AC_SUBST([RUNTIME_TARGETS])])

AC_INIT([aotc], [0.1.0])
AC_CONFIG_SRCDIR([include/aotc/plugin.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AOTC_SPARE_CORE_FOLDER
AC_PROG_CC
AC_PROG_LN_S
AM_PROG_AR
LT_INIT([disable-static pic-only])

AC_ARG_ENABLE([checking],
    [AS_HELP_STRING([--enable-checking], [assert invariants, and verify every graph after every pass])])
AS_IF([test "$enable_checking" = yes], [checking=1], [checking=0 ASSERT_CPPFLAGS=-DNDEBUG])
AC_SUBST([ASSERT_CPPFLAGS])
AC_DEFINE_UNQUOTED([AOTC_CHECKING], [$checking], [1 when graphs are always verified, else 0.])

# Programs.
AOTC_PROGRAM([PKG_CONFIG], [pkg-config pkgconf], [pkg-config])
AOTC_LLVM_TOOLS([19 20 21 18])
AC_DEFINE_UNQUOTED([AOTC_CLANG], ["$CLANG"], [The driver that links images.])
AC_DEFINE_UNQUOTED([AOTC_LLD], ["$LLD"], [The linker that it runs.])
AOTC_JDK([17, 21, 25])
AOTC_TARGETS([x86_64:amd64 aarch64:arm64 riscv64:riscv64])

# Libraries.
AOTC_LLVM
AOTC_LIBDWARF
AOTC_LIBRARY([ZIP], [libzip], [libzip-dev])
AOTC_LIBRARY([NETTLE], [nettle], [nettle-dev])
AOTC_LIBRARY([ARCHIVE], [libarchive], [libarchive-dev])
AOTC_LIBRARY([DEFLATE], [libdeflate], [libdeflate-dev])
AOTC_LIBRARY([EXPAT], [expat], [libexpat1-dev])
AOTC_LIBRARY([JANSSON], [jansson], [libjansson-dev])
AOTC_LIBRARY([PCRE2], [libpcre2-8], [libpcre2-dev])
AOTC_TEST_LIBRARY([CUNIT], [cunit])
AOTC_TEST_LIBRARY([ZLIB], [zlib])

AOTC_REPORT_MISSING

AC_CONFIG_FILES([Makefile aotc.pc:include/aotc.pc.in])
AC_OUTPUT

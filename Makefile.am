# The whole build. Each folder lists its own files in a Local.am.
#
# libaotc finds its files in the folder "aotc" beside itself. lib/aotc in the build tree has the
# same layout as the installed $(pkglibdir), so ./aotc runs where it is built.

ACLOCAL_AMFLAGS = -I m4

core_sources =
runtime_sources =
jdk_sources =
substitute_sources =
reflect_sources =
jni_sources =
interpret_sources =
export_sources =
weave_sources =
sbom_sources =
oci_sources =
unit_sources =
check_PROGRAMS =
EXTRA_DIST = CHANGELOG.md CONTRIBUTING.md LICENSE debian docs examples integrations quickstart tools
CLEANFILES =
ARFLAGS = cr

include core/support/Local.am
include core/classes/Local.am
include core/ir/Local.am
include core/parse/Local.am
include core/analysis/Local.am
include core/hosted/Local.am
include core/heat/Local.am
include core/opt/Local.am
include core/image/Local.am
include core/llvm/Local.am
include core/link/Local.am
include core/api/Local.am
include core/driver/Local.am
include targets/Local.am
include runtime/Local.am
include runtime/heap/Local.am
include runtime/threads/Local.am
include runtime/unwind/Local.am
include runtime/inflate/Local.am
include runtime/natives/Local.am
include runtime/jni/Local.am
include runtime/interpreter/Local.am
include plugins/jdk/Local.am
include plugins/substitute/Local.am
include plugins/reflect/Local.am
include plugins/jni/Local.am
include plugins/interpret/Local.am
include plugins/export/Local.am
include plugins/weave/Local.am
include plugins/sbom/Local.am
include plugins/oci/Local.am

warnings = -Wall -Wextra -Wundef
AM_CFLAGS = -std=c11 $(warnings) -pthread -ffp-contract=off -fno-semantic-interposition
AM_CPPFLAGS = -D_GNU_SOURCE $(ASSERT_CPPFLAGS) -I$(srcdir)/core -I$(srcdir)/include -I$(srcdir) \
	$(LLVM_CFLAGS) $(DWARF_CFLAGS) $(ZIP_CFLAGS) $(DEFLATE_CFLAGS) $(NETTLE_CFLAGS) $(JANSSON_CFLAGS) \
	$(CUNIT_CFLAGS)

# ---- The compiler ----

lib_LTLIBRARIES = libaotc.la
libaotc_la_SOURCES = $(core_sources)
libaotc_la_LIBADD = $(LLVM_LIBS) $(DWARF_LIBS) $(ZIP_LIBS) $(DEFLATE_LIBS) $(NETTLE_LIBS) \
	$(JANSSON_LIBS) -lm
libaotc_la_LDFLAGS = -version-info 1:0:0 -Wl,--version-script=$(srcdir)/core/libaotc.map
EXTRA_libaotc_la_DEPENDENCIES = core/libaotc.map
EXTRA_DIST += core/libaotc.map
pkginclude_HEADERS = include/aotc/image.h include/aotc/plugin.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = aotc.pc

# The command is linked twice, so that ./aotc is a real program and not a libtool script.
bin_PROGRAMS = bin/aotc
bin_aotc_SOURCES = core/driver/launcher.c
bin_aotc_LDADD = libaotc.la

noinst_PROGRAMS = aotc
aotc_SOURCES = core/driver/launcher.c
aotc_LDADD = libaotc.la
aotc_LDFLAGS = -no-install

pagedir = $(pkglibdir)
dist_page_DATA = core/driver/report.html core/driver/report.js
page_copies = $(dist_page_DATA:core/driver/%=lib/aotc/%)
lib/aotc/report.%: core/driver/report.%
	$(AM_V_at)$(MKDIR_P) $(@D) && install -m 644 $< $@

dist_man_MANS = man/aotc.1
nodist_man_MANS = man/aotc-plugin.3
EXTRA_DIST += man/aotc-plugin.3.in
CLEANFILES += man/aotc-plugin.3
man/aotc-plugin.3: tools/make-manual man/aotc-plugin.3.in include/aotc/plugin.h include/aotc/image.h
	$(AM_V_GEN)$(MKDIR_P) $(@D) && bash $^ >$@.new && mv $@.new $@

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/aotc

# The manual keeps its place beside the examples, so that its links work. A link to any other source
# becomes plain text.
install-data-hook:
	$(srcdir)/tools/install-docs '$(srcdir)' '$(DESTDIR)$(docdir)'

uninstall-hook:
	rm -rf $(foreach name,README.md CHANGELOG.md CONTRIBUTING.md docs examples integrations,'$(DESTDIR)$(docdir)/$(name)')

include plugins/Local.am
include runtime/Targets.am
include test/Local.am

all-local: libaotc.la $(runtime_libraries) $(plugin_copies) $(page_copies)
	$(AM_V_at)ln -sfn ../lib/aotc .libs/aotc

# With a DESTDIR, the installed files are not yet where they think that they are.
installcheck-local:
	@AOTC='$(DESTDIR)$(bindir)/aotc' JDK_HOME='$(JDK_HOME)' CC='$(CC)' \
		LD_LIBRARY_PATH='$(DESTDIR)$(libdir)' PKG_CONFIG_PATH='$(DESTDIR)$(pkgconfigdir)' \
		PKG_CONFIG_SYSROOT_DIR='$(DESTDIR)' $(srcdir)/test/installcheck

EXTRA_DIST += bench/Service.java bench/hello.c bench/run bench/service bench/common.bash
EXTRA_DIST += bench/Crowd.java bench/virtual-threads bench/Crossings.java bench/Foreign.java bench/crossings.c bench/native-code
EXTRA_DIST += bench/Growth.java bench/chart bench/growth bench/builds bench/library-profile
EXTRA_DIST += bench/everyday bench/short bench/steady
.PHONY: bench bench-builds bench-everyday bench-short bench-steady bench-tools library-profile
bench-builds bench-everyday bench-short bench-steady: all
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/$(@:bench-%=%)/run
bench-tools: all
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/builds/tools

library-profile: all
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/library-profile

bench: all
	@JDK_HOME='$(JDK_HOME)' CC='$(CC)' $(srcdir)/bench/run
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/growth
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/weaving
	@JDK_HOME='$(JDK_HOME)' $(srcdir)/bench/virtual-threads
	@JDK_HOME='$(JDK_HOME)' CC='$(CC)' $(srcdir)/bench/native-code

clean-local:
	rm -rf lib classes fuzz $(RUNTIME_TARGETS) test/results bench/results

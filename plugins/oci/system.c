/* All libraries go into /usr/lib. Every folder that a dynamic loader may search is a link to that.
 */
#include "system.h"

#include "elf_file.h"

#include <elf.h>
#include <fts.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A JNI library that a jar unpacks may be linked with these parts of glibc. */
static const char *const usual_libraries[] = {"libdl.so.2", "libm.so.6", "libpthread.so.0",
                                              "librt.so.1", "libutil.so.1"};

static const struct {
    const char *path, *text;
} settings[] = {
    {"etc/group", "root:x:0:\napp:x:" SYSTEM_USER ":\n"},
    {"etc/hosts", "127.0.0.1 localhost\n::1 localhost\n"},
    {"etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n"},
    {"etc/passwd", "root:x:0:0::/:/sbin/nologin\n"
                   "app:x:" SYSTEM_USER ":" SYSTEM_USER "::" SYSTEM_HOME ":/sbin/nologin\n"},
};

/* ---- Libraries ---- */

/* Those that the linker took its libraries from come first, as they are surely the target's. */
static char *library_folders(aotc_build *build) {
    const char *folders = "";
    const aotc_library *library;
    for (size_t i = 0; (library = aotc_library_at(build, i)); i++)
        if (library->is_linked && strstr(basename(library->path), ".so"))
            folders = aotc_format(build, "%s%.*s:", folders,
                                  (int)(basename(library->path) - library->path), library->path);
    return aotc_format(build, "%s%s", folders, elf_system_folders(build));
}

static aotc_bytes find_library(aotc_build *build, const char *name) {
    char *rest = library_folders(build);
    for (const char *folder; (folder = strsep(&rest, ":"));) {
        aotc_bytes file = aotc_read_file(build, aotc_format(build, "%s/%s", folder, name));
        if (elf_is_for_target(build, file)) return file;
    }
    return (aotc_bytes){0};
}

static bool is_carried(aotc_build *build, const char *name) {
    const aotc_library *library;
    for (size_t i = 0; (library = aotc_library_at(build, i)); i++) {
        const char *own = elf_dynamic_string(library->contents, DT_SONAME, 0);
        if (!library->is_linked && strcmp(own ? own : basename(library->path), name) == 0)
            return true;
    }
    return false;
}

static void add_needs(aotc_build *build, Tar *layer, aotc_bytes user);

/* `name` may be a path on this machine. */
static void add_library(aotc_build *build, Tar *layer, const char *name, bool is_needed) {
    if (aotc_recall(build, usual_libraries, basename(name))) return;
    aotc_bytes file = strchr(name, '/') ? aotc_read_file(build, name) : find_library(build, name);
    if (!elf_is_for_target(build, file)) {
        if (is_needed)
            aotc_report(
                build, AOTC_ERROR, NULL, 0,
                "%s: no such library for %s is found; install it, or name a --sysroot that has it",
                name, aotc_setting(build, "architecture"));
        return;
    }
    aotc_remember(build, usual_libraries, basename(name), layer);
    tar_add_file(layer, aotc_format(build, "usr/lib/%s", basename(name)), file, 0755);
    add_needs(build, layer, file);
}

/* The JVM's own libraries are imitated by every image that loads native code. */
static void add_needs(aotc_build *build, Tar *layer, aotc_bytes user) {
    const char *name;
    for (size_t i = 0; (name = elf_dynamic_string(user, DT_NEEDED, i)); i++)
        if (!is_carried(build, name) && strcmp(name, "libjvm.so") != 0)
            add_library(build, layer, basename(name), true);
}

static void add_libraries(aotc_build *build, Tar *layer, aotc_bytes image) {
    const char *loader = elf_interpreter(image), *name;
    for (size_t i = 0; (name = aotc_option(build, "library", i)); i++)
        add_library(build, layer, name, true);
    if (!loader) return;
    add_library(build, layer, basename(loader), true);
    add_needs(build, layer, image);
    const aotc_library *library;
    for (size_t i = 0; (library = aotc_library_at(build, i)); i++)
        add_needs(build, layer, library->contents);
    for (size_t i = 0; i < sizeof usual_libraries / sizeof *usual_libraries; i++)
        add_library(build, layer, usual_libraries[i], false);
}

/* ---- Other files ---- */

static int compare_names(const FTSENT **first, const FTSENT **second) {
    return strcmp((*first)->fts_name, (*second)->fts_name);
}

void system_copy(aotc_build *build, Tar *layer, const char *source, const char *place) {
    FTS *walk =
        fts_open((char *[]){aotc_format(build, "%s", source), NULL}, FTS_LOGICAL, compare_names);
    for (FTSENT *each; walk && (each = fts_read(walk));) {
        const char *path = aotc_format(build, "%s%s", place, each->fts_path + strlen(source));
        aotc_bytes file =
            each->fts_info == FTS_F ? aotc_read_file(build, each->fts_path) : (aotc_bytes){0};
        if (file.data)
            tar_add_file(layer, path, file, each->fts_statp->st_mode & S_IXUSR ? 0755 : 0644);
        else if (each->fts_info == FTS_D)
            tar_add_folder(layer, path, 0755, 0);
        else if (each->fts_info != FTS_DP)
            aotc_report(build, AOTC_ERROR, NULL, 0, "%s: it is no file or folder that can be read",
                        each->fts_path);
    }
    if (walk) fts_close(walk);
}

/* Without it, file names and the standard streams would be in ASCII. */
static const char *add_locale(aotc_build *build, Tar *layer) {
    const char *root = aotc_setting(build, "sysroot"), *place = "usr/lib/locale/C.utf8";
    const char *folder = aotc_format(build, "%s/%s", root ? root : "", place);
    if (!aotc_file_exists(build, folder)) folder = aotc_format(build, "/%s", place);
    if (!aotc_file_exists(build, folder)) return NULL;
    system_copy(build, layer, folder, place);
    return "C.UTF-8";
}

void system_add_writable(Tar *layer) {
    tar_add_folder(layer, "tmp", 01777, 0);
    tar_add_folder(layer, &SYSTEM_HOME[1], 0755, (int)strtol(SYSTEM_USER, NULL, 10));
}

/* Debian keeps Mozilla's roots apart from those that a machine's owner has added. */
static void add_roots(aotc_build *build, Tar *layer) {
    static const char bundle[] = "etc/ssl/certs/ca-certificates.crt";
    const char *world = aotc_setting(build, "world"), *option;
    for (size_t i = 0; (option = aotc_option(build, "add", i)); i++)
        if (strstr(option, bundle)) return;
    if (!aotc_recall(build, NULL, "uses TLS") && !(world && strcmp(world, "open") == 0)) return;
    glob_t files;
    if (glob("/usr/share/ca-certificates/mozilla/*.crt", 0, NULL, &files) != 0) {
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "the container trusts no certificates, as Mozilla's are not found; give it a "
                    "bundle with add=FILE:/%s",
                    bundle);
        return;
    }
    const char *text = "";
    for (size_t i = 0; i < files.gl_pathc; i++) {
        aotc_bytes file = aotc_read_file(build, files.gl_pathv[i]);
        if (file.data) text = aotc_format(build, "%s%s\n", text, (const char *)file.data);
    }
    globfree(&files);
    tar_add_file(layer, bundle, (aotc_bytes){(const uint8_t *)text, strlen(text)}, 0644);
}

void system_note_needs(aotc_build *build) {
    aotc_type *roots = aotc_loaded_type(build, "sun/security/ssl/SystemRoots");
    if (roots && aotc_type_is_reachable(build, roots))
        aotc_remember(build, NULL, "uses TLS", roots);
}

const char *system_add(aotc_build *build, Tar *layer, aotc_bytes image) {
    tar_add_folder(layer, "dev", 0755, 0);
    tar_add_folder(layer, "proc", 0555, 0);
    tar_add_link(layer, "lib", "usr/lib");
    tar_add_link(layer, "lib64", "usr/lib");
    tar_add_link(layer, "usr/lib64", "lib");
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        tar_add_file(layer, settings[i].path,
                     (aotc_bytes){(const uint8_t *)settings[i].text, strlen(settings[i].text)},
                     0644);
    add_libraries(build, layer, image);
    add_roots(build, layer);
    return add_locale(build, layer);
}

/* Links static JNI libraries into the image. Their entry points come from the archive's index, and
 * each gets an aotc.jni.LinkedSymbol, in which the image finds it as it would with dlsym. */
#include "jni.h"

#include <ar.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The names in the index, each with a NUL after it. It is the first member, is called "/", and
 * starts with a big-endian count and as many offsets. */
static aotc_bytes index_of(aotc_bytes archive) {
    const size_t start = SARMAG + sizeof(struct ar_hdr), word = 4;
    if (archive.size < start + word || memcmp(archive.data, ARMAG "/ ", SARMAG + 2) != 0)
        return (aotc_bytes){0};
    const uint8_t *index = archive.data + start;
    size_t size = strtoul(((const struct ar_hdr *)(archive.data + SARMAG))->ar_size, NULL, 10);
    size_t count = (size_t)index[0] << 24 | index[1] << 16 | index[2] << 8 | index[3];
    size_t names = word * (1 + count);
    if (size > archive.size - start || names > size) return (aotc_bytes){0};
    return (aotc_bytes){index + names, size - names};
}

static void build_address(aotc_build *build, aotc_graph *graph, void *lookup) {
    aotc_emit_return(build, graph, aotc_emit_call(build, graph, lookup, NULL, 0));
}

static void add_symbol(aotc_build *build, const char *library, const char *symbol) {
    const char *name = aotc_format(build, "aotc/jni/LinkedSymbol$%s", symbol);
    if (aotc_loaded_type(build, name)) {
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "two archives define %s; in a static library, JNI_OnLoad is called "
                    "JNI_OnLoad_%s",
                    symbol, library);
        return;
    }
    aotc_type *type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                     jni_type(build, "LinkedSymbol"), NULL, 0, NULL);
    aotc_method *lookup = aotc_add_method(build, type, "lookUp", "()J", AOTC_ACC_STATIC);
    aotc_bind_c_address(build, lookup, symbol);
    aotc_build_body(build, aotc_add_method(build, type, "address", "()J", AOTC_ACC_PUBLIC),
                    build_address, lookup);
    aotc_object *object = aotc_new_instance(build, type);
    jni_set_text(build, object, "library", library);
    jni_set_text(build, object, "name", symbol);
    jni_enlist(build, "LinkedSymbol", object);
}

/* "folder/libNAME.a" as "NAME". */
static const char *library_name(aotc_build *build, const char *path) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (strncmp(file, "lib", 3) == 0) file += 3;
    const char *dot = strrchr(file, '.');
    return aotc_format(build, "%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);
}

static void link_archive(aotc_build *build, const char *path) {
    aotc_bytes archive = aotc_read_file(build, path), index = index_of(archive);
    if (!index.data) {
        aotc_report(build, AOTC_ERROR, NULL, 0, "archive=%s: %s", path,
                    archive.data ? "not an archive with an index; make one with ar rcs"
                                 : strerror(errno));
        return;
    }
    aotc_add_link_input(build, path);
    libraries_add(build, path, archive);
    const char *symbol = (const char *)index.data, *end = symbol + index.size;
    for (; symbol < end; symbol += strlen(symbol) + 1)
        if (aotc_glob_matches(AOTC_GLOB_PLAIN, "Java_*", symbol) ||
            aotc_glob_matches(AOTC_GLOB_PLAIN, "JNI_OnLoad*", symbol))
            add_symbol(build, library_name(build, path), symbol);
}

void archives_link(aotc_build *build) {
    const char *path;
    for (size_t i = 0; (path = aotc_option(build, "archive", i)); i++)
        link_archive(build, path);
}

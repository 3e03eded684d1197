/* The oci plugin: writes the image as a container, in the layout of the OCI Image
 * Specification 1.1.
 *
 *     index.json -> manifest -> config, and two layers: the system, and the program
 *
 * The first layer is the same for most programs, so a registry stores it once. manifest.json says
 * the same as the manifest, for `docker load`. */
#include "documents.h"
#include "system.h"

#include <libdeflate.h>
#include <string.h>

#define MEDIA "application/vnd.oci.image."
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz0123456789"

typedef struct {
    const char *file, *repository, *tag;
} State;

typedef struct {
    aotc_build *build;
    Tar *archive;
    json_t *layers, *layer_files, *plain_digests;
} Layout;

/* ---- Blobs ---- */

static const char *blob_file(aotc_build *build, const json_t *descriptor) {
    const char *digest = json_string_value(json_object_get(descriptor, "digest"));
    return aotc_format(build, "blobs/sha256/%s", digest + strlen("sha256:"));
}

/* Returns its descriptor. */
static json_t *add_blob(const Layout *layout, const char *media_type, aotc_bytes contents) {
    json_t *descriptor = json_pack("{ss ss+ sI}", "mediaType", media_type, "digest",
                                   "sha256:", documents_digest(layout->build, contents), "size",
                                   (json_int_t)contents.size);
    tar_add_file(layout->archive, blob_file(layout->build, descriptor), contents, 0644);
    return descriptor;
}

static aotc_bytes compressed(aotc_build *build, aotc_bytes plain) {
    enum { LEVEL = 6 };
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    size_t size = libdeflate_gzip_compress_bound(NULL, plain.size);
    uint8_t *data = aotc_allocate(build, size);
    size =
        compressor ? libdeflate_gzip_compress(compressor, plain.data, plain.size, data, size) : 0;
    libdeflate_free_compressor(compressor);
    if (size == 0)
        aotc_report(build, AOTC_ERROR, NULL, 0, "out of memory while compressing a layer");
    return (aotc_bytes){data, size};
}

static void add_layer(const Layout *layout, Tar *layer) {
    aotc_build *build = layout->build;
    aotc_bytes plain = tar_finish(layer);
    json_t *descriptor = add_blob(layout, MEDIA "layer.v1.tar+gzip", compressed(build, plain));
    json_array_append_new(layout->plain_digests,
                          json_sprintf("sha256:%s", documents_digest(build, plain)));
    json_array_append_new(layout->layer_files, json_string(blob_file(build, descriptor)));
    json_array_append_new(layout->layers, descriptor);
}

/* ---- The program ---- */

static const char *program_path(aotc_build *build) {
    return aotc_format(build, "/usr/local/bin/%s", basename(aotc_setting(build, "output")));
}

static char *without_final_slashes(char *path) {
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = '\0';
    return path;
}

/* The option is SOURCE, or SOURCE:PLACE. Null unless the place is an absolute and plain path. */
static const char *place_of_addition(aotc_build *build, const char *option, const char **source) {
    char *own = aotc_format(build, "%s", option), *colon = strrchr(own, ':');
    if (colon) *colon = '\0';
    *source = without_final_slashes(own);
    const char *place = colon ? without_final_slashes(colon + 1) : own;
    const char *parts = aotc_format(build, "%s/", place);
    bool is_plain =
        *place == '/' && !strstr(parts, "//") && !strstr(parts, "/./") && !strstr(parts, "/../");
    return is_plain ? place + 1 : NULL;
}

static Tar *program_layer(aotc_build *build, aotc_bytes image) {
    Tar *layer = tar_new(build);
    system_add_writable(
        layer); /* first, as a file that is added there would bring them as root's */
    tar_add_file(layer, program_path(build) + 1, image, 0755);
    const char *option, *source;
    for (size_t i = 0; (option = aotc_option(build, "add", i)); i++) {
        const char *place = place_of_addition(build, option, &source);
        system_copy(build, layer, source, place);
    }
    return layer;
}

/* ---- Documents ---- */

static json_t *new_platform(aotc_build *build) {
    const char *cpu = aotc_setting(build, "architecture");
    if (strcmp(cpu, "x86_64") == 0) cpu = "amd64";
    if (strcmp(cpu, "aarch64") == 0) cpu = "arm64";
    return json_pack("{ss ss}", "architecture", cpu, "os", "linux");
}

static json_t *new_configuration(const Layout *layout, const char *locale) {
    aotc_build *build = layout->build;
    json_t *variables = json_pack("[ss]", "PATH=/usr/local/bin:/usr/bin", "HOME=" SYSTEM_HOME);
    if (locale) json_array_append_new(variables, json_sprintf("LANG=%s", locale));
    json_t *configuration = json_pack(
        "{ss s{ss s[s] so ss} s{ss sO}}", "created", documents_date(build), "config", "User",
        SYSTEM_USER ":" SYSTEM_USER, "Entrypoint", program_path(build), "Env", variables,
        "WorkingDir", SYSTEM_HOME, "rootfs", "type", "layers", "diff_ids", layout->plain_digests);
    json_object_update_new(configuration, new_platform(build));
    return configuration;
}

static void add_document(const Layout *layout, const char *path, json_t *document) {
    tar_add_file(layout->archive, path, documents_encode(layout->build, document), 0644);
}

static void describe(const Layout *layout, const char *locale) {
    aotc_build *build = layout->build;
    const State *state = aotc_state(build);
    const char *name = aotc_format(build, "%s:%s", state->repository, state->tag);
    json_t *configuration = add_blob(layout, MEDIA "config.v1+json",
                                     documents_encode(build, new_configuration(layout, locale)));
    add_document(layout, "manifest.json",
                 json_pack("[{ss s[s] so}]", "Config", blob_file(build, configuration), "RepoTags",
                           name, "Layers", layout->layer_files));
    json_t *manifest =
        json_pack("{si ss so so}", "schemaVersion", 2, "mediaType", MEDIA "manifest.v1+json",
                  "config", configuration, "layers", layout->layers);
    json_t *descriptor =
        add_blob(layout, MEDIA "manifest.v1+json", documents_encode(build, manifest));
    json_object_update_new(descriptor, json_pack("{so s{ss ss}}", "platform", new_platform(build),
                                                 "annotations", "org.opencontainers.image.ref.name",
                                                 state->tag, "io.containerd.image.name", name));
    add_document(layout, "index.json",
                 json_pack("{si ss s[o]}", "schemaVersion", 2, "mediaType", MEDIA "index.v1+json",
                           "manifests", descriptor));
    add_document(layout, "oci-layout", json_pack("{ss}", "imageLayoutVersion", "1.0.0"));
}

static void after_write(aotc_build *build) {
    aotc_bytes image = documents_read_image(build);
    if (!image.data) return;
    Layout layout = {build, tar_new(build), json_array(), json_array(), json_array()};
    Tar *system = tar_new(build);
    const char *locale = system_add(build, system, image);
    add_layer(&layout, system);
    add_layer(&layout, program_layer(build, image));
    describe(&layout, locale);
    json_decref(layout.plain_digests);
    aotc_write_file(build, ((const State *)aotc_state(build))->file, tar_finish(layout.archive));
}

/* ---- Options ---- */

static bool is_made_of(const char *text, const char *characters) {
    return *text && !text[strspn(text, characters)];
}

static void choose_name(aotc_build *build, State *state) {
    const char *given = aotc_option(build, "name", 0);
    char *name = aotc_format(build, "%s", given ? given : basename(aotc_setting(build, "output")));
    for (char *next = name; !given && *next; next++) {
        if (*next >= 'A' && *next <= 'Z') *next += 'a' - 'A';
        if (!strchr(LOWER_CASE "._", *next)) *next = '-';
    }
    char *colon = strchr(basename(name), ':');
    if (colon) *colon = '\0';
    state->repository = name;
    state->tag = colon ? colon + 1 : "latest";
    if (!is_made_of(name, LOWER_CASE "._-/:") ||
        !is_made_of(state->tag, LOWER_CASE "._-ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        aotc_report(build, AOTC_ERROR, NULL, 0, "name=%s: expected a name such as example/app:1.0",
                    given);
}

static void configure(aotc_build *build) {
    State *state = aotc_state(build);
    state->file = documents_claim_file(build, "--plugin=oci,file=app.tar");
    choose_name(build, state);
    if (aotc_setting(build, "shared"))
        aotc_report(build, AOTC_ERROR, NULL, 0, "a container needs a program; leave out --shared");
    const char *option, *source;
    for (size_t i = 0; (option = aotc_option(build, "add", i)); i++)
        if (!place_of_addition(build, option, &source) || !aotc_file_exists(build, source))
            aotc_report(
                build, AOTC_ERROR, NULL, 0,
                "add=%s: expected a file or folder that exists, and its place in the container, "
                "as in add=conf:/etc/app",
                option);
}

static const aotc_option_declaration options[] = {
    {"file", "FILE", "the OCI archive to write"},
    {"name", "NAME[:TAG]", "what to call it; by default after the image, with the tag latest"},
    {"add", "PATH[:PLACE]", "add this file or folder, at that absolute path"},
    {"library", "NAME", "add this shared library of the system, with those that it needs"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "oci",
    .summary = "writes a container that runs the image",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .after_analysis = system_note_needs,
    .after_write = after_write,
};

/* The sbom plugin: lists what an image is made from, as a bill of materials in CycloneDX 1.5. */
#include "coordinates.h"
#include "documents.h"
#include "elf_file.h"

#include <ctype.h>
#include <elf.h>
#include <string.h>

typedef struct {
    const char *file;
    json_t *components;
    size_t count; /* nested ones too */
} State;

/* ---- Components ---- */

static json_t *new_component(aotc_build *build, const char *type, const char *name,
                             const char *version) {
    State *state = aotc_state(build);
    return json_pack("{ss ss ss ss*}", "type", type, "bom-ref",
                     aotc_format(build, "component-%zu", state->count++), "name", name, "version",
                     version);
}

static json_t *with_digest(aotc_build *build, json_t *component, aotc_bytes contents) {
    if (contents.data)
        json_object_set_new(
            component, "hashes",
            json_pack("[{ss ss}]", "alg", "SHA-256", "content", documents_digest(build, contents)));
    return component;
}

static json_t *with_property(json_t *component, const char *name, const char *value) {
    json_object_set_new(component, "properties",
                        json_pack("[{ss ss}]", "name", name, "value", value));
    return component;
}

/* Null, where a name was not UTF-8, spoils the whole. */
static void add(aotc_build *build, json_t *component) {
    State *state = aotc_state(build);
    if (json_array_append_new(state->components, component) == 0) return;
    json_decref(state->components);
    state->components = NULL;
}

/* ---- Jars and the JDK ---- */

static const char *escaped(aotc_build *build, const char *text) {
    char *out = aotc_allocate(build, 3 * strlen(text) + 1), *end = out;
    for (unsigned char next; (next = (unsigned char)*text); text++)
        end += sprintf(
            end, (next < 0x80 && isalnum(next)) || strchr(".-_~", next) ? "%c" : "%%%02X", next);
    return out;
}

static json_t *new_artifact(aotc_build *build, const Coordinates *place) {
    json_t *component = new_component(build, "library", place->artifact, place->version);
    if (!place->group || !place->version) return component;
    const char *url = aotc_format(build, "pkg:maven/%s/%s@%s", escaped(build, place->group),
                                  escaped(build, place->artifact), escaped(build, place->version));
    json_object_set_new(component, "group", json_string(place->group));
    json_object_set_new(component, "purl", json_string(url));
    return component;
}

static void add_jar(aotc_build *build, aotc_entry *jar) {
    const Coordinates *own = coordinates_of(build, jar);
    json_t *component = with_digest(build, new_artifact(build, own), aotc_entry_archive(jar));
    if (own->next) json_object_set_new(component, "components", json_array());
    for (const Coordinates *shaded = own->next; shaded; shaded = shaded->next)
        json_array_append_new(json_object_get(component, "components"),
                              new_artifact(build, shaded));
    add(build, component);
}

static void add_jdk(aotc_build *build) {
    aotc_bytes release =
        aotc_read_file(build, aotc_format(build, "%s/release", aotc_setting(build, "jdk-home")));
    const char *version = coordinates_property(build, release, "JAVA_RUNTIME_VERSION");
    const char *vendor = coordinates_property(build, release, "IMPLEMENTOR");
    const char *number = aotc_setting(build, "jdk-version");
    json_t *component = new_component(build, "platform", "openjdk", version ? version : number);
    if (vendor) json_object_set_new(component, "publisher", json_string(vendor));
    json_object_set_new(component, "cpe",
                        json_sprintf("cpe:2.3:a:oracle:openjdk:%s:*:*:*:*:*:*:*", number));
    add(build, component);
}

/* The plugins' own jars are aotc's, unless they lie elsewhere. */
static bool is_foreign_jar(aotc_build *build, const aotc_entry *entry) {
    const char *path = aotc_entry_path(entry), *folder = aotc_setting(build, "plugin-directory");
    return aotc_entry_archive(entry).data && strcmp(path, aotc_setting(build, "api-jar")) != 0 &&
           strncmp(path, folder, strlen(folder)) != 0;
}

static void before_analysis(aotc_build *build) {
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (is_foreign_jar(build, entry)) add_jar(build, entry);
    add_jdk(build);
    add(build,
        new_component(build, "library", "aotc-runtime", aotc_setting(build, "aotc-version")));
}

/* ---- Native libraries ---- */

static void add_native(aotc_build *build, const char *name, aotc_bytes contents,
                       const char *linkage) {
    if (aotc_recall(build, NULL, name)) return;
    aotc_remember(build, NULL, name, build);
    json_t *component = with_digest(build, new_component(build, "library", name, NULL), contents);
    add(build, with_property(component, "aotc:linkage", linkage));
}

static void add_natives(aotc_build *build, aotc_bytes image) {
    const aotc_library *library;
    for (size_t i = 0; (library = aotc_library_at(build, i)); i++) {
        const char *name = basename(library->path);
        if (!library->is_linked)
            add_native(build, name, library->contents, "carried");
        else if (aotc_glob_matches(AOTC_GLOB_PLAIN, "*.a", name) &&
                 strcmp(name, "libaotc-runtime.a") != 0)
            add_native(build, name, aotc_read_file(build, library->path), "static");
    }
    const char *name;
    for (size_t i = 0; (name = elf_dynamic_string(image, DT_NEEDED, i)); i++)
        add_native(build, name, (aotc_bytes){0}, "dynamic");
}

/* ---- The document ---- */

static json_t *new_metadata(aotc_build *build, aotc_bytes image) {
    json_t *program =
        new_component(build, aotc_setting(build, "shared") ? "library" : "application",
                      basename(aotc_setting(build, "output")), NULL);
    with_property(program, "aotc:architecture", aotc_setting(build, "architecture"));
    return json_pack(
        "{ss* s{s[o]} so}", "timestamp",
        aotc_setting(build, "source-date") ? documents_date(build) : NULL, "tools", "components",
        new_component(build, "application", "aotc", aotc_setting(build, "aotc-version")),
        "component", with_digest(build, program, image));
}

/* A UUID of version 8, from the image's digest. */
static const char *serial_number(aotc_build *build, aotc_bytes image) {
    const char *hex = documents_digest(build, image);
    return aotc_format(build, "urn:uuid:%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12,
                       hex + 15, hex + 18);
}

static void after_write(aotc_build *build) {
    State *state = aotc_state(build);
    aotc_bytes image = documents_read_image(build);
    if (!image.data) return;
    add_natives(build, image);
    json_t *document =
        json_pack("{ss ss ss si so sO}", "bomFormat", "CycloneDX", "specVersion", "1.5",
                  "serialNumber", serial_number(build, image), "version", 1, "metadata",
                  new_metadata(build, image), "components", state->components);
    aotc_write_file(build, state->file, documents_encode(build, document));
}

static void configure(aotc_build *build) {
    *(State *)aotc_state(build) =
        (State){documents_claim_file(build, "--plugin=sbom,file=app.cdx.json"), json_array(), 0};
}

static void cleanup(aotc_build *build) {
    json_decref(((State *)aotc_state(build))->components);
}

static const aotc_option_declaration options[] = {
    {"file", "FILE", "the CycloneDX document to write, in JSON"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "sbom",
    .summary = "lists the jars, the JDK and the native libraries that are in the image",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .before_analysis = before_analysis,
    .after_write = after_write,
    .cleanup = cleanup,
};

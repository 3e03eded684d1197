/* Manifests, and the URLs of their Class-Path. */
#include "classes/manifest.h"
#include "test/fuzz/fuzz.h"

#include <string.h>

void fuzz_one(const FuzzInput *input) {
    Manifest manifest = manifest_parse(input->arena, input->bytes);
    VECTOR_EACH(attribute, manifest) {
        FUZZ_REQUIRE(!strpbrk(attribute.key, "\r\n") && !strpbrk(attribute.value, "\r\n"));
        const char *path = manifest_resolve_url(input->arena, "/a/b.jar", attribute.value);
        FUZZ_REQUIRE(!path || *path == '/');
    }
    if (manifest.count > 0) {
        ManifestAttribute last = VECTOR_LAST(manifest);
        FUZZ_REQUIRE(manifest_value(&manifest, last.key) == last.value);
    }
}

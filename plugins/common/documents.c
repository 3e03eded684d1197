/* Nothing here depends on the clock, so that the same inputs give the same documents. */
#include "documents.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

aotc_bytes documents_read_image(aotc_build *build) {
    aotc_bytes image = aotc_read_file(build, aotc_setting(build, "output"));
    if (!image.data) aotc_report(build, AOTC_ERROR, NULL, 0, "cannot read the image: %m");
    return image;
}

const char *documents_digest(aotc_build *build, aotc_bytes contents) {
    struct sha256_ctx state;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&state);
    sha256_update(&state, contents.size, contents.data);
    sha256_digest(&state, sizeof digest, digest);
    char *text = aotc_allocate(build, BASE16_ENCODE_LENGTH(sizeof digest) + 1);
    base16_encode_update(text, sizeof digest, digest);
    return text;
}

aotc_bytes documents_encode(aotc_build *build, json_t *value) {
    char *text = value ? json_dumps(value, JSON_INDENT(2)) : NULL;
    if (!text) aotc_report(build, AOTC_ERROR, NULL, 0, "a file's name is not UTF-8; rename it");
    const char *line = aotc_format(build, "%s\n", text ? text : "");
    free(text);
    json_decref(value);
    return (aotc_bytes){(const uint8_t *)line, strlen(line)};
}

int64_t documents_seconds(aotc_build *build) {
    const char *date = aotc_setting(build, "source-date");
    return date ? strtoll(date, NULL, 10) : 0;
}

const char *documents_date(aotc_build *build) {
    struct tm parts = {0};
    char text[64] = "";
    gmtime_r(&(time_t){documents_seconds(build)}, &parts);
    (void)strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return aotc_format(build, "%s", text);
}

const char *documents_claim_file(aotc_build *build, const char *usage) {
    const char *file = aotc_option(build, "file", 0);
    if (!file || !*file || aotc_option(build, "file", 1))
        aotc_report(build, AOTC_ERROR, NULL, 0, "name one file to write, as in %s", usage);
    else
        aotc_declare_output(build, file);
    return file;
}

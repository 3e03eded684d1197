/* For the plugins that describe an image in JSON. */
#ifndef AOTC_COMMON_DOCUMENTS_H
#define AOTC_COMMON_DOCUMENTS_H

#include "aotc/plugin.h"

#include <jansson.h>

/* The image that was written. It has no data after an error. */
aotc_bytes documents_read_image(aotc_build *build);
/* SHA-256, in hexadecimal. */
const char *documents_digest(aotc_build *build, aotc_bytes contents);
/* Frees the value. It may be NULL, as after text that is not UTF-8, and that is an error. */
aotc_bytes documents_encode(aotc_build *build, json_t *value);
/* The seconds of $SOURCE_DATE_EPOCH, or 0; and the same as in RFC 3339. */
int64_t documents_seconds(aotc_build *build);
const char *documents_date(aotc_build *build);
/* The plugin's option `file`, which it must have. Declares it as an output. */
const char *documents_claim_file(aotc_build *build, const char *usage);

#endif

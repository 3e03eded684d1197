/* Buffers what is written, and remembers the first failure. */
#include "runtime/output.h"

#include <errno.h>
#include <unistd.h>

void output_flush(Output *out) {
    for (size_t done = 0; done < out->size && !out->error;) {
        ssize_t written =
            TEMP_FAILURE_RETRY(write(out->descriptor, out->pending + done, out->size - done));
        if (written < 0) out->error = errno;
        done += (size_t)written;
    }
    out->size = 0;
}

bool output_close(Output *out) {
    output_flush(out);
    bool is_closed = close(out->descriptor) == 0;
    if (out->error) errno = out->error;
    return is_closed && !out->error;
}

void output_text(Output *out, const char *text) {
    while (*text)
        output_byte(out, *text++);
}

void output_count(Output *out, uint64_t count) {
    if (count >= 10)
        output_count(out, count / 10);
    else
        output_byte(out, ' ');
    output_byte(out, (char)('0' + count % 10));
}

/* The part of the coverage plugin that is linked into the image. It keeps the counters, and at exit
 * fills in the form that coverage.c describes. */
#include <aotc/image.h>

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *form; /* a copy, as C may keep no address of a Java array */
static uint64_t *counters;

static void write_report(void) {
    FILE *report = fopen("lcov.info", "w");
    for (char *next = strchr(form, '\n') + 1; report && *next; next++) {
        if (*next != '\1') {
            fputc(*next, report);
            continue;
        }
        const uint64_t *counter = &counters[strtoul(next + 1, &next, 10)];
        fprintf(report, "%" PRIu64, __atomic_load_n(counter, __ATOMIC_RELAXED));
    }
    if (!report || fclose(report) != 0) perror("lcov.info");
}

static void start(aotc_ref bytes) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!form) {
        size_t size = (size_t)aotc_image_array_length(bytes);
        const char *original = aotc_image_array_data(bytes);
        uint64_t *zeros = calloc(strtoul(original, NULL, 10), sizeof *zeros);
        form = malloc(size);
        if (!form || !zeros || atexit(write_report) != 0) abort();
        memcpy(form, original, size);
        __atomic_store_n(&counters, zeros, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&lock);
}

void coverage_count(aotc_ref bytes, int32_t number) {
    if (!__atomic_load_n(&counters, __ATOMIC_ACQUIRE)) start(bytes);
    __atomic_fetch_add(&counters[number], 1, __ATOMIC_RELAXED);
}

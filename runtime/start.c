/* Starts the runtime: options, the profile and the heap. */
#include "runtime/start.h"

#include "runtime/heap/heap.h"
#include "runtime/heap/late_types.h"
#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/profile.h"
#include "runtime/sampler.h"

#include <stdlib.h>

static int argument_count;
static char **arguments;

int64_t aotc_argument(int32_t index) {
    return index >= 0 && index < argument_count ? (intptr_t)arguments[index] : 0;
}

int64_t aotc_property(int32_t index) {
    if ((size_t)index >= runtime_properties.count) return 0;
    return (intptr_t)runtime_properties.items[index];
}

void start_library(void) {
    runtime_options_read(aotc_default_options, secure_getenv("AOTC_OPTS"));
    profile_start(runtime_options.profile);
    late_types_start();
    heap_start(aotc_image_heap, aotc_image_heap_size);
    sampler_start(runtime_options.samples);
}

void start_executable(int argc, char **argv) {
    argument_count = argc;
    arguments = argv;
    start_library();
}

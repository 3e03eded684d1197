/* Counts receivers, and fills in the form that the compiler made for the profile. It is written
 * without stdio, since a service is usually ended by a signal. */
#include "runtime/profile.h"

#include "runtime/fatal.h"
#include "runtime/layout.h"
#include "runtime/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The counter of a dispatch is the head of a list of these, in the order first seen. */
typedef struct Receiver Receiver;
struct Receiver {
    _Atomic(Receiver *) next;
    _Atomic uint64_t count;
    uint32_t type;
};

_Atomic(InterpretedUsage *) profile_interpreted;
static _Atomic(const char *) pending_path;

static Receiver *add_receiver(_Atomic(Receiver *) *link, uint32_t type) {
    Receiver *added = calloc(1, sizeof *added), *found = NULL;
    if (!added) fatal_error("no memory for the profile");
    added->type = type;
    if (atomic_compare_exchange_strong(link, &found, added)) return added;
    free(added);
    return found;
}

void aotc_count_type(uint32_t counter, uint32_t type) {
    _Atomic(Receiver *) *link = (_Atomic(Receiver *) *)&aotc_profile_counters[counter];
    Receiver *receiver;
    do {
        receiver = atomic_load_explicit(link, memory_order_acquire);
        if (!receiver) receiver = add_receiver(link, type);
        link = &receiver->next;
    } while (receiver->type != type);
    uint64_t count = atomic_load_explicit(&receiver->count, memory_order_relaxed);
    atomic_store_explicit(&receiver->count, count + 1, memory_order_relaxed);
}

static void put_receivers(Output *out, const uint64_t *counter) {
    for (Receiver *next = *(_Atomic(Receiver *) const *)counter; next; next = next->next) {
        if (next->type >= aotc_type_count) continue;
        output_byte(out, ' ');
        output_text(out, aotc_profile_type_names + aotc_profile_type_name_offsets[next->type]);
        output_count(out, next->count);
    }
}

/* Returns the counter after the method's last. One that never ran is left out. */
static const uint64_t *put_method(Output *out, const char *form, const uint64_t *counter) {
    for (bool has_run = *counter > 0; *form; form++) {
        bool is_blank = *form == PROFILE_BLANK_FOR_COUNT || *form == PROFILE_BLANK_FOR_TYPES;
        if (has_run && *form == PROFILE_BLANK_FOR_COUNT) output_count(out, *counter);
        if (has_run && *form == PROFILE_BLANK_FOR_TYPES) put_receivers(out, counter);
        if (has_run && !is_blank) output_byte(out, *form);
        counter += is_blank;
    }
    return counter;
}

static void put_interpreted(Output *out) {
    for (const InterpretedUsage *each = profile_interpreted; each; each = each->next) {
        if (each->calls == 0) continue;
        output_text(out, "interpreted ");
        output_text(out, each->symbol);
        output_count(out, each->calls);
        output_byte(out, '\n');
    }
}

static bool write_file(const char *path) {
    Output out = {.descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
    if (out.descriptor < 0) return false;
    const char *form = aotc_profile_form;
    output_text(&out, form);
    for (const uint64_t *counter = aotc_profile_counters; *(form += strlen(form) + 1);)
        counter = put_method(&out, form, counter);
    put_interpreted(&out);
    output_text(&out, "end\n");
    return output_close(&out);
}

void profile_write(void) {
    const char *path = atomic_exchange(&pending_path, NULL);
    if (path && !write_file(path))
        fatal_error("%s: cannot write the profile: %s; name another file with -Xprofile:FILE", path,
                    strerror(errno));
}

void profile_start(const char *path) {
    if (!*aotc_profile_form) {
        if (path) fatal_error("-Xprofile needs an image that is built with --pgo-instrument");
        return;
    }
    char *usual = NULL;
    if (!path && asprintf(&usual, "%s.profile", program_invocation_short_name) < 0)
        fatal_error("no memory for the profile");
    pending_path = path ? path : usual;
    atexit(profile_write);
}

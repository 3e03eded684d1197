/* Keeps the records of interpreted methods, and lists them when the program ends. */
#include "runtime/interpreter/usage.h"

#include "classes/symbols.h"
#include "runtime/options.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Other threads may still be counting, so the list is sorted by a copy of the times. */
typedef struct {
    uint64_t nanoseconds;
    const InterpretedUsage *usage;
} Row;

static int longest_first(const void *left, const void *right) {
    uint64_t first = ((const Row *)left)->nanoseconds, second = ((const Row *)right)->nanoseconds;
    return (first < second) - (first > second);
}

static void print_log(void) {
    Arena *arena = arena_new();
    VECTOR(Row) rows = {0};
    uint64_t total = 0;
    for (const InterpretedUsage *each = profile_interpreted; each; each = each->next) {
        VECTOR_PUSH(arena, rows, (Row){each->nanoseconds, each});
        total += VECTOR_LAST(rows).nanoseconds;
    }
    if (rows.count) qsort(rows.items, rows.count, sizeof(Row), longest_first);
    fprintf(stderr, "aotc: %u methods were interpreted, for %.3f ms\n%12s %12s  method\n",
            rows.count, (double)total / 1e6, "ms", "calls");
    VECTOR_EACH(row, rows)
        fprintf(stderr, "%12.3f %12" PRIu64 "  %s\n", (double)row.nanoseconds / 1e6,
                (uint64_t)row.usage->calls, row.usage->symbol);
    arena_free(arena);
}

InterpretedUsage *usage_new(Arena *scratch, const LateMethod *method) {
    if (!runtime_options.logs_interpreter && !*aotc_profile_form) return NULL;
    const Code *code = method->code;
    const char *symbol = symbol_of_names(scratch, code->file->name, method->name, code->descriptor);
    size_t size = strlen(symbol) + 1;
    InterpretedUsage *usage = calloc(1, sizeof *usage + size);
    if (!usage) arena_out_of_memory();
    memcpy(usage->symbol, symbol, size);
    while (!atomic_compare_exchange_weak(&profile_interpreted, &usage->next, usage)) {
    }
    if (!usage->next && runtime_options.logs_interpreter) atexit(print_log);
    return usage;
}

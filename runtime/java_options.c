/* One table says what each option of `java` means to an image. */
#include "runtime/java_options.h"

#include <stddef.h>
#include <sys/param.h>

typedef enum { IGNORED, UNMET, SHARED, HEAP_SIZE, KIBIBYTES, SIZE, PERCENT, FLAG } Treatment;

#define SETS(treatment, field) treatment, offsetof(OptionValues, field)

/* The first row whose text starts the option is taken. What no row has is unmet. */
// clang-format off
static const struct {
    const char *start;
    Treatment treatment;
    size_t field;
} rows[] = {
    {"-D",                              SHARED, 0},
    {"-Xss",                            SHARED, 0},
    {"-Xmx",                            SETS(HEAP_SIZE, heap_limit)},
    {"-Xcheck:jni",                     SETS(FLAG, checks_jni)},
    {"-XX:MaxHeapSize=",                SETS(HEAP_SIZE, heap_limit)},
    {"-XX:ThreadStackSize=",            SETS(KIBIBYTES, stack_size)},
    {"-XX:MaxRAM=",                     SETS(SIZE, assumed_memory)},
    {"-XX:MaxRAMPercentage=",           SETS(PERCENT, largest_heap_share)},
    {"-XX:MinRAMPercentage=",           SETS(PERCENT, smallest_heap_share)},
    {"-XX:MaxDirectMemorySize=",        SETS(SIZE, direct_memory_limit)},
    {"-XX:ActiveProcessorCount=-1",     IGNORED, 0},
    {"-XX:ActiveProcessorCount=",       SETS(SIZE, processors)},
    {"-XX:+ExitOnOutOfMemoryError",     SETS(FLAG, exits_without_memory)},

    {"-XX:+CrashOnOutOfMemoryError",    UNMET, 0},
    {"-XX:+HeapDump",                   UNMET, 0},
    {"-XX:-ShowCodeDetails",            UNMET, 0},
    {"-XX:-StackTraceInThrowable",      UNMET, 0},
    {"-XX:-UseContainerSupport",        UNMET, 0},
    {"-XX:AutoBoxCacheMax=",            UNMET, 0},
    {"-XX:Flags=",                      UNMET, 0},
    {"-XX:MaxJavaStackTraceDepth=",     UNMET, 0},
    {"-XX:MaxRAMFraction=",             UNMET, 0},
    {"-XX:OnError=",                    UNMET, 0},
    {"-XX:OnOutOfMemoryError=",         UNMET, 0},
    {"-XX:StartFlightRecording",        UNMET, 0},
    {"-XX:VMOptionsFile=",              UNMET, 0},

    {"-XX:",                            IGNORED, 0},
    {"-Xbatch",                         IGNORED, 0},
    {"-Xcomp",                          IGNORED, 0},
    {"-Xint",                           IGNORED, 0},
    {"-Xlog",                           IGNORED, 0},
    {"-Xmixed",                         IGNORED, 0},
    {"-Xmn",                            IGNORED, 0},
    {"-Xms",                            IGNORED, 0},
    {"-Xnoclassgc",                     IGNORED, 0},
    {"-Xshare:",                        IGNORED, 0},
    {"-Xverify",                        IGNORED, 0},
    {"-client",                         IGNORED, 0},
    {"-dsa",                            IGNORED, 0},
    {"-noverify",                       IGNORED, 0},
    {"-server",                         IGNORED, 0},
    {"-verbose",                        IGNORED, 0},
    {"--illegal-access=",               IGNORED, 0},
};
// clang-format on

static bool set_percent(double *field, const char *text) {
    char *end;
    *field = strtod(text, &end);
    return end != text && !*end && *field >= 0 && *field <= 100;
}

/* A heap may be asked for that is larger than an image's can be. */
static bool set_size(size_t *field, const char *text, Treatment treatment) {
    if (!option_parse_size(text, field)) return false;
    if (treatment == KIBIBYTES) *field = MIN(*field, OPTION_STACK_SIZE_MAXIMUM >> 10) << 10;
    if (treatment == HEAP_SIZE) *field = MIN(*field, OPTION_HEAP_LIMIT_MAXIMUM);
    return treatment != HEAP_SIZE || *field >= OPTION_HEAP_LIMIT_MINIMUM;
}

static JavaOptionVerdict treat(Treatment treatment, void *field, const char *value) {
    switch (treatment) {
    case IGNORED: return JAVA_OPTION_TAKEN;
    case UNMET: return JAVA_OPTION_UNMET;
    case SHARED: return JAVA_OPTION_SHARED;
    case FLAG: *(bool *)field = true; return JAVA_OPTION_TAKEN;
    case PERCENT: return set_percent(field, value) ? JAVA_OPTION_TAKEN : JAVA_OPTION_MALFORMED;
    default: return set_size(field, value, treatment) ? JAVA_OPTION_TAKEN : JAVA_OPTION_MALFORMED;
    }
}

JavaOptionVerdict java_options_apply(OptionValues *values, const char *option) {
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        size_t length = strlen(rows[i].start);
        if (strncmp(option, rows[i].start, length) == 0)
            return treat(rows[i].treatment, (char *)values + rows[i].field, option + length);
    }
    return JAVA_OPTION_UNMET;
}

bool java_options_may_be_split(const char *option) {
    static const char *const names[] = {
        "--add-exports", "--add-modules",  "--add-opens", "--add-reads", "--class-path",
        "--module-path", "--patch-module", "-classpath",  "-cp",         "-p"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(option, names[i]) == 0) return true;
    return false;
}

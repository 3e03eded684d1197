/* Says what an option of `java` means to an image that does not have it. */
#include "runtime/java_options.h"

#include "runtime/option_syntax.h"

#include <string.h>

/* Each list has the starts of options. */
static const char *const tuning[] = {
    "-XX:",        "-Xbatch",           "-Xcomp",   "-Xint",   "-Xlog", "-Xmixed",   "-Xmn",
    "-Xnoclassgc", "-Xshare:",          "-Xverify", "-client", "-dsa",  "-noverify", "-server",
    "-verbose",    "--illegal-access=", NULL,
};

static const char *const more_than_tuning[] = {
    "-XX:+CrashOnOutOfMemoryError",
    "-XX:+HeapDump",
    "-XX:-ShowCodeDetails",
    "-XX:-StackTraceInThrowable",
    "-XX:-UseContainerSupport",
    "-XX:AutoBoxCacheMax=",
    "-XX:Flags=",
    "-XX:HeapDumpGzipLevel=",
    "-XX:MaxJavaStackTraceDepth=",
    "-XX:MaxRAMFraction=",
    "-XX:OnError=",
    "-XX:OnOutOfMemoryError=",
    "-XX:StartFlightRecording",
    "-XX:VMOptionsFile=",
    NULL,
};

/* What follows the first of them that starts the option, or NULL. */
static const char *after_any(const char *option, const char *const *starts) {
    for (; *starts; starts++)
        if (strncmp(option, *starts, strlen(*starts)) == 0) return option + strlen(*starts);
    return NULL;
}

bool java_options_is_tuning(const char *option) {
    return after_any(option, tuning) && !after_any(option, more_than_tuning);
}

bool java_options_is_vast_heap(const char *option) {
    const char *value = after_any(option, (const char *[]){"-Xmx", "-XX:MaxHeapSize=", NULL});
    size_t size;
    return value && option_parse_size(value, &size) && size > OPTION_HEAP_LIMIT_MAXIMUM;
}

bool java_options_may_be_split(const char *option) {
    static const char *const names[] = {
        "--add-exports", "--add-modules",  "--add-opens", "--add-reads", "--class-path",
        "--module-path", "--patch-module", "-classpath",  "-cp",         "-p"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(option, names[i]) == 0) return true;
    return false;
}

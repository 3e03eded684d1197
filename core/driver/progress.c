/* Draws the progress display. A thread keeps the live line's clock running. */
#include "driver/progress.h"

#include "support/map.h"
#include "support/symbol.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_PER_SECOND = 1000000000, TICK_NANOSECONDS = NANOSECONDS_PER_SECOND / 10 };

static const char erase_line[] = "\r\033[K";

typedef enum { STYLE_BOLD, STYLE_FAINT, STYLE_RED, STYLE_GREEN, STYLE_MAGENTA, STYLE_CYAN } Style;
static const char *const style_codes[] = {"1", "2", "1;31", "1;32", "1;35", "1;36"};

static const struct {
    const char *label;
    Style style;
} severities[] = {
    [SEVERITY_DETAIL] = {"", STYLE_FAINT},
    [SEVERITY_NOTE] = {"note: ", STYLE_CYAN},
    [SEVERITY_WARNING] = {"warning: ", STYLE_MAGENTA},
    [SEVERITY_ERROR] = {"error: ", STYLE_RED},
};

struct Progress {
    Arena *arena;
    SymbolTable *texts;
    Map shown; /* of messages, which a build that starts again would repeat */
    Words warnings;
    FILE *stream;
    bool is_terminal, has_color;
    Severity threshold;
    double build_start;

    uint32_t stage_number, stage_count;
    const char *stage_title;
    double stage_start;

    pthread_mutex_t lock; /* over the stream and `is_live` */
    pthread_cond_t hidden;
    pthread_t ticker;
    bool is_live;
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / NANOSECONDS_PER_SECOND;
}

static bool is_set(const char *value) {
    return value && *value;
}

Progress *progress_new(Arena *arena, FILE *stream) {
    const char *terminal = getenv("TERM");
    bool is_terminal = isatty(fileno(stream)) && is_set(terminal) && strcmp(terminal, "dumb") != 0;
    Progress *progress = ARENA_NEW(arena, Progress);
    *progress = (Progress){.arena = arena,
                           .texts = symbol_table_new(arena),
                           .stream = stream,
                           .is_terminal = is_terminal,
                           .has_color = is_terminal && !is_set(getenv("NO_COLOR")),
                           .threshold = SEVERITY_NOTE,
                           .build_start = now(),
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .hidden = PTHREAD_COND_INITIALIZER};
    return progress;
}

void progress_set_threshold(Progress *progress, Severity least) {
    progress->threshold = least;
}

__attribute__((format(printf, 3, 4))) static void
print_styled(const Progress *progress, Style style, const char *format, ...) {
    if (progress->has_color) fprintf(progress->stream, "\033[%sm", style_codes[style]);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(progress->stream, format, arguments);
    va_end(arguments);
    if (progress->has_color) fputs("\033[0m", progress->stream);
}

void progress_print_harmless(FILE *stream, const char *text) {
    flockfile(stream);
    while (*text) {
        size_t length = 0;
        while ((uint8_t)text[length] >= ' ' || text[length] == '\n' || text[length] == '\t')
            length++;
        fwrite(text, 1, length, stream);
        text += length;
        if (*text) fprintf(stream, "\\x%02x", (unsigned)*text++);
    }
    funlockfile(stream);
}

static void print_stage(const Progress *progress, Style style) {
    print_styled(progress, style, "[%u/%u]", progress->stage_number, progress->stage_count);
    fprintf(progress->stream, " %-20s%6.1f s", progress->stage_title,
            now() - progress->stage_start);
}

static void *tick(void *context) {
    Progress *progress = context;
    pthread_mutex_lock(&progress->lock);
    for (unsigned frame = 0; progress->is_live; frame++) {
        fputs("\r", progress->stream);
        print_stage(progress, STYLE_CYAN);
        fprintf(progress->stream, "  %c", "-\\|/"[frame % 4]);
        fflush(progress->stream);
        struct timespec deadline;
        clock_gettime(CLOCK_MONOTONIC, &deadline);
        deadline.tv_nsec += TICK_NANOSECONDS;
        deadline.tv_sec += deadline.tv_nsec / NANOSECONDS_PER_SECOND;
        deadline.tv_nsec %= NANOSECONDS_PER_SECOND;
        pthread_cond_clockwait(&progress->hidden, &progress->lock, CLOCK_MONOTONIC, &deadline);
    }
    pthread_mutex_unlock(&progress->lock);
    return NULL;
}

/* The ticker takes no signals, so that a stage can hold them back while it has files to remove. */
static void start_ticker(Progress *progress) {
    sigset_t all;
    sigfillset(&all);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setsigmask_np(&attributes, &all);
    pthread_mutex_lock(&progress->lock);
    progress->is_live = pthread_create(&progress->ticker, &attributes, tick, progress) == 0;
    pthread_mutex_unlock(&progress->lock);
    pthread_attr_destroy(&attributes);
}

void progress_show_message(void *context, Severity severity, const char *message) {
    Progress *progress = context;
    Symbol text = symbol_intern(progress->texts, message);
    MapKey key = MAP_KEY(text, 0);
    if (severity < progress->threshold || map_get(&progress->shown, key)) return;
    map_put(progress->arena, &progress->shown, key, progress);
    if (severity == SEVERITY_WARNING) VECTOR_PUSH(progress->arena, progress->warnings, text);
    pthread_mutex_lock(&progress->lock);
    if (progress->is_live) fputs(erase_line, progress->stream);
    print_styled(progress, STYLE_BOLD, "aotc: ");
    print_styled(progress, severities[severity].style, "%s", severities[severity].label);
    progress_print_harmless(progress->stream, message);
    fputc('\n', progress->stream);
    pthread_mutex_unlock(&progress->lock);
}

Words progress_warnings(const Progress *progress) {
    return progress->warnings;
}

static bool shows_stages(const Progress *progress) {
    return progress->threshold <= SEVERITY_NOTE;
}

void progress_begin_stage(Progress *progress, uint32_t number, uint32_t count, const char *title) {
    progress->stage_number = number;
    progress->stage_count = count;
    progress->stage_title = title;
    progress->stage_start = now();
    if (progress->is_terminal && shows_stages(progress)) start_ticker(progress);
}

void progress_hide(Progress *progress) {
    if (!progress->is_live) return;
    pthread_mutex_lock(&progress->lock);
    progress->is_live = false;
    fputs(erase_line, progress->stream);
    fflush(progress->stream);
    pthread_cond_signal(&progress->hidden);
    pthread_mutex_unlock(&progress->lock);
    pthread_join(progress->ticker, NULL);
}

double progress_end_stage(Progress *progress, const char *counts) {
    progress_hide(progress);
    if (shows_stages(progress)) {
        print_stage(progress, STYLE_GREEN);
        print_styled(progress, STYLE_FAINT, "  %s", counts);
        fputc('\n', progress->stream);
    }
    return now() - progress->stage_start;
}

void progress_finish(Progress *progress, const char *outcome) {
    if (!shows_stages(progress)) return;
    progress_print_harmless(progress->stream, outcome);
    fprintf(progress->stream, " in %.1f s\n", now() - progress->build_start);
}

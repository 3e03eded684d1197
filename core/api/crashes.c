/* Names the plugin that was running when the compiler crashed. */
#include "api/state.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The handler has a stack of its own, since a plugin may have used up the other. It finds the host
 * at the bottom of it. */
typedef struct {
    const PluginHost *host;
    char room[1 << 17];
} CrashStack;

static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

static const PluginHost *host_of_thread(void) {
    stack_t stack;
    bool has_one = sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_ONSTACK);
    return has_one ? ((const CrashStack *)stack.ss_sp)->host : NULL;
}

/* The heap may be broken, so this allocates nothing. */
static void report_crash(int signal) {
    const PluginHost *host = host_of_thread();
    if (!host || !host->running.build) {
        raise(signal);
        return;
    }
    const aotc_build *build = host->running.build;
    char message[1024];
    snprintf(message, sizeof message,
             "\naotc: error: plugin %s: crashed with SIG%s in %s, in %s; report it to the authors "
             "of %s\n",
             build->plugin.name ? build->plugin.name : build->path, sigabbrev_np(signal),
             host->running.what, api_phase_name(host->phase), build->path);
    _exit(write(STDERR_FILENO, message, strlen(message)) < 0 ? 2 : 1);
}

void api_watch_for_crashes(PluginHost *host) {
    CrashStack *stack = ARENA_NEW(host->arena, CrashStack);
    stack->host = host;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof *stack}, NULL);
    struct sigaction action = {.sa_handler = report_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++)
        sigaction(crash_signals[i], &action, NULL);
}

void api_stop_watching(void) {
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++)
        signal(crash_signals[i], SIG_DFL);
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}

/* Handles signals as the JVM does, and passes on those that Java asks for. No thread is needed
 * until Java starts one to wait for them. */
#include "runtime/signals.h"

#include "runtime/interface.h"
#include "runtime/profile.h"
#include "runtime/sampler.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"
#include "runtime/unwind/dump.h"

#include <signal.h>
#include <stdatomic.h>

typedef void Handler(int signal);

static _Atomic uint32_t arrivals[NSIG], arrival_count;
static bool are_ours;

bool signals_are_ours(void) {
    return are_ours;
}

static void pass_to_java(int signal) {
    arrivals[signal]++;
    arrival_count++;
    futex_wake(&arrival_count);
}

static void exit_as_java_does(int signal) {
    profile_write();
    sampler_write();
    _exit(128 + signal);
}

/* The failed write then reports the error. Child processes would inherit SIG_IGN, but they do not
 * inherit a handler. */
static void do_nothing(int signal) {
    (void)signal;
}

static void dump_threads(int signal) {
    (void)signal;
    int saved_errno = errno;
    dump_request();
    sampler_write();
    errno = saved_errno;
}

static bool (*excuse_bus_error)(const siginfo_t *fault);

/* The signal is blocked until this returns, and then ends the process as it would have. */
static void report_crash(int number, siginfo_t *fault, void *context) {
    if (number == SIGBUS && excuse_bus_error && excuse_bus_error(fault)) return;
    signal(number, SIG_DFL);
    dump_crash(number, &((const ucontext_t *)context)->uc_mcontext);
    raise(number);
}

void signals_watch_bus_errors(bool (*excuse)(const siginfo_t *fault)) {
    excuse_bus_error = excuse;
}

static bool is_crash(int signal) {
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL || signal == SIGFPE ||
           signal == SIGABRT;
}

static Handler *const default_handlers[NSIG] = {
    [SIGHUP] = exit_as_java_does, [SIGINT] = exit_as_java_does, [SIGTERM] = exit_as_java_does,
    [SIGPIPE] = do_nothing,       [SIGXFSZ] = do_nothing,       [SIGQUIT] = dump_threads,
};

/* Returns the earlier handler, or SIG_ERR. One that asks for an exit stays ignored if it is, which
 * is what `nohup` and a shell's background jobs rely on. */
static Handler *install(int signal, Handler *handler) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, earlier;
    if (default_handlers[signal] == exit_as_java_does && sigaction(signal, NULL, &earlier) == 0 &&
        earlier.sa_handler == SIG_IGN)
        return SIG_IGN;
    return sigaction(signal, &action, &earlier) == 0 ? earlier.sa_handler : SIG_ERR;
}

/* The parent may have left some blocked. Later threads inherit the mask. */
void signals_start(void) {
    are_ours = true;
    const struct sigaction on_crash = {.sa_sigaction = report_crash, .sa_flags = SA_SIGINFO};
    sigset_t handled;
    sigemptyset(&handled);
    sigaddset(&handled, SIGNAL_INTERRUPTING_CALLS);
    for (int signal = 1; signal < NSIG; signal++) {
        if (is_crash(signal))
            sigaction(signal, &on_crash, NULL);
        else if (default_handlers[signal])
            install(signal, default_handlers[signal]);
        else
            continue;
        sigaddset(&handled, signal);
    }
    pthread_sigmask(SIG_UNBLOCK, &handled, NULL);
}

int32_t aotc_signal_set_action(int32_t signal, int32_t action) {
    if (!are_ours || signal <= 0 || signal >= NSIG) return SIGNAL_REFUSED;
    Handler *usual = default_handlers[signal];
    if (usual == dump_threads || is_crash(signal)) return SIGNAL_REFUSED;

    Handler *handler = usual ? usual : SIG_DFL;
    if (action != SIGNAL_DEFAULT) handler = action == SIGNAL_IGNORED ? SIG_IGN : pass_to_java;
    Handler *earlier = install(signal, handler);
    if (earlier == SIG_ERR) return SIGNAL_REFUSED;
    if (earlier == SIG_IGN) return SIGNAL_IGNORED;
    return earlier == pass_to_java ? SIGNAL_FOR_JAVA : SIGNAL_DEFAULT;
}

static int take_arrival(void) {
    for (int signal = 1; signal < NSIG; signal++) {
        for (uint32_t count = arrivals[signal]; count > 0;)
            if (atomic_compare_exchange_weak(&arrivals[signal], &count, count - 1)) return signal;
    }
    return 0;
}

int32_t aotc_signal_await(void) {
    int signal;
    blocking_enter();
    for (uint32_t seen = arrival_count; !(signal = take_arrival()); seen = arrival_count)
        futex_wait(&arrival_count, seen, NULL);
    blocking_leave();
    return signal;
}

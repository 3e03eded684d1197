/* System calls on processes, and on the threads that block in channels. */
#include "runtime/natives/posix.h"
#include "runtime/signals.h"

#include <pthread.h>
#include <signal.h>
#include <sys/random.h>
#include <sys/wait.h>

const char *aotc_posix_environment_entry(int32_t index) {
    return environ[index];
}

int32_t aotc_posix_random_bytes(Ref bytes) {
    size_t size = (size_t)array_length(bytes);
    return (int32_t)POSIX_CALL(getrandom(array_data(bytes), size, 0), bytes);
}

int32_t aotc_posix_ticks_per_second(void) {
    return (int32_t)sysconf(_SC_CLK_TCK);
}

int32_t aotc_posix_kill(int32_t process, int32_t signal) {
    return (int32_t)posix_result(kill(process, signal));
}

int32_t aotc_posix_wait(int32_t process, int32_t reap) {
    enum { SIGNALLED = 0x80 };
    siginfo_t end = {0};
    int64_t result = POSIX_CALL(waitid(P_PID, (id_t)process, &end, WEXITED | (reap ? 0 : WNOWAIT)));
    if (result < 0) return (int32_t)result;
    return end.si_code == CLD_EXITED ? end.si_status : SIGNALLED + end.si_status;
}

static void ignore_signal(int signal) {
    (void)signal;
}

/* Without SA_RESTART, the signal's only effect is to end a system call with EINTR. A library's host
 * may have a use for the first choice, and then one that is free is taken. */
static int claim_signal(void) {
    int signal = SIGNAL_INTERRUPTING_CALLS;
    struct sigaction action;
    while (!signals_are_ours() && signal > SIGRTMIN && sigaction(signal, NULL, &action) == 0 &&
           action.sa_handler != SIG_DFL && action.sa_handler != ignore_signal)
        signal--;
    sigaction(signal, &(struct sigaction){.sa_handler = ignore_signal}, NULL);
    return signal;
}

void aotc_posix_interrupt_thread(int64_t thread) {
    pthread_kill((pthread_t)thread, claim_signal());
}

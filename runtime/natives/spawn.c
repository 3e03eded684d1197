/* Starts child processes. */
#include "runtime/natives/posix.h"
#include "runtime/signals.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { STANDARD_COUNT = 3, CHILD_STACK_SIZE = 1 << 16, EXEC_FAILED = 127 };

typedef struct {
    char **arguments, **environment;
    const char *directory; /* or NULL */
    const int32_t *standard;
    int report; /* takes the errno of a failure, and closes on exec */
} Child;

/* A handler would run in the parent's memory. SIGPIPE is ignored only for Java's sake. */
static void reset_signals(void) {
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 &&
            (action.sa_handler != SIG_IGN || number == SIGPIPE))
            sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool arrange_descriptors(const int32_t *standard) {
    for (int number = 0; number < STANDARD_COUNT; number++)
        if (dup2(standard[number], number) < 0) return false;
    /* Where the kernel is too old for this, the image's own descriptors still close on exec. */
    close_range(STANDARD_COUNT, ~0U, CLOSE_RANGE_CLOEXEC);
    return true;
}

static int run_child(void *data) {
    const Child *child = data;
    reset_signals();
    if (arrange_descriptors(child->standard) && (!child->directory || chdir(child->directory) == 0))
        execvpe(child->arguments[0], child->arguments, child->environment);
    int error = errno;
    return write(child->report, &error, sizeof error) < 0 ? EXIT_FAILURE : EXEC_FAILED;
}

/* While SIGCHLD is ignored, the kernel discards the statuses of children. False if that is the
 * choice of a library's host. */
static bool keep_statuses(void) {
    struct sigaction action;
    if (sigaction(SIGCHLD, NULL, &action) != 0 || action.sa_handler != SIG_IGN) return true;
    return signals_are_ours() &&
           sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, NULL) == 0;
}

/* The child borrows this process's memory until it execs, so a large heap costs nothing. */
static int64_t start(Child *child, char *stack_end) {
    int report[2];
    if (!keep_statuses()) return -ECHILD;
    if (pipe2(report, O_CLOEXEC) < 0) return -errno;
    child->report = report[1];
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int64_t result =
        posix_result(clone(run_child, stack_end, CLONE_VM | CLONE_VFORK | SIGCHLD, child));
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    close(report[1]);
    int error = 0;
    if (result > 0 && TEMP_FAILURE_RETRY(read(report[0], &error, sizeof error)) > 0) {
        TEMP_FAILURE_RETRY(waitpid((pid_t)result, NULL, 0));
        result = -error;
    }
    close(report[0]);
    return result;
}

static void split(char *texts, size_t count, char **list) {
    for (size_t i = 0; i < count; i++, texts += strlen(texts) + 1)
        list[i] = texts;
}

int32_t aotc_posix_spawn(Ref arguments, int32_t argument_count, Ref variables,
                         int32_t variable_count, Ref directory, Ref standard) {
    size_t count = (size_t)argument_count + 1 + (size_t)variable_count + 1;
    /* To run a script, execvpe copies the list of arguments to the stack. */
    size_t stack_size = CHILD_STACK_SIZE + 2 * count * sizeof(char *);
    char **lists = calloc(count, sizeof *lists);
    char *stack = malloc(stack_size);
    int64_t result = -ENOMEM;
    if (lists && stack) {
        Child child = {.arguments = lists,
                       .environment = ref_is_null(variables) ? environ : lists + argument_count + 1,
                       .directory = ref_is_null(directory) ? NULL : array_data(directory),
                       .standard = array_data(standard)};
        split(array_data(arguments), (size_t)argument_count, child.arguments);
        split(array_data(variables), (size_t)variable_count, child.environment);
        result = BLOCKING_CALL(start(&child, stack + stack_size), arguments, variables, directory,
                               standard);
    }
    free(stack);
    free((void *)lists);
    return (int32_t)result;
}

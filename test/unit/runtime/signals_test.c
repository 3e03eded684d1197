/* What signals do, by default and when Java asks for them. */
#include "runtime/signals.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void terminate(void) {
    signal(SIGTERM, SIG_DFL);
    signals_start();
    raise(SIGTERM);
}

static void crash(void) {
    prctl(PR_SET_DUMPABLE, 0);
    signals_start();
    raise(SIGBUS);
}

UNIT_TEST(a_request_to_end_is_an_exit_and_a_crash_stays_a_crash) {
    CU_ASSERT_EQUAL(mock_run("", terminate), W_EXITCODE(128 + SIGTERM, 0));
    CU_ASSERT_EQUAL(WTERMSIG(mock_run("", crash)), SIGBUS);
}

MOCK_TEST(an_ignored_hangup_stays_ignored, "") {
    signal(SIGHUP, SIG_IGN);
    signals_start();
    REQUIRE(aotc_signal_set_action(SIGHUP, SIGNAL_FOR_JAVA) == SIGNAL_IGNORED);
    REQUIRE(signal(SIGHUP, SIG_IGN) == SIG_IGN);
}

MOCK_TEST(java_gets_each_signal_that_it_asked_for, "") {
    signals_start();
    REQUIRE(aotc_signal_set_action(SIGUSR1, SIGNAL_FOR_JAVA) != SIGNAL_REFUSED);
    raise(SIGUSR1);
    raise(SIGUSR1);
    REQUIRE(aotc_signal_await() == SIGUSR1);
    REQUIRE(aotc_signal_await() == SIGUSR1);
    REQUIRE(aotc_signal_set_action(SIGUSR1, SIGNAL_IGNORED) == SIGNAL_FOR_JAVA);
    REQUIRE(aotc_signal_set_action(SIGUSR1, SIGNAL_DEFAULT) == SIGNAL_IGNORED);

    static const int refused[] = {0, SIGQUIT, SIGSEGV, SIGKILL, NSIG};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        REQUIRE(aotc_signal_set_action(refused[i], SIGNAL_FOR_JAVA) == SIGNAL_REFUSED);
}

MOCK_TEST(a_closed_pipe_is_an_error, "") {
    int ends[2];
    signals_start();
    REQUIRE(pipe(ends) == 0 && close(ends[0]) == 0);
    REQUIRE(write(ends[1], "x", 1) == -1 && errno == EPIPE);
}

MOCK_TEST(the_only_thread_prints_its_dump_when_it_polls, "") {
    int ends[2];
    char text[200] = "";
    signals_start();
    REQUIRE(pipe(ends) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0);
    aotc_monitor_enter(mock_image_object(0));
    raise(SIGQUIT);
    REQUIRE(aotc_thread.poll_requested && aotc_thread.stack_limit == UINTPTR_MAX);
    aotc_stack_check_failed();
    REQUIRE(!aotc_thread.poll_requested && aotc_thread.stack_limit != UINTPTR_MAX);
    REQUIRE(read(ends[0], text, sizeof text - 1) > 0);
    REQUIRE(strcmp(text, "Full thread dump:\n\n\"?\"\n\t- locked <0x8> (a ?)\n\n") == 0);
}

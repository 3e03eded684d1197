/* Calls two libraries from several threads, and checks that they leave the process alone. */
#include "libkit.h"
#include "libwords.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { THREAD_COUNT = 4, APPENDS = 2000 };

static kit_handle list;

static void show_error(void) {
    puts(kit_error() ? kit_error() : "no error");
}

static void show(char *text) {
    text ? (void)puts(text) : show_error();
    kit_free(text);
}

static void *start(void *unused) {
    kit_release(kit_object());
    return unused;
}

static void *append(void *unused) {
    for (int i = 0; i < APPENDS; i++) {
        kit_append(list, "text");
        words_release(words_new());
    }
    kit_append(0, "fails on this thread alone");
    return unused;
}

static void run_threads(void *(*body)(void *)) {
    pthread_t threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_create(&threads[i], NULL, body, NULL);
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(threads[i], NULL);
}

static void pass_values(void) {
    show(kit_numbers(true, -1, 65535, -2, -3, INT64_MIN, 0.5F, 0.25));
    printf("%g\n", kit_halve(-5));
    const uint8_t bytes[] = {'a', 0, 'b'};
    size_t size = 9;
    uint8_t *copy = kit_echo(bytes, sizeof bytes, &size);
    printf("%zu %c\n", size, copy[2]);
    kit_free(copy);
    printf("%d", kit_echo(NULL, 0, &size) == NULL);
    printf(" %zu\n", size);
    show_error();
    kit_echo(NULL, 1, NULL);
    show_error();
    show(kit_decode(bytes, sizeof bytes));
    uint8_t buffer[4] = {0};
    kit_fill(buffer, 3, "abc");
    puts((char *)buffer);
    kit_fill(buffer, 3, "abcd");
    show_error();
}

static void misuse_handles(void) {
    kit_handle object = kit_object();
    kit_append(object, "");
    printf("%.28s\n", kit_error());
    kit_release(object);
    kit_release(kit_object());
    kit_release(object);
    show_error();
    kit_append(words_new(), "");
    show_error();
}

static int handled_signals(void) {
    int count = 0;
    struct sigaction action;
    for (int number = 1; number < NSIG; number++)
        count += sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_DFL;
    return count;
}

int main(void) {
    int handled = handled_signals();
    close(STDIN_FILENO);
    run_threads(start);
    pass_values();
    misuse_handles();
    list = kit_list();
    run_threads(append);
    printf("%d\n", kit_append(list, ""));
    for (int i = 0; i < 2; i++) {
        kit_broken();
        show_error();
    }
    kit_recurse(0);
    show_error();
    show(kit_threads());
    printf("%d new handlers, descriptor %d\n", handled_signals() - handled, open("/", O_RDONLY));
    return 0;
}

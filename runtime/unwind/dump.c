/* Prints Java stacks from signal handlers, and so takes no lock and allocates nothing.
 *
 * A handler cannot stop the world, so a thread of ours waits to do that. A program with one thread
 * is spared it, and prints its stack when it next blocks or polls. */
#include "runtime/unwind/dump.h"

#include "runtime/interface.h"
#include "runtime/names.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/safepoint.h"
#include "runtime/unwind/frames.h"
#include "runtime/unwind/interrupted.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <string.h>
#include <unistd.h>

enum { DEPTH_LIMIT = 1024, PARKED_THREAD_LIMIT = 1000 };

/* ---- Text ---- */

typedef struct {
    int descriptor;
    size_t size;
    char line[256];
} Printer;

static void put_byte(Printer *printer, unsigned byte) {
    printer->line[printer->size++] = (char)byte;
    if (byte != '\n' && printer->size < sizeof printer->line) return;
    while (write(printer->descriptor, printer->line, printer->size) < 0 && errno == EINTR)
        continue;
    printer->size = 0;
}

static void put_text(Printer *printer, const char *text) {
    while (*text)
        put_byte(printer, (unsigned char)*text++);
}

static void put_number(Printer *printer, uint64_t number, unsigned base) {
    if (number >= base) put_number(printer, number / base, base);
    put_byte(printer, (unsigned char)"0123456789abcdef"[number % base]);
}

/* ---- Stacks ---- */

static void put_frame(Printer *printer, const int64_t *slots) {
    const char *file = (const char *)(intptr_t)slots[FRAME_FILE_NAME];
    put_text(printer, "\tat ");
    put_text(printer, names_of_type((uint32_t)slots[FRAME_TYPE]).text);
    put_byte(printer, '.');
    put_text(printer, (const char *)(intptr_t)slots[FRAME_METHOD_NAME]);
    put_byte(printer, '(');
    put_text(printer, file ? file : "Unknown Source");
    if (file && slots[FRAME_LINE] >= 0) {
        put_byte(printer, ':');
        put_number(printer, (uint64_t)slots[FRAME_LINE], 10);
    }
    put_text(printer, ")\n");
}

static void put_monitor(Printer *printer, const char *relation, Ref object) {
    put_text(printer, relation);
    put_text(printer, " <0x");
    put_number(printer, ref_offset(object), 16);
    put_text(printer, "> (a ");
    put_text(printer, names_of_type(object_header(object)->type).text);
    put_text(printer, ")\n");
}

typedef struct {
    int64_t addresses[DEPTH_LIMIT];
    int32_t count;
} Stack;

static void put_stack(Printer *printer, Ref thread, const Stack *stack) {
    put_byte(printer, '"');
    put_text(printer, names_of_thread(thread).text);
    put_text(printer, "\"\n");
    int64_t slots[FRAME_SLOT_COUNT];
    for (int32_t i = 0; i < stack->count; i++)
        for (int32_t index = 0; frames_describe(stack->addresses[i], index, slots); index++)
            put_frame(printer, slots);
    if (stack->count == DEPTH_LIMIT) put_text(printer, "\t...\n");
}

static void put_monitors(Printer *printer, const Thread *thread) {
    Ref entering = {thread->entering}, released = thread->waiting_on;
    if (!ref_is_null(entering))
        put_monitor(printer, "\t- waiting to lock", entering);
    else if (!ref_is_null(released))
        put_monitor(printer, "\t- waiting on", released);
    for (size_t i = thread->monitors.count; i-- > 0;) {
        Ref held = thread->monitors.items[i].object;
        if (!ref_is_null(held) && held.bits != released.bits)
            put_monitor(printer, "\t- locked", held);
    }
}

/* ---- SIGQUIT ---- */

static void put_thread(Printer *printer, const Thread *thread) {
    Stack stack;
    stack.count = frames_of_carrier(thread, stack.addresses, DEPTH_LIMIT);
    put_stack(printer, thread->object, &stack);
    Ref current = thread->context->java_thread;
    if (thread->mount && current.bits != thread->object.bits) {
        put_text(printer, "   Mounted virtual thread ");
        stack.count = frames_of_blocked(thread, stack.addresses, DEPTH_LIMIT);
        put_stack(printer, current, &stack);
    }
    put_monitors(printer, thread);
    put_byte(printer, '\n');
}

static bool put_parked(const Continuation *continuation, const uintptr_t *words, size_t count,
                       void *parked_count) {
    (void)count;
    if (ref_is_null(continuation->virtual_thread) ||
        ++*(size_t *)parked_count > PARKED_THREAD_LIMIT)
        return false;
    Printer printer = {.descriptor = STDOUT_FILENO};
    Stack stack;
    stack.count = frames_of_parked(continuation, words, stack.addresses, DEPTH_LIMIT);
    put_text(&printer, "Unmounted virtual thread ");
    put_stack(&printer, continuation->virtual_thread, &stack);
    put_byte(&printer, '\n');
    return true;
}

static void print_threads(void *unused) {
    (void)unused;
    Printer printer = {.descriptor = STDOUT_FILENO};
    put_text(&printer, "Full thread dump:\n\n");
    const Thread *oldest = thread_list();
    while (oldest && oldest->next)
        oldest = oldest->next;
    for (const Thread *thread = oldest; thread; thread = thread->previous)
        if (thread->context) put_thread(&printer, thread);
    size_t parked_count = 0;
    stack_pool_visit_all(put_parked, &parked_count);
    if (parked_count <= PARKED_THREAD_LIMIT) return;
    put_number(&printer, parked_count - PARKED_THREAD_LIMIT, 10);
    put_text(&printer, " more virtual threads are unmounted.\n\n");
}

static sem_t requests;
static _Atomic bool has_dumper;

static void *serve_requests(void *unused) {
    for (;;)
        if (sem_wait(&requests) == 0) safepoint_stop_world(print_threads, NULL);
    return unused;
}

bool dump_prepare_for_threads(void) {
    if (has_dumper) return true;
    sem_init(&requests, 0, 0);
    has_dumper = true;
    return has_dumper = thread_spawn_own(serve_requests, NULL);
}

void dump_request(void) {
    if (has_dumper)
        sem_post(&requests);
    else if (thread_self)
        safepoint_interrupt_only_thread(print_threads);
}

void dump_own_stack(void) {
    Printer printer = {.descriptor = STDERR_FILENO};
    Stack stack;
    blocking_begin_callback(__builtin_frame_address(0)); /* as names are in the heap */
    stack.count = frames_of_blocked(thread_self, stack.addresses, DEPTH_LIMIT);
    put_stack(&printer, thread_self->context->java_thread, &stack);
    blocking_end_callback();
}

/* ---- Crashes ---- */

/* Foreign code may lack even unwinding tables. */
void dump_crash(int signal, const mcontext_t *state) {
    Printer printer = {.descriptor = STDERR_FILENO};
    put_text(&printer, program_invocation_short_name);
    put_text(&printer, ": fatal signal SIG");
    put_text(&printer, sigabbrev_np(signal));
    if (!thread_self || !thread_self->context) {
        put_byte(&printer, '\n');
        return;
    }
    Stack stack = {.count = 0};
    if (thread_self->foreign && !thread_self->foreign->callback)
        stack.count = frames_of_blocked(thread_self, stack.addresses, DEPTH_LIMIT);
    else
        stack.count = interrupted_frames(state, stack.addresses, DEPTH_LIMIT);
    put_text(&printer, " in thread ");
    put_stack(&printer, thread_self->context->java_thread, &stack);
}

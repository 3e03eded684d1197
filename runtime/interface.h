/* What the runtime and the class library's Java code ask of each other. */
#ifndef AOTC_RUNTIME_INTERFACE_H
#define AOTC_RUNTIME_INTERFACE_H

#include "runtime/layout.h"

/* ---- Exported from Java ---- */

/* Runs the program on the main thread, and ends the process. */
void aotc_java_main(void);
/* In a shared library, this comes first instead. */
void aotc_java_start_library(void);
/* Give a Thread to one that foreign code has started, and end that. Any argument may be null. */
void aotc_java_attach_thread(Ref name, Ref group, int32_t is_daemon);
void aotc_java_detach_thread(Ref uncaught);
/* Hands an exception to the thread's handler. Never throws. */
void aotc_java_report_uncaught(Ref exception);
/* Runs a started thread to its end, and never throws. */
void aotc_java_run_thread(Ref thread);
/* Runs a continuation to its end, and never throws. */
void aotc_java_run_continuation(Ref continuation);
/* These only make the error; the runtime throws it. They run on a reserve of stack or heap. */
Ref aotc_java_new_stack_overflow(void);
Ref aotc_java_new_out_of_memory(int32_t length_past_limit);
/* For <aotc/image.h>: a byte[]; the String of the UTF-8 at an address; a String's UTF-8 and a NUL.
 */
Ref aotc_java_new_bytes(int32_t count);
Ref aotc_java_decode_text(int64_t address);
Ref aotc_java_encode_text(Ref string);

/* ---- The process. All are leaves. ---- */

/* Addresses of C strings, or 0 past the end. Argument 0 is the program's name. Properties are the
 * "key=value" of each -D, the image's defaults first. */
int64_t aotc_argument(int32_t index);
int64_t aotc_property(int32_t index);
int32_t aotc_processor_count(void);

/* ---- Objects ---- */

int32_t aotc_identity_hash_of(Ref object);
/* Returns false when the type's initialiser was left out of the image. May throw. */
int32_t aotc_initialize_type(uint32_t type);

void aotc_collect(void);
int64_t aotc_heap_limit(void);
int64_t aotc_heap_committed(void);
int64_t aotc_heap_used(void);
int64_t aotc_heap_initial_size(void);
/* To a new file, whose name is a byte[] that ends in a NUL. Returns 0, or an errno negated. */
int32_t aotc_heap_dump(Ref path, int32_t wants_only_live);

/* ---- References. Referents are strong until the first two calls, which are leaves. ---- */

enum { REFERENCE_SOFT, REFERENCE_WEAK, REFERENCE_FINAL, REFERENCE_PHANTOM, REFERENCE_KIND_COUNT };

/* The offsets of Reference's fields, and the queue of those that have none. It comes first. */
void aotc_references_describe(int32_t referent, int32_t queue, int32_t next, Ref no_queue);
/* Names the class whose instances, and those of its subclasses, are of a REFERENCE_ kind. */
void aotc_references_add_kind(int32_t kind, uint32_t type);

/* The collector clears a reference whose referent has died, at any safepoint, and makes it pending
 * if it has a queue. A final one keeps its referent, and gets itself for `next`: it is strong
 * whenever that is not null. Taking is a leaf, and gives null when there is none. */
Ref aotc_references_take_pending(void);
int32_t aotc_references_are_pending(void);
void aotc_references_await_pending(void);

/* ---- Signals ---- */

enum { SIGNAL_REFUSED = -1, SIGNAL_DEFAULT, SIGNAL_IGNORED, SIGNAL_FOR_JAVA };

/* A leaf that returns the earlier action. By default SIGHUP, SIGINT and SIGTERM exit with 128 plus
 * their number, and one of them that is ignored stays so. SIGQUIT and the crashes are refused. */
int32_t aotc_signal_set_action(int32_t signal, int32_t action);
/* Blocks until a signal comes for Java, and returns its number. */
int32_t aotc_signal_await(void);

/* A leaf. The offsets of Class.name, Thread.name, String.value and String.coder, for the stacks
 * that the runtime prints on SIGQUIT and on a crash. */
void aotc_names_describe(int32_t class_name, int32_t thread_name, int32_t value, int32_t coder);

/* ---- Monitors. Notify and wait need the monitor held, which Java checks first. ---- */

int32_t aotc_monitor_is_held(Ref object);
void aotc_monitor_notify(Ref object, int32_t all);
/* Returns when notified, after `nanoseconds` unless that is 0, or on a wake-up. The result
 * says whether it was notified. */
int32_t aotc_monitor_wait(Ref object, int64_t nanoseconds);
/* The same in steps, for a virtual thread that can unmount. The first releases the monitor, and the
 * last takes it again and says whether it was notified. A notification unblocks the thread. */
int64_t aotc_monitor_begin_wait(Ref object);
int32_t aotc_monitor_was_notified(int64_t waiter);
int32_t aotc_monitor_end_wait(Ref object, int64_t waiter);

/* ---- Threads. A handle stays valid for ever, though it may come to name a later thread. ---- */

int64_t aotc_thread_handle(void);
void aotc_thread_set_object(Ref thread);
/* A leaf. Changes only what Thread.currentThread gives, as for a virtual thread. */
void aotc_thread_set_current(Ref thread);
/* Returns the new thread's handle, or 0. A `stack_size` of 0 is the default. */
int64_t aotc_thread_start(Ref object, int64_t stack_size);
/* Returns when every other thread has been at a safepoint. */
void aotc_thread_handshake(void);
/* Takes the permit, waiting at most `nanoseconds` for it unless that is 0. */
void aotc_thread_park(int64_t nanoseconds);
void aotc_thread_unpark(int64_t handle);
/* Returns after `nanoseconds`, or on a wake-up. */
void aotc_thread_sleep(int64_t nanoseconds);
/* For interrupts: a wake-up ends the thread's present wait or sleep, or else its next one. */
void aotc_thread_wake(int64_t handle);
void aotc_thread_forget_wake(void);
void aotc_thread_yield(void);
/* Whether the thread is waiting to enter a monitor. */
int32_t aotc_thread_is_blocked(int64_t handle);

/* ---- Continuations. A handle is valid until its continuation has finished. ---- */

/* How a run ends. One that is blocked waits for a monitor, and comes back as unblocked. */
enum { CONTINUATION_YIELDED, CONTINUATION_BLOCKED, CONTINUATION_FINISHED };
/* Why one cannot yield, as jdk.internal.vm.Continuation numbers it. */
enum { PINNED_BY_NO_MEMORY = -1, PINNED_BY_REQUEST = 2, PINNED_BY_C = 3, PINNED_BY_MONITOR = 4 };

/* Each new one takes an earlier reservation, which is false when addresses have run out. */
int32_t aotc_continuation_reserve(void);
/* `virtual_thread` may be null. One that carries monitors unmounts with them, and for them. */
int64_t aotc_continuation_new(Ref virtual_thread, int32_t carries_monitors);
int32_t aotc_continuation_run(int64_t handle, Ref object);
/* Leaves the innermost one, and returns 0 when that is run again; or else a PINNED_ constant. */
int32_t aotc_continuation_yield(void);
int32_t aotc_continuation_obstacle(void);
int32_t aotc_continuation_can_unmount(void);
/* A leaf. False if there is no pin to take away. */
int32_t aotc_continuation_add_pins(int32_t change);
/* Blocks until a virtual thread's monitor has been released or notified. */
Ref aotc_continuation_take_unblocked(void);

/* ---- Stack traces ---- */

/* Stores the innermost return addresses in a long[], and returns how many there are room for. */
int32_t aotc_stack_capture(Ref addresses);
/* A quicker way to the first few, for a long[] of that many zeros. It ends with the present stack.
 */
enum { FRAMES_NEAREST = 4 };
void aotc_stack_capture_nearest(Ref addresses);
/* As aotc_stack_capture, for any thread, at a safepoint. Returns 0 when the thread is not alive. */
int32_t aotc_stack_capture_of(Ref thread, Ref addresses);
/* The same for a continuation. Returns 0 unless it is parked. */
int32_t aotc_continuation_capture(int64_t handle, Ref addresses);
/* How many return addresses the stack has, up to `limit`. */
int32_t aotc_stack_depth(int32_t limit);

/* The slots of the long[] that describes a frame. The names are addresses of modified UTF-8; the
 * file's is 0 and the line is -1 when unknown. A native method's line is -2. Only after a frame
 * that is inlined does its address have another. */
enum {
    FRAME_TYPE,
    FRAME_METHOD_NAME,
    FRAME_FILE_NAME,
    FRAME_LINE,
    FRAME_IS_INLINED,
    FRAME_SLOT_COUNT
};

/* Describes the Java frame at `index` among those of one return address, innermost first and
 * without hidden ones. False when there is none. FRAME_TYPE indexes aotc_types. */
int32_t aotc_stack_describe(int64_t address, int32_t index, Ref slots);
Ref aotc_class_of_type(uint32_t type);

#endif

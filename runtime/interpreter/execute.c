/* Runs ops.
 *
 * A frame lies on the thread's stack like any other, so the collector, which takes each word there
 * for a possible reference, needs to know nothing of it, and it is parked with a virtual thread. An
 * exception unwinds through this C. A method that has handlers is therefore called from Java, which
 * catches the exception and hands it back. */
#include "runtime/interpreter/execute.h"

#include "classes/kind.h"
#include "parse/null_message.h"
#include "runtime/interface.h"
#include "runtime/interpreter/calls.h"
#include "runtime/interpreter/links.h"
#include "runtime/interpreter/traces.h"
#include "runtime/interpreter/translate.h"
#include "runtime/threads/stack.h"
#include "targets/native.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define RARE __attribute__((noinline, cold))
#define UNLIKELY(condition) __builtin_expect((condition) != 0, 0)

enum {
    MESSAGE_LIMIT = 2048,
    /* A handler of a stack overflow runs for the first time just there, and must be linked. */
    LINKING_ROOM = 32 << 10,
};

/* After any call, a virtual thread may be on another carrier. */
INLINE const volatile ThreadContext *this_thread(void) {
    intptr_t pointer;
    __asm__ volatile(NATIVE_THREAD_POINTER : "=r"(pointer));
    return (const volatile ThreadContext *)(pointer + aotc_thread_offset);
}

/* ---- Failures ---- */

RARE static _Noreturn void fail(Activation *activation, Op *op, Failure failure, int64_t first,
                                int32_t second, Ref object) {
    activation->op = op;
    aotc_java_late_fail(failure, first, second, object);
}

RARE static _Noreturn void fail_for_null(Activation *activation, Op *op) {
    if (activation->method->flags & METHOD_IS_HIDDEN)
        fail(activation, op, FAILURE_NULL, 0, 0, REF_NULL);
    Arena *arena = arena_new();
    const char *text =
        null_message_at(null_messages_of(arena, activation->method->code), op->offset);
    char message[MESSAGE_LIMIT];
    (void)snprintf(message, sizeof message, "%s", text ? text : "");
    arena_free(arena);
    fail(activation, op, FAILURE_NULL, text ? (intptr_t)message : 0, 0, REF_NULL);
}

INLINE Ref operand(Activation *activation, Op *op, Slot slot) {
    if (UNLIKELY((uint32_t)slot == 0)) fail_for_null(activation, op);
    return slot_reference(slot);
}

INLINE void *element(Activation *activation, Op *op, const Slot *slots, size_t size) {
    Ref array = operand(activation, op, slots[op->b]);
    int32_t index = (int32_t)slots[op->c], length = array_length(array);
    if (UNLIKELY((uint32_t)index >= (uint32_t)length))
        fail(activation, op, FAILURE_INDEX, index, length, REF_NULL);
    return (uint8_t *)array_data(array) + (size_t)index * size;
}

INLINE bool is_instance(Ref object, uint32_t type) {
    uint32_t own = object_header(object)->type;
    return own == type || (own && aotc_check_subtype(own, type));
}

/* ---- Numbers ---- */

INLINE float to_float(Slot slot) {
    float value;
    memcpy(&value, &(uint32_t){(uint32_t)slot}, sizeof value);
    return value;
}

INLINE double to_double(Slot slot) {
    double value;
    memcpy(&value, &slot, sizeof value);
    return value;
}

INLINE Slot of_float(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINE Slot of_double(double value) {
    Slot bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINE Slot order(double left, double right, int32_t if_unordered) {
    return left < right ? -1 : left > right ? 1 : left == right ? 0 : if_unordered;
}

/* JLS 5.1.3. */
INLINE Slot saturated(double value, int64_t largest) {
    if (value >= (double)largest) return largest;
    return value <= (double)(-largest - 1) ? -largest - 1 : isnan(value) ? 0 : (int64_t)value;
}

INLINE Slot convert(Slot value, Kind from, Kind to) {
    bool is_real = kind_is_floating(from);
    double real = from == KIND_FLOAT ? to_float(value) : to_double(value);
    switch (to) {
    case KIND_BOOLEAN: return value & 1;
    case KIND_BYTE: return (int8_t)value;
    case KIND_CHAR: return (uint16_t)value;
    case KIND_SHORT: return (int16_t)value;
    case KIND_INT: return is_real ? saturated(real, INT32_MAX) : (int32_t)value;
    case KIND_LONG: return saturated(real, INT64_MAX);
    case KIND_FLOAT: return of_float(is_real ? (float)real : (float)value);
    default: return of_double(is_real ? real : (double)value);
    }
}

/* ---- Static and volatile fields ---- */

INLINE Ref base_of(Activation *activation, Op *op, const Slot *slots) {
    if (op->number == BASE_OPERAND) return operand(activation, op, slots[op->b]);
    return op->number == BASE_NONE ? REF_NULL : late_object(activation->mirror, op->number);
}

INLINE Slot load(const void *place, char kind) {
    switch (kind) {
    case KIND_BOOLEAN:
    case KIND_BYTE: return __atomic_load_n((const int8_t *)place, __ATOMIC_SEQ_CST);
    case KIND_CHAR: return __atomic_load_n((const uint16_t *)place, __ATOMIC_SEQ_CST);
    case KIND_SHORT: return __atomic_load_n((const int16_t *)place, __ATOMIC_SEQ_CST);
    case KIND_LONG:
    case KIND_DOUBLE: return __atomic_load_n((const int64_t *)place, __ATOMIC_SEQ_CST);
    default: return __atomic_load_n((const int32_t *)place, __ATOMIC_SEQ_CST);
    }
}

INLINE void store(Ref base, int64_t offset, char kind, Slot value) {
    void *place = object_place(base, offset);
    atomic_thread_fence(memory_order_release);
    switch (kind_size((Kind)kind)) {
    case 1: __atomic_store_n((int8_t *)place, (int8_t)value, __ATOMIC_RELAXED); break;
    case 2: __atomic_store_n((int16_t *)place, (int16_t)value, __ATOMIC_RELAXED); break;
    case 8: __atomic_store_n((int64_t *)place, value, __ATOMIC_RELAXED); break;
    default:
        if (kind == KIND_REFERENCE && !ref_is_null(base))
            object_store_reference(place, slot_reference(value));
        else
            __atomic_store_n((int32_t *)place, (int32_t)value, __ATOMIC_RELAXED);
    }
}

/* ---- Control ---- */

INLINE Op *jump(Activation *activation, Op *op) {
    if (op->bits <= 0 && UNLIKELY(this_thread()->poll_requested)) {
        activation->op = op;
        aotc_poll();
    }
    return op + op->bits;
}

INLINE Op *find_case(Op *cases, int32_t count, int32_t key) {
    int32_t low = 0, high = count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (cases[middle].number < key)
            low = middle + 1;
        else
            high = middle;
    }
    return &cases[low < count && cases[low].number == key ? low : count];
}

static Slot execute(Activation *activation);

void aotc_late_resume(int64_t address) {
    Activation *activation = (Activation *)(intptr_t)address;
    activation->result = execute(activation);
}

__attribute__((noinline)) static Slot execute_guarded(Activation *activation,
                                                      const Translation *translation) {
    for (;;) {
        Ref exception = aotc_java_late_guard((intptr_t)activation);
        if (ref_is_null(exception)) return activation->result;
        if (!activation->op->handler || !activation->has_started) aotc_throw(exception);
        activation->slots[translation->exception_slot] = slot_of_reference(exception);
        activation->op = (Op *)&translation->ops[translation->handlers[activation->op->handler]];
    }
}

INLINE Slot call(LateMethod *method, const Slot *arguments) {
    const Translation *translation =
        atomic_load_explicit(&method->translation, memory_order_acquire);
    if (!translation && !method->code) return calls_run_outside(method, arguments);
    if (UNLIKELY(!translation)) translation = translate_method(method);

    /* Most calls have no more arguments than this, and a fixed copy is the quickest. */
    Slot slots[translation->slot_count + CALLS_WORD_COUNT];
    for (uint32_t i = 0; i < CALLS_WORD_COUNT; i++)
        slots[i] = i < method->argument_slots ? arguments[i] : 0;
    for (uint32_t i = CALLS_WORD_COUNT; i < translation->local_count; i++)
        ((volatile Slot *)slots)[i] = i < method->argument_slots ? arguments[i] : 0;

    Activation activation;
    activation.method = method;
    activation.slots = slots;
    activation.op = (Op *)translation->ops;
    activation.mirror = late_mirror(method);
    activation.has_started = false;
    activation.clock.usage = NULL;
    return translation->handlers ? execute_guarded(&activation, translation) : execute(&activation);
}

Slot execute_call(LateMethod *method, const Slot *arguments) {
    return call(method, arguments);
}

/* ---- The loop ---- */

#define A slots[op->a]
#define B slots[op->b]
#define C slots[op->c]
#define FAIL(failure, first, object) fail(activation, op, failure, first, 0, object)
#define ELEMENT(Type) (*(Type *)element(activation, op, slots, sizeof(Type)))
#define FIELD(Type) (*(Type *)object_field(operand(activation, op, B), (size_t)op->bits))
#define DO(name, ...)                                                                              \
    case OP_##name: {                                                                              \
        __VA_ARGS__;                                                                               \
        op++;                                                                                      \
        continue;                                                                                  \
    }
/* For one that may call Java, throw, or stop for the collector. */
#define DO_SLOWLY(name, ...) DO(name, activation->op = op; __VA_ARGS__)

#define INTEGER_CASES(kind, Signed, Unsigned, right)                                               \
    DO(kind##_ADD, A = (Signed)((Unsigned)B + (Unsigned)(right)))                                  \
    DO(kind##_SUBTRACT, A = (Signed)((Unsigned)B - (Unsigned)(right)))                             \
    DO(kind##_MULTIPLY, A = (Signed)((Unsigned)B * (Unsigned)(right)))                             \
    DO(kind##_DIVIDE, if (UNLIKELY((right) == 0)) FAIL(FAILURE_DIVISOR, 0, REF_NULL);              \
       A = (right) == -1 ? (Signed)(0 - (Unsigned)B) : (Signed)B / (Signed)(right))                \
    DO(kind##_REMAINDER, if (UNLIKELY((right) == 0)) FAIL(FAILURE_DIVISOR, 0, REF_NULL);           \
       A = (right) == -1 ? 0 : (Signed)B % (Signed)(right))                                        \
    DO(kind##_NEGATE, A = (Signed)(0 - (Unsigned)B))                                               \
    DO(kind##_AND, A = B & (right))                                                                \
    DO(kind##_OR, A = B | (right))                                                                 \
    DO(kind##_XOR, A = B ^ (right))                                                                \
    DO(kind##_SHIFT_LEFT, A = (Signed)((Unsigned)B << ((right) & (8 * sizeof(Signed) - 1))))       \
    DO(kind##_SHIFT_RIGHT, A = (Signed)B >> ((right) & (8 * sizeof(Signed) - 1)))                  \
    DO(kind##_SHIFT_UNSIGNED, A = (Signed)((Unsigned)B >> ((right) & (8 * sizeof(Signed) - 1))))

#define REAL_CASES(kind, type, remainder)                                                          \
    DO(kind##_ADD, A = of_##type(to_##type(B) + to_##type(C)))                                     \
    DO(kind##_SUBTRACT, A = of_##type(to_##type(B) - to_##type(C)))                                \
    DO(kind##_MULTIPLY, A = of_##type(to_##type(B) * to_##type(C)))                                \
    DO(kind##_DIVIDE, A = of_##type(to_##type(B) / to_##type(C)))                                  \
    DO(kind##_REMAINDER, A = of_##type(remainder(to_##type(B), to_##type(C))))                     \
    DO(kind##_NEGATE, A = of_##type(-to_##type(B)))                                                \
    DO(kind##_ORDER, A = order(to_##type(B), to_##type(C), op->number))

#define BRANCH_IF(name, condition)                                                                 \
    case OP_##name: op = (condition) ? jump(activation, op) : op + 1; continue;
#define BRANCH_CASES(kind, right)                                                                  \
    BRANCH_IF(kind##_LESS, (int32_t)B < (int32_t)(right))                                          \
    BRANCH_IF(kind##_EQUAL, (int32_t)B == (int32_t)(right))                                        \
    BRANCH_IF(kind##_AT_MOST, (int32_t)B <= (int32_t)(right))                                      \
    BRANCH_IF(kind##_GREATER, (int32_t)B > (int32_t)(right))                                       \
    BRANCH_IF(kind##_UNEQUAL, (int32_t)B != (int32_t)(right))                                      \
    BRANCH_IF(kind##_AT_LEAST, (int32_t)B >= (int32_t)(right))

#define MEMORY_CASES(kind, Type)                                                                   \
    DO(ELEMENT_##kind, A = ELEMENT(Type))                                                          \
    DO(SET_ELEMENT_##kind, ELEMENT(Type) = (Type)storable(slots[op->b], A, sizeof(Type)))          \
    DO(FIELD_##kind, A = FIELD(Type))                                                              \
    DO(SET_FIELD_##kind, FIELD(Type) = (Type)C)

/* JVMS 6.5, bastore. */
INLINE Slot storable(Slot array, Slot value, size_t size) {
    return size == 1 && object_header(slot_reference(array))->type == late_boolean_array ? value & 1
                                                                                         : value;
}

INLINE void store_element(Activation *activation, Op *op, const Slot *slots) {
    Ref *place = &ELEMENT(Ref), value = slot_reference(A);
    if (!ref_is_null(value) && !is_instance(value, object_type(slot_reference(B))->component))
        FAIL(FAILURE_STORE, 0, value);
    object_store_reference(place, value);
}

INLINE Slot new_array(Activation *activation, Op *op, const Slot *slots) {
    if (UNLIKELY(B < 0)) FAIL(FAILURE_SIZE, B, REF_NULL);
    return slot_of_reference(aotc_allocate_array((uint32_t)op->bits, (int32_t)B));
}

INLINE void check_type(Activation *activation, Op *op, Ref object, Failure failure) {
    if (!ref_is_null(object) && !is_instance(object, (uint32_t)op->bits))
        FAIL(failure, op->bits, object);
}

INLINE void exit_monitor(Activation *activation, Op *op, Ref object) {
    if (!aotc_monitor_is_held(object)) FAIL(FAILURE_MONITOR, 0, REF_NULL);
    aotc_monitor_exit(object);
}

/* A routine may write half a slot, or none, so its result has a slot of its own. */
INLINE Slot run_routine(const Activation *activation, const Op *op, const Slot *slots) {
    Slot result = 0;
    aotc_java_late_run(late_object(activation->mirror, op->number), (intptr_t)&B,
                       (intptr_t)&result);
    return op->kind == KIND_REFERENCE ? slot_of_reference(slot_reference(result)) : result;
}

INLINE LateMethod *target_of(Activation *activation, Op *op, const Slot *slots, OpCode code) {
    if (code == OP_CALL) return op->method;
    Ref receiver = operand(activation, op, B);
    if (code == OP_CALL_SPECIAL) return op->method;
    LateMethod *known = calls_recall(object_header(receiver)->type, op->method);
    return known ? known : calls_select(receiver, op->method);
}

/* What the operand stack once held must not keep objects alive during the call. */
INLINE Slot call_from(const Op *op, Slot *slots, LateMethod *method) {
    for (uint32_t dead = op->b + method->argument_slots; dead < op->c; dead++)
        ((volatile Slot *)slots)[dead] = 0;
    return call(method, &B);
}

/* NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity) */
__attribute__((noinline, section(TRACES_SECTION))) static Slot execute(Activation *activation) {
    Activation *volatile for_traces = activation;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (UNLIKELY(!traces_activation_offset))
        traces_activation_offset = (ptrdiff_t)((uintptr_t)&for_traces - frame);
    if (!activation->has_started && UNLIKELY(frame - LINKING_ROOM < this_thread()->stack_limit))
        stack_check(LINKING_ROOM);
    activation->has_started = true;

    Slot *slots = activation->slots;
    for (Op *op = activation->op;;) {
        OpCode code = atomic_load_explicit(&op->code, memory_order_acquire);
        switch (code) {
            // clang-format off
        DO(NOTHING, )
        DO(MOVE, A = B)
        DO(NUMBER, A = op->bits)
        DO(OBJECT, A = slot_of_reference(late_object(activation->mirror, op->number)))
        DO(MIRROR, A = slot_of_reference(activation->mirror))

        INTEGER_CASES(INT, int32_t, uint32_t, C)
        INTEGER_CASES(INT_BY, int32_t, uint32_t, op->bits)
        INTEGER_CASES(LONG, int64_t, uint64_t, C)
        INTEGER_CASES(LONG_BY, int64_t, uint64_t, op->bits)
        REAL_CASES(FLOAT, float, (float)aotc_remainder)
        REAL_CASES(DOUBLE, double, aotc_remainder)
        DO(LONG_ORDER, A = (B > C) - (B < C))
        DO(CONVERT, A = convert(B, op->kind, (Kind)op->number))

        BRANCH_CASES(IF, C)
        BRANCH_CASES(IF_IS, op->number)
        BRANCH_IF(GOTO, true)
        case OP_RESUME: op = (Op *)(intptr_t)op->bits; continue;
        case OP_DENSE_SWITCH:
            op = jump(activation, &op[1 + MIN((uint32_t)B - (uint32_t)op[1].number, (uint32_t)op->number)]);
            continue;
        case OP_SPARSE_SWITCH: op = jump(activation, find_case(op + 1, op->number, (int32_t)B)); continue;
        case OP_RETURN: return B;
        case OP_RETURN_CONSTRUCTED: atomic_thread_fence(memory_order_release); return 0;
        case OP_THROW: activation->op = op; aotc_throw(operand(activation, op, B));

        MEMORY_CASES(BYTE, int8_t) /* NOLINT(bugprone-signed-char-misuse): a byte is signed */
        MEMORY_CASES(CHAR, uint16_t)
        MEMORY_CASES(SHORT, int16_t)
        MEMORY_CASES(WORD, int32_t)
        MEMORY_CASES(LONG, int64_t)
        DO(SET_ELEMENT_REFERENCE, store_element(activation, op, slots))
        DO(SET_FIELD_REFERENCE, object_store_reference(&FIELD(Ref), slot_reference(C)))
        DO(LENGTH, A = array_length(operand(activation, op, B)))
        DO(LOAD, A = load(object_place(base_of(activation, op, slots), op->bits), (char)op->kind))
        DO(STORE, store(base_of(activation, op, slots), op->bits, (char)op->kind, C))
        DO(STORE_VOLATILE, store(base_of(activation, op, slots), op->bits, (char)op->kind, C);
                           atomic_thread_fence(memory_order_seq_cst))

        DO_SLOWLY(NEW, A = slot_of_reference(aotc_allocate_instance((uint32_t)op->bits)))
        DO_SLOWLY(NEW_ARRAY, A = new_array(activation, op, slots))
        DO(CAST, check_type(activation, op, slot_reference(B), FAILURE_CAST))
        DO(CHECK_OPERAND, check_type(activation, op, slot_reference(B), FAILURE_INTERFACE))
        DO(INSTANCE_OF, A = is_instance(slot_reference(B), (uint32_t)op->bits))
        DO_SLOWLY(MONITOR_ENTER, aotc_monitor_enter(operand(activation, op, B)))
        DO(MONITOR_EXIT, exit_monitor(activation, op, operand(activation, op, B)))

        case OP_CALL:
        case OP_CALL_SPECIAL:
        DO_SLOWLY(DISPATCH, A = call_from(op, slots, target_of(activation, op, slots, code)))
        DO_SLOWLY(ROUTINE, A = run_routine(activation, op, slots))

        DO(COUNT_CALL, op->usage->calls++)
        DO(START_CLOCK, usage_start(&activation->clock, op->usage))
        DO(STOP_CLOCK, usage_stop(&activation->clock))

        case OP_LINK:
        case OP_LINK_CATCH:
        case OP_LINK_OPERAND: activation->op = op; op = links_resolve(activation, code); continue;
        default: __builtin_unreachable();
            // clang-format on
        }
    }
}

/* A small image: its types and objects, and the Java side of the runtime's interface. */
#include "test/unit/runtime/mock_image.h"

#include "runtime/heap/heap.h"
#include "runtime/options.h"
#include "runtime/threads/thread.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAP_EMPTY = 0, MAP_NODE = 1, RUNNABLE_MARK = 7 };

#define INSTANCE(bytes, map, subtypes)                                                             \
    {.shape = SHAPE_INSTANCE, .size = (bytes), .reference_map = (map), .subtype_count = (subtypes)}

TypeRecord aotc_types[TYPE_COUNT] = {
    [TYPE_OBJECT] = INSTANCE(sizeof(ObjectHeader), MAP_EMPTY, TYPE_COUNT - TYPE_OBJECT),
    [TYPE_NODE] = INSTANCE(sizeof(Node), MAP_NODE, 2),
    [TYPE_TASK] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_STACK_OVERFLOW] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_OUT_OF_MEMORY] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_SOFT] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_WEAK] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_FINAL] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_PHANTOM] = INSTANCE(sizeof(Node), MAP_NODE, 1),
    [TYPE_BYTES] = {.shape = SHAPE_PRIMITIVE_ARRAY, .subtype_count = 1},
    [TYPE_REFERENCES] = {.shape = SHAPE_REFERENCE_ARRAY, .element_shift = 2, .subtype_count = 1},
    [TYPE_RUNNABLE] = {.mark = RUNNABLE_MARK, .initializer = TYPE_INITIALIZER_LEFT_OUT},
};
const uint32_t aotc_type_count = TYPE_COUNT;
uint32_t aotc_reference_maps[] = {0, 8, 12, 16, 0};
const uint8_t aotc_type_marks[TYPE_COUNT] = {[TYPE_TASK] = RUNNABLE_MARK};

const TypeDescription aotc_type_descriptions[TYPE_COUNT + 1];
const FieldDescription aotc_field_descriptions[1];
const char aotc_field_texts[] = "";

const char aotc_profile_form[] = "", aotc_profile_type_names[] = "";
const uint32_t aotc_profile_type_name_offsets[1];
uint64_t aotc_profile_counters[1];

Ref aotc_static_references[MOCK_STATIC_COUNT];
uint8_t aotc_static_primitives[sizeof(int64_t)];
const uint32_t aotc_static_reference_count = MOCK_STATIC_COUNT;

#define NODE_ON(card) {1 + ((card) * CARD_SIZE - 8) / sizeof(Node) * sizeof(Node) / WORD_SIZE}

const Ref aotc_image_card_objects[] = {
    {1},        NODE_ON(1), NODE_ON(2),
    NODE_ON(3), NODE_ON(4), NODE_ON(5),
    NODE_ON(6), NODE_ON(7), {1 + MOCK_IMAGE_NODE_COUNT * sizeof(Node) / WORD_SIZE},
};

/* ---- The process ---- */

/* Under AddressSanitizer, locals must stay on the stack that the collector scans. */
const char *__asan_default_options(void) {
    return "detect_stack_use_after_return=0";
}

static void start_heap(void) {
    size_t size = WORD_SIZE + MOCK_IMAGE_NODE_COUNT * sizeof(Node) + sizeof(ArrayHeader) +
                  MOCK_IMAGE_ARRAY_LENGTH * sizeof(Ref);
    uint8_t *image = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(image != MAP_FAILED);
    Node *nodes = (Node *)(image + WORD_SIZE);
    for (uint32_t i = 0; i < MOCK_IMAGE_NODE_COUNT; i++)
        nodes[i].header = (ObjectHeader){TYPE_NODE, i % 2 * i << LAYOUT_HASH_SHIFT};
    ArrayHeader *array = (ArrayHeader *)(nodes + MOCK_IMAGE_NODE_COUNT);
    *array = (ArrayHeader){.header.type = TYPE_REFERENCES, .length = MOCK_IMAGE_ARRAY_LENGTH};
    heap_start(image, size);
}

int mock_run(const char *options, void (*body)(void)) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        runtime_options_read("", options);
        start_heap();
        thread_run_main(body);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void mock_fail(const char *file, int line, const char *condition) {
    dprintf(STDERR_FILENO, "%s:%d: %s\n", file, line, condition);
    _exit(2);
}

/* ---- Objects ---- */

Ref mock_new_node(uint32_t id) {
    uint64_t top = aotc_thread.allocation_top, next = top + sizeof(Node) / WORD_SIZE;
    Ref node = {(uint32_t)top};
    if (next <= aotc_thread.allocation_end) {
        aotc_thread.allocation_top = next;
        object_header(node)->type = TYPE_NODE;
    } else {
        node = aotc_allocate_instance(TYPE_NODE);
    }
    node_of(node)->id = id;
    return node;
}

void mock_churn(size_t size) {
    for (size_t i = 0; i < size / sizeof(Node); i++)
        mock_new_node(UINT32_MAX);
}

__attribute__((noinline, no_sanitize("address"))) void mock_wipe_stack(void) {
    volatile uintptr_t words[4096];
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        words[i] = 0;
}

static Ref new_error(uint32_t type, uint32_t id) {
    Ref error = aotc_allocate_instance(type);
    node_of(error)->id = id;
    Ref trace = aotc_allocate_array(TYPE_BYTES, 8 << 10);
    object_store_reference(&node_of(error)->links[0], trace);
    return error;
}

Ref aotc_java_new_stack_overflow(void) {
    return new_error(TYPE_STACK_OVERFLOW, 0);
}

Ref aotc_java_new_out_of_memory(int32_t length_past_limit) {
    return new_error(TYPE_OUT_OF_MEMORY, (uint32_t)length_past_limit);
}

/* ---- Threads ---- */

enum { TASK_BODY, TASK_IS_DONE };

Ref mock_start(void (*body)(uint32_t), uint32_t argument, int64_t stack_size, int64_t *handle) {
    Ref task = aotc_allocate_instance(TYPE_TASK);
    node_of(task)->id = argument;
    node_of(task)->values[TASK_BODY] = (uintptr_t)body;
    int64_t started = aotc_thread_start(task, stack_size);
    REQUIRE(started != 0);
    if (handle) *handle = started;
    return task;
}

/* test/programs runs the continuations. */
void aotc_java_run_continuation(Ref continuation) {
    (void)continuation;
    abort();
}

void aotc_java_run_thread(Ref thread) {
    ((void (*)(uint32_t))(uintptr_t)node_of(thread)->values[TASK_BODY])(node_of(thread)->id);
    Ref task = aotc_thread.java_thread;
    aotc_monitor_enter(task);
    node_of(task)->values[TASK_IS_DONE] = true;
    aotc_monitor_notify(task, true);
    aotc_monitor_exit(task);
}

void mock_join(Ref task) {
    aotc_monitor_enter(task);
    while (!node_of(task)->values[TASK_IS_DONE])
        aotc_monitor_wait(task, 0);
    aotc_monitor_exit(task);
}

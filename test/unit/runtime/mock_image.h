/* Stands in for what the compiler puts in an image, so that C can play the part of Java code. */
#ifndef AOTC_TEST_MOCK_IMAGE_H
#define AOTC_TEST_MOCK_IMAGE_H

#include "runtime/interface.h"
#include "runtime/object.h"

enum {
    TYPE_OBJECT = 1,
    TYPE_NODE,
    TYPE_TASK, /* a Node that a thread runs, and the only type that implements TYPE_RUNNABLE */
    TYPE_STACK_OVERFLOW,
    TYPE_OUT_OF_MEMORY,
    TYPE_SOFT, /* these four are in the order of the REFERENCE_ kinds */
    TYPE_WEAK,
    TYPE_FINAL,
    TYPE_PHANTOM,
    TYPE_BYTES,
    TYPE_REFERENCES,
    TYPE_RUNNABLE,
    TYPE_COUNT,
};

enum { NODE_LINK_COUNT = 3 };

typedef struct {
    ObjectHeader header;
    Ref links[NODE_LINK_COUNT];
    uint32_t id;
    uint64_t values[2];
} Node;

/* The image heap holds these nodes, and then one array of references. */
enum { MOCK_IMAGE_NODE_COUNT = 100, MOCK_IMAGE_ARRAY_LENGTH = 64, MOCK_STATIC_COUNT = 64 };

static inline Ref mock_image_object(size_t index) {
    return ref_at_offset(8 + index * sizeof(Node));
}

static inline Node *node_of(Ref node) {
    return object_field(node, 0);
}

static inline Ref *elements_of(Ref array) {
    return array_data(array);
}

/* Runs `body` as the main thread of a new process, with options as in $AOTC_OPTS. Returns 0 when
 * all its assertions held, or else a wait status. */
int mock_run(const char *options, void (*body)(void));

/* Declares a test that runs that way. */
#define MOCK_TEST(name, options)                                                                   \
    static void name##_body(void);                                                                 \
    UNIT_TEST(name) {                                                                              \
        CU_ASSERT_EQUAL(mock_run(options, name##_body), 0);                                        \
    }                                                                                              \
    static void name##_body(void)

/* An assertion for any thread of such a process, which it ends on failure. */
#define REQUIRE(condition) ((condition) ? (void)0 : mock_fail(__FILE__, __LINE__, #condition))
_Noreturn void mock_fail(const char *file, int line, const char *condition);

/* Allocates as compiled code does. */
Ref mock_new_node(uint32_t id);
/* Allocates about `size` bytes of garbage. */
void mock_churn(size_t size);
/* Overwrites the dead part of the stack, where stale Refs would pin their objects. */
void mock_wipe_stack(void);

/* Starts a thread on `body(argument)`, and returns an object to join. */
Ref mock_start(void (*body)(uint32_t), uint32_t argument, int64_t stack_size, int64_t *handle);
void mock_join(Ref task);

/* Returns what `body` threw, or null. */
Ref mock_catch(void (*body)(void));

#endif

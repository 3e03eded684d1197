/* A timer of CPU time interrupts whichever thread runs, and its handler adds that thread's stack to
 * a tree. The file has *folded* stacks, a line for each node that samples ended in:
 *
 *     Main.main;Main.parse;java.lang.String.split 12 */
#include "runtime/sampler.h"

#include "runtime/fatal.h"
#include "runtime/heap/late_types.h"
#include "runtime/interface.h"
#include "runtime/names.h"
#include "runtime/output.h"
#include "runtime/unwind/frames.h"
#include "runtime/unwind/interrupted.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    PERIOD_IN_MICROSECONDS = 10000,
    DEPTH_LIMIT = 512, /* of frames, without those that are inlined */
    /* Once the tree has filled this, a new stack counts for the part of it that is known. */
    TREE_SIZE_LIMIT = 64 << 20,
};

typedef struct Node {
    struct Node *parent, *child, *sibling;
    const char *method; /* with the type, this tells it from its siblings */
    uint32_t type;
    uint64_t count;
    char label[];
} Node;

static struct {
    int descriptor;
    Node *root; /* or NULL, if no samples are taken */
    size_t size;
    atomic_flag is_locked; /* only with all signals blocked */
} tree;

static void lock_tree(void) {
    while (atomic_flag_test_and_set(&tree.is_locked))
        native_pause();
}

/* ---- Counting ---- */

/* A semicolon or a line feed would end the frame or the stack. */
static char *copy_name(char *out, const char *name) {
    for (; *name; name++)
        *out++ = (char)(*name == ';' || (unsigned char)*name < ' ' ? '_' : *name);
    return out;
}

/* A collection may be moving a late class's name. */
static char *copy_type_name(char *out, uint32_t type) {
    if (!type_is_late(type)) return copy_name(out, names_of_type(type).text);
    char *end = copy_name(out, late_types.links[type].name);
    for (; out < end; out++)
        if (*out == '/') *out = '.';
    return end;
}

/* A type of 0 leaves only the method's name. */
static Node *descend(Node *parent, uint32_t type, const char *method) {
    enum { LARGEST_NODE = 2 * (UINT16_MAX + 1) + 256 };
    for (Node *child = parent->child; child; child = child->sibling)
        if (child->method == method && child->type == type) return child;
    if (tree.size > TREE_SIZE_LIMIT - LARGEST_NODE) return parent;
    Node *node = (Node *)((char *)tree.root + tree.size);
    *node = (Node){parent, NULL, parent->child, method, type, 0};
    char *end = node->label;
    if (type) end = copy_name(copy_type_name(end, type), ".");
    tree.size += roundup((size_t)(copy_name(end, method) + 1 - (char *)node), _Alignof(Node));
    return parent->child = node;
}

typedef bool Describer(int64_t address, int32_t index, int64_t *slots);

/* Through the frames of one address, from the outermost to that at `index`. */
static Node *descend_inlined(Node *node, Describer *describe, int64_t address, int32_t index) {
    int64_t slots[FRAME_SLOT_COUNT];
    if (!describe(address, index, slots)) return node;
    if (slots[FRAME_IS_INLINED]) node = descend_inlined(node, describe, address, index + 1);
    return descend(node, (uint32_t)slots[FRAME_TYPE],
                   (const char *)(intptr_t)slots[FRAME_METHOD_NAME]);
}

static bool describe_instruction(int64_t address, int32_t index, int64_t *slots) {
    return frames_describe_instruction((uintptr_t)address, index, slots);
}

static void count_stack(const mcontext_t *state) {
    static int64_t addresses[DEPTH_LIMIT];
    bool is_java = thread_self && thread_self->context;
    int32_t count = is_java ? interrupted_frames(state, addresses, DEPTH_LIMIT) : 0;
    Node *node = count == DEPTH_LIMIT ? descend(tree.root, 0, "[truncated]") : tree.root;
    while (count > 0)
        node = descend_inlined(node, frames_describe, addresses[--count], 0);
    uintptr_t instruction = interrupted_instruction(state);
    Node *leaf = descend_inlined(node, describe_instruction, (int64_t)instruction, 0);
    if (leaf == node && (node == tree.root || !frames_is_in_interpreter(instruction)))
        leaf = descend(node, 0, "[native]");
    leaf->count++;
}

static void take_sample(int signal, siginfo_t *cause, void *context) {
    (void)signal, (void)cause;
    int saved_errno = errno;
    lock_tree();
    count_stack(&((const ucontext_t *)context)->uc_mcontext);
    atomic_flag_clear(&tree.is_locked);
    errno = saved_errno;
}

/* ---- Writing ---- */

static void put_stack(Output *out, const Node *node) {
    if (node->parent != tree.root) {
        put_stack(out, node->parent);
        output_byte(out, ';');
    }
    output_text(out, node->label);
}

static const Node *next_in_preorder(const Node *node) {
    if (node->child) return node->child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

void sampler_write(void) {
    if (!tree.root) return;
    sigset_t all, earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    lock_tree();
    Output out = {.descriptor = tree.descriptor};
    lseek(out.descriptor, 0, SEEK_SET); /* the text only ever grows */
    for (const Node *node = tree.root; (node = next_in_preorder(node));) {
        if (node->count == 0) continue;
        put_stack(&out, node);
        output_count(&out, node->count);
        output_byte(&out, '\n');
    }
    output_flush(&out);
    atomic_flag_clear(&tree.is_locked);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    if (out.error) fatal_warning("-Xsample: cannot write the samples: %s", strerror(out.error));
}

void sampler_start(const char *path) {
    if (!path) return;
    tree.descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (tree.descriptor < 0)
        fatal_error("%s: cannot write it: %s; name another file with -Xsample:FILE", path,
                    strerror(errno));
    tree.root = mmap(NULL, TREE_SIZE_LIMIT, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (tree.root == MAP_FAILED) fatal_error("no memory for the samples");
    tree.size = sizeof(Node);
    atexit(sampler_write);

    struct sigaction action = {.sa_sigaction = take_sample, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    struct timeval period = {.tv_usec = PERIOD_IN_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

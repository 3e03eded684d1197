/* What compiled code and the runtime agree on: objects, the image's tables and the entry points.
 *
 * Java methods follow the C calling convention. A reference travels as a Ref, and boolean, byte,
 * char and short travel as int32_t. */
#ifndef AOTC_RUNTIME_LAYOUT_H
#define AOTC_RUNTIME_LAYOUT_H

#include <stdint.h>

/* ---- Objects ---- */

/* An object's distance from the heap base, in words of 8 bytes. Zero is null. */
typedef struct {
    uint32_t bits;
} Ref;

typedef struct {
    uint32_t type;   /* index into aotc_types; never 0, and constant while the object lives */
    uint32_t status; /* the runtime's: lock, identity hash and collector state */
} ObjectHeader;

typedef struct {
    ObjectHeader header;
    int32_t length;
    uint32_t unused;
} ArrayHeader;

enum {
    LAYOUT_WORD_SHIFT = 3,
    LAYOUT_ARRAY_LENGTH_LIMIT = INT32_MAX - 2,

    /* The status of an unlocked object is its identity hash, or 0, shifted by this much. */
    LAYOUT_HASH_SHIFT = 5,

    /* A store of a reference into the heap is followed by a store of LAYOUT_CARD_DIRTY into
     * aotc_heap_base[(offset >> LAYOUT_CARD_SHIFT) - LAYOUT_CARD_TABLE_SIZE]. The byte offset is
     * that of the slot in an array, and that of either the header or the slot in an instance. */
    LAYOUT_CARD_SHIFT = 9,
    LAYOUT_CARD_TABLE_SIZE = 1 << 26,
    LAYOUT_CARD_DIRTY = 1,

    /* The room that an open image has for late types, and for their reference maps. */
    LAYOUT_LATE_TYPE_LIMIT = 1 << 19,
    LAYOUT_LATE_MAP_LIMIT = 1 << 20,
};

/* ---- Types ---- */

typedef enum {
    SHAPE_NONE, /* nothing has exactly this type */
    SHAPE_INSTANCE,
    SHAPE_PRIMITIVE_ARRAY,
    SHAPE_REFERENCE_ARRAY,
} TypeShape;

enum { TYPE_INITIALIZED = 0, TYPE_INITIALIZER_LEFT_OUT = 1 };

/* Types are numbered in preorder of the superclass tree, so the subtypes of a class are a range:
 * S <: T when S - T < T.subtype_count. Interfaces, and arrays of them, have subtype_count 0 and
 * use a row of bytes instead: S <: T when aotc_type_marks[T.mark_row + S] == T.mark.
 *
 * An open image makes more types as it runs. These *late* types have the ids from aotc_type_count
 * on, and so do the instances of a class that analysis found none of. Whatever compiled code knows
 * of all the instances of a type, it knows of those with lower ids. */
typedef struct {
    Ref class_object;
    uint32_t size;          /* of an instance in bytes, a whole number of words */
    uint32_t reference_map; /* where its 0-terminated byte offsets start in aotc_reference_maps */
    uint32_t component;     /* of an array */
    uint32_t subtype_count;
    uint32_t mark_row;
    int32_t initializer; /* a TYPE_ constant, or the distance from here to a void (*)(void) */
    uint8_t mark;
    uint8_t shape;         /* TypeShape */
    uint8_t element_shift; /* log2 of an array element's size */
    uint8_t unused;
} TypeRecord;

/* For heap dumps. A type's fields end where the next type's start. */
typedef struct {
    uint32_t superclass; /* or 0 */
    uint32_t first_field;
} TypeDescription;

enum { FIELD_IN_INSTANCE = 'i', FIELD_IN_STATICS = 's', FIELD_IS_CONSTANT = 'c' };

typedef struct {
    uint32_t place; /* an offset in the instance or among the statics, or a constant's Ref */
    uint32_t text;  /* in aotc_field_texts: a FIELD_ letter, the field's kind, and its name */
} FieldDescription;

/* ---- Threads ---- */

/* A stack keeps stale references, which would hide from a program that asks for a collection what
 * it has let go of. So each method on the way to aotc_collect lists the references that it will use
 * after the call, and puts the listing in the thread, where the callee takes it out on entry. When
 * the listings go back to the thread's start, the collector reads them instead of the stack. */
typedef struct FrameListing {
    const struct FrameListing *caller; /* NULL if the caller lists nothing */
    uint32_t count;
    Ref references[];
} FrameListing;

/* A word of a stack that is a Ref xor this keeps its object alive until memory would run out. Its
 * upper half tells it from other words, and the lower hides the Ref from the usual scan. */
#define LAYOUT_LOOSE_HOLD UINT64_C(0xfe5710c4ffffffff)

/* The part of a thread that compiled code reads and writes. */
typedef struct {
    /* Zeroed memory that the thread allocates from, in words from the heap base, so that the top
     * is the next object's Ref. An object of n words fits when top + n <= end. */
    uint64_t allocation_top;
    uint64_t allocation_end;
    uintptr_t stack_limit;   /* a method entered below it calls aotc_stack_check_failed */
    uint32_t poll_requested; /* a loop that finds it set calls aotc_poll */
    Ref exception;           /* read, then cleared, by the landing pad */
    Ref java_thread;
    uint32_t is_alone; /* no other has been started, so updates of the heap need not be atomic */
    const FrameListing *listing;
    /* Where the image has continuations: the stack pointer at the outermost call of a plugin's C
     * that is under way, or 0. Such C may rely on its thread, so a continuation stays mounted. */
    uintptr_t foreign_call;
    uint32_t late_callee; /* for LAYOUT_LATE_ENTRY */
} ThreadContext;

/* A call of foreign code that is under way. It lies in the frame of the bridge that makes it, and
 * anchors the Java frames beyond, since foreign code may keep no frame pointers. */
typedef struct ForeignCall {
    struct ForeignCall *outer;
    uintptr_t stack_pointer, frame_pointer; /* the bridge's */
    uintptr_t callback; /* the frame pointer of the runtime's function that it has called, or 0 */
} ForeignCall;

/* How the runtime's record of a thread starts. A bridge changes it as threads/safepoint.c says. */
typedef struct {
    uint32_t state;
    uint8_t is_in_foreign;
    ForeignCall *foreign;
    uintptr_t stack_pointer, frame_pointer;
} ThreadPrefix;

/* ---- What the compiler defines in every image ---- */

/* Mapped at the heap base. Its first word is unused, and objects follow without gaps. Its size is
 * in bytes, up to the end of the last object; its section is padded to the alignment. */
extern uint8_t aotc_image_heap[];
extern const uint64_t aotc_image_heap_size;
/* For each card of the image heap, the first object that overlaps it. */
extern const Ref aotc_image_card_objects[];

extern TypeRecord aotc_types[];
extern const uint32_t aotc_type_count; /* with the unused entry 0 */
extern uint32_t aotc_reference_maps[];
/* In an open image those two arrays start as zeros, with room to grow, and these are copied in. A
 * closed image does not define these, and its arrays cannot be written. */
extern const TypeRecord aotc_compiled_types[] __attribute__((weak));
extern const uint32_t aotc_compiled_maps[] __attribute__((weak));
extern const uint32_t aotc_compiled_map_count __attribute__((weak));
extern const uint8_t aotc_type_marks[];
extern const TypeDescription aotc_type_descriptions[]; /* one more than there are types */
extern const FieldDescription aotc_field_descriptions[];
extern const char aotc_field_texts[];

/* The static fields of reference type. They are roots, so stores to them need no card. */
extern Ref aotc_static_references[];
extern uint8_t aotc_static_primitives[];
extern const uint32_t aotc_static_reference_count;

/* The last section holds aotc_frame_table alone: see runtime/frame_table.h. */
#define LAYOUT_FRAME_TABLE_SECTION ".aotc_frames"

/* The run-time options given to the build, and then such options as -ea that it has acted on. Each
 * ends in a NUL, and an empty one ends the list. */
extern const char aotc_default_options[];

/* The text of an instrumented image's profile, in parts that each end in a NUL: a heading, the
 * lines of each method, and an empty part. Other images have only that. Each blank stands for the
 * next counter, and a method's first is for its entries. */
extern const char aotc_profile_form[];
enum { PROFILE_BLANK_FOR_COUNT = 1, PROFILE_BLANK_FOR_TYPES = 2 };
extern uint64_t aotc_profile_counters[];
extern const char aotc_profile_type_names[];
extern const uint32_t aotc_profile_type_name_offsets[]; /* by type */

/* An image that has entry bridges defines this, as aotc_foreign_expect_entries. */
extern void (*const aotc_entry_hook)(void) __attribute__((weak));

/* ---- What the runtime defines for compiled code ---- */

extern uint8_t *aotc_heap_base;      /* constant once Java code runs */
extern uint8_t aotc_cpu_is_extended; /* likewise: the CPU can run the target's extended_cpu */
extern _Thread_local ThreadContext aotc_thread;
extern intptr_t aotc_thread_offset; /* its distance from the CPU's thread pointer */

/* Each of these is a safepoint and may throw. The length is not negative. */
Ref aotc_allocate_instance(uint32_t type);
Ref aotc_allocate_array(uint32_t type, int32_t length);
Ref aotc_clone(Ref object);
void aotc_stack_check_failed(void); /* a safepoint request raises the limit, too */
/* Of the failed null check whose call returns to there, in modified UTF-8; or NULL. */
const char *aotc_null_message(const void *return_address);
void aotc_check_stack(void); /* the test, and then the above */
_Noreturn void aotc_throw(Ref exception);

/* Safepoints that never throw. A virtual thread may return from the second on another carrier. */
void aotc_poll(void);
void aotc_monitor_enter(Ref object);

/* A bridge calls one of these after it has changed `is_in_foreign`, if the thread's state or the
 * flag is not zero. */
void aotc_foreign_entered(void);
void aotc_foreign_left(void);
extern uint32_t aotc_foreign_needs_fence;

/* For an entry bridge, through which C calls an exported method. The first makes the thread run,
 * attaching it and starting the runtime if need be, and is false if it was running already.
 * Otherwise the second follows the call, or the third its exception. */
int32_t aotc_foreign_arrive(void *frame_pointer);
void aotc_foreign_depart(void);
_Noreturn void aotc_foreign_abandon(void);
void aotc_foreign_expect_entries(void);

/* Neither safepoints nor throwing. The copy's types and bounds are already checked. */
void aotc_monitor_exit(Ref object);
void aotc_copy_elements(Ref from, int32_t from_index, Ref to, int32_t to_index, int32_t count);
int32_t aotc_check_subtype(uint32_t type, uint32_t supertype);
/* Code that must be short calls these three for what other code does in place. */
int32_t aotc_is_instance(Ref object, uint32_t type);
int32_t aotc_can_cast(Ref object, uint32_t type);
intptr_t aotc_find_target(Ref receiver, const int32_t *row, uint32_t member); /* if open */
double aotc_remainder(double dividend, double divisor);
void aotc_count_type(uint32_t counter, uint32_t type);

/* Stands for any Java method that is not compiled for its receiver. Before the call, the thread's
 * `late_callee` is set to the method's index in aotc_members. With LAYOUT_LATE_EXACT added, that
 * very method runs, and not the one that the receiver selects. */
#define LAYOUT_LATE_ENTRY "aotc_late_entry"
#define LAYOUT_LATE_EXACT UINT32_C(0x80000000)

/* Every landing pad is a cleanup that takes all exceptions, under this personality routine. */
#define LAYOUT_PERSONALITY "aotc_personality"

#endif

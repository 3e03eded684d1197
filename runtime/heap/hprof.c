/* A dump is a series of records, each a tag, a time and a length; all numbers are big-endian. First
 * come names, classes and stack traces, and then segments that hold the roots and the objects.
 *
 * An object's id is its offset from the heap base. A Class object is written as its class, where
 * its own fields are statics in angle brackets, so that a reader sees all that it keeps alive. */
#include "runtime/heap/hprof.h"

#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/roots.h"
#include "runtime/heap/walk.h"
#include "runtime/interface.h"
#include "runtime/names.h"
#include "runtime/unwind/frames.h"

#include <endian.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    RECORD_TEXT = 0x01,
    RECORD_CLASS = 0x02,
    RECORD_FRAME = 0x04,
    RECORD_TRACE = 0x05,
    RECORD_SEGMENT = 0x1c,
    RECORD_END = 0x2c,

    ROOT_IN_FRAME = 0x03,
    ROOT_CLASS = 0x05,
    ROOT_THREAD = 0x08,
    ROOT_UNKNOWN = 0xff,
    DUMP_CLASS = 0x20,
    DUMP_INSTANCE = 0x21,
    DUMP_REFERENCES = 0x22,
    DUMP_PRIMITIVES = 0x23,

    ID_SIZE = 8,
    EMPTY_TRACE = 1, /* a thread's has its serial number, and those start after this */
    TRACE_DEPTH_LIMIT = 1024,
    NAME_OF_CLASS = 1 << 20, /* past the index of any field */
};

/* A segment's length has 32 bits, so the longest arrays are cut, as they are by HotSpot. */
#define SEGMENT_SIZE (UINT64_C(1) << 28)
#define LARGEST_ARRAY_SIZE (UINT32_MAX - 2 * SEGMENT_SIZE)

typedef struct {
    Output *out;
    uint64_t segment; /* where the contents of the open one start */
    uint32_t frame_count, thread_number;
    uint32_t class_type, type_id_offset, loader_offset; /* of java.lang.Class */
} Dump;

/* ---- Numbers and records ---- */

static void put(const Dump *dump, uint64_t value, size_t size) {
    while (size-- > 0)
        output_byte(dump->out, (char)(value >> 8 * size));
}

static void put_id(const Dump *dump, Ref object) {
    put(dump, ref_offset(object), ID_SIZE);
}

static void start_record(const Dump *dump, uint8_t tag, size_t size) {
    put(dump, tag, 1);
    put(dump, 0, 4);
    put(dump, size, 4);
}

/* Texts have ids of their own, under that of a type, or 0. */
static uint64_t text_id(uint32_t type, uint32_t index) {
    return UINT64_C(1) << 62 | (uint64_t)type << 32 | index;
}

static void write_text(const Dump *dump, uint64_t id, const char *text) {
    start_record(dump, RECORD_TEXT, ID_SIZE + strlen(text));
    put(dump, id, ID_SIZE);
    output_text(dump->out, text);
}

static void open_segment(Dump *dump) {
    start_record(dump, RECORD_SEGMENT, 0);
    dump->segment = dump->out->total;
}

static void close_segment(const Dump *dump) {
    Output *out = dump->out;
    uint32_t size = htobe32((uint32_t)(out->total - dump->segment));
    output_flush(out);
    if (pwrite(out->descriptor, &size, sizeof size, (off_t)(dump->segment - sizeof size)) < 0)
        out->error = errno;
}

static void start_item(Dump *dump, uint8_t tag, Ref object) {
    if (dump->out->total - dump->segment > SEGMENT_SIZE) {
        close_segment(dump);
        open_segment(dump);
    }
    put(dump, tag, 1);
    put_id(dump, object);
}

/* ---- Types and fields ---- */

/* False for an id that is free, and for a twin, whose instances go with its compiled class. */
static bool is_listed(uint32_t type) {
    return !ref_is_null(aotc_types[type].class_object) &&
           !(type_is_late(type) && aotc_types[type].mark);
}

static uint32_t listed_type_of(Ref object) {
    uint32_t type = object_header(object)->type;
    return is_listed(type) ? type : type_compiled_ancestor(type);
}

static uint32_t superclass_of(uint32_t type) {
    return type_is_late(type) ? late_types.links[type].supertypes[1]
                              : aotc_type_descriptions[type].superclass;
}

/* False past the last that the type declares. */
static bool find_field(uint32_t type, uint32_t index, NamedField *field) {
    if (type_is_late(type)) {
        const TypeLinks *links = &late_types.links[type];
        if (index < links->field_count) *field = links->fields[index];
        return index < links->field_count;
    }
    index += aotc_type_descriptions[type].first_field;
    if (index >= aotc_type_descriptions[type + 1].first_field) return false;
    const char *text = aotc_field_texts + aotc_field_descriptions[index].text;
    *field = (NamedField){text + 2, text[0], text[1], aotc_field_descriptions[index].place};
    return true;
}

#define EACH_FIELD(field, index, type)                                                             \
    for (uint32_t index = 0; find_field(type, index, &(field)); (index)++)

static uint32_t offset_of(uint32_t type, const char *name) {
    NamedField field;
    EACH_FIELD(field, index, type)
        if (strcmp(field.name, name) == 0) return field.place;
    return 0;
}

static uint8_t code_of_kind(char kind) {
    static const char kinds[] = "..L.ZCFDBSIJ";
    return (uint8_t)(strchr(kinds, kind) - kinds);
}

static size_t size_of_kind(char kind) {
    return strchr("ZB", kind) ? 1 : strchr("CS", kind) ? 2 : strchr("FI", kind) ? 4 : ID_SIZE;
}

static uint64_t load(const void *place, size_t size) {
    uint64_t bits = 0;
    memcpy(&bits, place, size);
    return bits;
}

/* `holder` counts only for an instance field. */
static void put_value(const Dump *dump, NamedField field, Ref holder) {
    const uint8_t *statics =
        field.kind == 'L' ? (const uint8_t *)aotc_static_references : aotc_static_primitives;
    const void *place = field.storage == FIELD_IS_CONSTANT  ? (const void *)&field.place
                        : field.storage == FIELD_IN_STATICS ? statics + field.place
                                                            : object_field(holder, field.place);
    if (field.kind == 'L')
        put_id(dump, *(const Ref *)place);
    else
        put(dump, load(place, size_of_kind(field.kind)), size_of_kind(field.kind));
}

static size_t size_of_values(uint32_t type) {
    size_t size = 0;
    NamedField field;
    for (; type; type = superclass_of(type))
        EACH_FIELD(field, index, type)
            size += field.storage == FIELD_IN_INSTANCE ? size_of_kind(field.kind) : 0;
    return size;
}

/* ---- Classes ---- */

static void announce_class(const Dump *dump, uint32_t type) {
    Name name = names_of_type(type);
    for (char *next = name.text; *next; next++)
        *next = (char)(*next == '.' ? '/' : *next == '/' ? '+' : *next);
    write_text(dump, text_id(type, NAME_OF_CLASS), name.text);
    NamedField field;
    EACH_FIELD(field, index, type) {
        write_text(dump, text_id(type, index), field.name);
        if (type != dump->class_type) continue;
        snprintf(name.text, sizeof name.text, "<%s>", field.name);
        write_text(dump, text_id(type, NAME_OF_CLASS + 1 + index), name.text);
    }
}

static void write_class_record(const Dump *dump, uint32_t type) {
    start_record(dump, RECORD_CLASS, 4 + ID_SIZE + 4 + ID_SIZE);
    put(dump, type, 4);
    put_id(dump, aotc_types[type].class_object);
    put(dump, EMPTY_TRACE, 4);
    put(dump, text_id(type, NAME_OF_CLASS), ID_SIZE);
}

static uint32_t count_fields(uint32_t type, bool (*counts)(NamedField)) {
    uint32_t count = 0;
    NamedField field;
    EACH_FIELD(field, index, type)
        count += counts(field);
    return count;
}

static bool is_of_instance(NamedField field) {
    return field.storage == FIELD_IN_INSTANCE;
}

static bool is_static(NamedField field) {
    return !is_of_instance(field);
}

static bool is_instance_reference(NamedField field) {
    return is_of_instance(field) && field.kind == 'L';
}

/* With values, unless `holder` is null. */
static void put_fields(const Dump *dump, uint32_t type, bool (*is_wanted)(NamedField),
                       uint32_t first_name, Ref holder) {
    NamedField field;
    EACH_FIELD(field, index, type) {
        if (!is_wanted(field)) continue;
        put(dump, text_id(type, first_name + index), ID_SIZE);
        put(dump, code_of_kind(field.kind), 1);
        if (!ref_is_null(holder)) put_value(dump, field, holder);
    }
}

static void write_class(Dump *dump, uint32_t type) {
    enum { UNUSED_IDS = 4 }; /* signers, a protection domain, and two that are reserved */
    Ref mirror = aotc_types[type].class_object;
    start_item(dump, DUMP_CLASS, mirror);
    put(dump, EMPTY_TRACE, 4);
    put_id(dump, aotc_types[superclass_of(type)].class_object);
    put_id(dump,
           dump->loader_offset ? *(Ref *)object_field(mirror, dump->loader_offset) : REF_NULL);
    for (int i = 0; i < UNUSED_IDS; i++)
        put_id(dump, REF_NULL);
    put(dump, size_of_values(type), 4);
    put(dump, 0, 2); /* constants */
    put(dump, count_fields(type, is_static) + count_fields(dump->class_type, is_instance_reference),
        2);
    put_fields(dump, type, is_static, 0, mirror);
    put_fields(dump, dump->class_type, is_instance_reference, NAME_OF_CLASS + 1, mirror);
    put(dump, count_fields(type, is_of_instance), 2);
    put_fields(dump, type, is_of_instance, 0, REF_NULL);
    if (!type_is_late(type)) start_item(dump, ROOT_CLASS, mirror);
}

/* ---- Objects ---- */

static void write_instance(Dump *dump, Ref object, uint32_t type) {
    start_item(dump, DUMP_INSTANCE, object);
    put(dump, EMPTY_TRACE, 4);
    put_id(dump, aotc_types[type].class_object);
    put(dump, size_of_values(type), 4);
    NamedField field;
    for (; type; type = superclass_of(type))
        EACH_FIELD(field, index, type)
            if (is_of_instance(field)) put_value(dump, field, object);
}

static void write_array(Dump *dump, Ref array, uint32_t type) {
    bool has_references = aotc_types[type].shape == SHAPE_REFERENCE_ARRAY;
    char kind = (char)(has_references ? 'L' : names_of_type(type).text[1]);
    size_t size = size_of_kind(kind);
    size_t length = MIN((size_t)array_length(array), LARGEST_ARRAY_SIZE / size);
    start_item(dump, has_references ? DUMP_REFERENCES : DUMP_PRIMITIVES, array);
    put(dump, EMPTY_TRACE, 4);
    put(dump, length, 4);
    if (has_references) {
        put_id(dump, aotc_types[type].class_object);
        for (size_t i = 0; i < length; i++)
            put_id(dump, ((const Ref *)array_data(array))[i]);
        return;
    }
    put(dump, code_of_kind(kind), 1);
    for (size_t i = 0; i < length; i++)
        put(dump, load((const uint8_t *)array_data(array) + i * size, size), size);
}

static void note_outward(Ref *slot, void *leads_out) {
    *(bool *)leads_out |= ref_offset(*slot) >= heap.image_size;
}

/* The image's objects never die, so one that refers to others is a root. */
static void write_object(Ref object, void *context) {
    Dump *dump = context;
    uint32_t type = listed_type_of(object);
    if (type == dump->class_type) {
        uint32_t mirrored = *(const uint32_t *)object_field(object, dump->type_id_offset);
        if (aotc_types[mirrored].class_object.bits == object.bits) return;
    }
    (aotc_types[type].component ? write_array : write_instance)(dump, object, type);
    bool leads_out = false;
    if (ref_offset(object) < heap.image_size) object_visit(object, note_outward, &leads_out);
    if (leads_out) start_item(dump, ROOT_UNKNOWN, object);
}

/* ---- Threads and roots ---- */

static bool is_shown(const Thread *thread) {
    return thread->context && !ref_is_null(thread->object);
}

static void write_frame(Dump *dump, const int64_t *slots) {
    uint32_t number = ++dump->frame_count;
    const char *file = (const char *)(intptr_t)slots[FRAME_FILE_NAME];
    write_text(dump, text_id(0, 2 * number), (const char *)(intptr_t)slots[FRAME_METHOD_NAME]);
    write_text(dump, text_id(0, 2 * number + 1), file ? file : "Unknown Source");
    start_record(dump, RECORD_FRAME, 4 * ID_SIZE + 4 + 4);
    put(dump, number, ID_SIZE);
    put(dump, text_id(0, 2 * number), ID_SIZE);
    put(dump, text_id(0, 0), ID_SIZE); /* the frame table has no descriptors */
    put(dump, text_id(0, 2 * number + 1), ID_SIZE);
    put(dump, (uint64_t)slots[FRAME_TYPE], 4);
    put(dump, (uint64_t)slots[FRAME_LINE], 4);
}

/* Of the frames from that one to the latest. */
static void write_trace(const Dump *dump, uint32_t number, uint32_t first_frame) {
    uint32_t count = dump->frame_count + 1 - first_frame;
    start_record(dump, RECORD_TRACE, 4 + 4 + 4 + (size_t)count * ID_SIZE);
    put(dump, number, 4);
    put(dump, number == EMPTY_TRACE ? 0 : number, 4);
    put(dump, count, 4);
    for (uint32_t i = 0; i < count; i++)
        put(dump, first_frame + i, ID_SIZE);
}

static void write_stack(Dump *dump, const Thread *thread, uint32_t number) {
    int64_t addresses[TRACE_DEPTH_LIMIT], slots[FRAME_SLOT_COUNT];
    int32_t count = frames_of_blocked(thread, addresses, TRACE_DEPTH_LIMIT);
    uint32_t first_frame = dump->frame_count + 1;
    for (int32_t i = 0; i < count; i++)
        for (int32_t index = 0; frames_describe(addresses[i], index, slots); index++)
            write_frame(dump, slots);
    write_trace(dump, number, first_frame);
}

static void write_root(Ref object, void *context) {
    if (!ref_is_null(object)) start_item(context, ROOT_UNKNOWN, object);
}

static void write_root_in_slot(Ref *slot, void *context) {
    uintptr_t place = (uintptr_t)slot - (uintptr_t)aotc_static_references;
    if (place >= aotc_static_reference_count * sizeof(Ref)) write_root(*slot, context);
}

static void write_root_in_frame(Ref object, void *context) {
    Dump *dump = context;
    start_item(dump, ROOT_IN_FRAME, object);
    put(dump, dump->thread_number, 4);
    put(dump, UINT32_MAX, 4); /* which frame is not known */
}

static void write_roots(Dump *dump) {
    dump->thread_number = EMPTY_TRACE;
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!is_shown(thread)) continue;
        start_item(dump, ROOT_THREAD, thread->object);
        put(dump, ++dump->thread_number, 4);
        put(dump, dump->thread_number, 4);
        roots_pin_all(thread, write_root_in_frame, dump);
    }
    roots_pin_all(NULL, write_root, dump);
    roots_visit_precise(write_root_in_slot, dump);
}

/* ---- The whole ---- */

static void for_each_class(Dump *dump, void (*write)(const Dump *, uint32_t)) {
    for (uint32_t type = 1; type < aotc_type_count + late_types.count; type++)
        if (is_listed(type)) write(dump, type);
}

static void write_preamble(Dump *dump) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    output_text(dump->out, "JAVA PROFILE 1.0.2");
    put(dump, 0, 1);
    put(dump, ID_SIZE, 4);
    put(dump, (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000, 8);
    write_text(dump, text_id(0, 0), "()V");
    for_each_class(dump, announce_class);
    for_each_class(dump, write_class_record);
    uint32_t number = EMPTY_TRACE;
    write_trace(dump, number, 1);
    for (const Thread *thread = thread_list(); thread; thread = thread->next)
        if (is_shown(thread)) write_stack(dump, thread, ++number);
}

void hprof_write(Output *out) {
    uint32_t class_type = object_header(aotc_types[1].class_object)->type;
    Dump dump = {out, .class_type = class_type, .type_id_offset = offset_of(class_type, "typeId"),
                 .loader_offset = offset_of(class_type, "classLoader")};
    write_preamble(&dump);
    open_segment(&dump);
    for (uint32_t type = 1; type < aotc_type_count + late_types.count; type++)
        if (is_listed(type)) write_class(&dump, type);
    walk_heap(&(HeapWalker){write_object, NULL, &dump});
    write_roots(&dump);
    close_segment(&dump);
    start_record(&dump, RECORD_END, 0);
}

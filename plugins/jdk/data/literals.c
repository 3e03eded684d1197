/* Runs the code that javac makes of a table of constants. The analysis could evaluate it too, but
 * would build a graph and an object for each of a million strings on the way. */
#include "data/literals.h"
#include "emit.h"

#include "core/objects.h"
#include "invoke/dynamic.h"

#include <string.h>

/* JVMS 6.5 */
enum {
    ACONST_NULL = 0x01,
    ICONST_0 = 0x03,
    ICONST_5 = 0x08,
    BIPUSH = 0x10,
    SIPUSH = 0x11,
    LDC = 0x12,
    LDC_W = 0x13,
    ALOAD = 0x19,
    ALOAD_0 = 0x2a,
    ALOAD_3 = 0x2d,
    ASTORE = 0x3a,
    ASTORE_0 = 0x4b,
    ASTORE_3 = 0x4e,
    AASTORE = 0x53,
    CASTORE = 0x55,
    SASTORE = 0x56,
    DUP = 0x59,
    IFEQ = 0x99,
    GOTO = 0xa7,
    ARETURN = 0xb0,
    RETURN = 0xb1,
    GETSTATIC = 0xb2,
    PUTSTATIC = 0xb3,
    INVOKEVIRTUAL = 0xb6,
    INVOKESPECIAL = 0xb7,
    NEW = 0xbb,
    NEWARRAY = 0xbc,
    ANEWARRAY = 0xbd,
    WIDE = 0xc4,
    T_CHAR = 5,
    T_SHORT = 9,
};

#define BUILDER "java/lang/StringBuilder"

/* The JDK's code is trusted to use each for what it holds. */
typedef struct {
    Literal *reference;
    int32_t number;
} Slot;

/* Each function that runs an instruction returns false if it cannot. */
typedef struct {
    aotc_build *build;
    aotc_type *owner;
    const uint8_t *next;
    Slot *top, *locals;
    LiteralStatics *statics;
} Machine;

Literal *literal_new_text(aotc_build *build, const char *text) {
    Literal *literal = aotc_allocate(build, sizeof *literal);
    *literal = (Literal){.kind = LITERAL_TEXT, .text = text};
    return literal;
}

Literal *literal_new_array(aotc_build *build, LiteralKind kind, size_t length) {
    Literal *literal = aotc_allocate(build, sizeof *literal);
    *literal = (Literal){.kind = kind, .length = (uint32_t)length};
    if (kind >= LITERAL_CHARS)
        literal->units = aotc_allocate(build, length * sizeof(uint16_t));
    else
        literal->items = (Literal **)aotc_allocate(build, length * sizeof(Literal *));
    return literal;
}

static uint8_t next_u1(Machine *machine) {
    return *machine->next++;
}

static uint16_t next_u2(Machine *machine) {
    uint8_t high = next_u1(machine);
    return (uint16_t)(high << 8 | next_u1(machine));
}

static aotc_pool_entry next_constant(Machine *machine) {
    return aotc_type_pool_entry(machine->owner, next_u2(machine));
}

static bool push(Machine *machine, Slot slot) {
    *machine->top++ = slot;
    return true;
}

static Slot pop(Machine *machine) {
    return *--machine->top;
}

static bool push_number(Machine *machine, int32_t number) {
    return push(machine, (Slot){.number = number});
}

static bool push_text(Machine *machine, const char *text) {
    return push(machine, (Slot){.reference = literal_new_text(machine->build, text)});
}

static bool load_constant(Machine *machine, size_t index) {
    aotc_pool_entry entry = aotc_type_pool_entry(machine->owner, index);
    if (entry.tag == JDK_TAG_INTEGER) return push_number(machine, (int32_t)entry.number.integer);
    return entry.tag == JDK_TAG_STRING && push_text(machine, entry.text);
}

static bool move_local(Machine *machine, uint8_t opcode, size_t index) {
    if (opcode == ASTORE) machine->locals[index] = pop(machine);
    return opcode == ASTORE || (opcode == ALOAD && push(machine, machine->locals[index]));
}

static bool new_array(Machine *machine, LiteralKind kind) {
    Literal *array = literal_new_array(machine->build, kind, (size_t)pop(machine).number);
    return push(machine, (Slot){.reference = array});
}

static bool new_primitives(Machine *machine, uint8_t type) {
    if (type == T_CHAR) return new_array(machine, LITERAL_CHARS);
    return type == T_SHORT && new_array(machine, LITERAL_SHORTS);
}

static bool new_references(Machine *machine, const char *component) {
    if (strcmp(component, "java/lang/Object") == 0) return new_array(machine, LITERAL_OBJECTS);
    if (strcmp(component, "java/lang/String") == 0) return new_array(machine, LITERAL_STRINGS);
    return strcmp(component, "[Ljava/lang/Object;") == 0 && new_array(machine, LITERAL_ROWS);
}

static bool store_element(Machine *machine, uint8_t opcode) {
    Slot value = pop(machine), index = pop(machine), array = pop(machine);
    if (opcode == AASTORE)
        array.reference->items[index.number] = value.reference;
    else
        array.reference->units[index.number] = (uint16_t)value.number;
    return true;
}

static bool get_static(Machine *machine, aotc_pool_entry field) {
    const LiteralStatics *statics = machine->statics;
    if (!jdk_is_type(machine->owner, field.text)) return false;
    if (statics->cleared && strcmp(statics->cleared, field.name) == 0)
        return push_number(machine, 0);
    for (size_t i = statics->count; i-- > 0;)
        if (strcmp(statics->names[i], field.name) == 0)
            return push(machine, (Slot){.reference = statics->values[i]});
    return false;
}

static bool put_static(Machine *machine, aotc_pool_entry field) {
    LiteralStatics *statics = machine->statics;
    if (!jdk_is_type(machine->owner, field.text) || jdk_descriptor_kind(field.descriptor) != 'L' ||
        statics->count == LITERAL_STATIC_LIMIT)
        return false;
    statics->names[statics->count] = field.name;
    statics->values[statics->count++] = pop(machine).reference;
    return true;
}

/* The three calls of a concatenation. */
static bool invoke(Machine *machine, aotc_pool_entry method) {
    if (strcmp(method.text, BUILDER) != 0) return false;
    if (strcmp(method.descriptor, "()V") == 0) return pop(machine).reference != NULL;
    if (strcmp(method.name, "toString") == 0) return true;
    if (strcmp(method.descriptor, "(" JDK_STRING ")L" BUILDER ";") != 0) return false;
    const Literal *tail = pop(machine).reference;
    Literal *builder = machine->top[-1].reference;
    if (tail) builder->text = aotc_format(machine->build, "%s%s", builder->text, tail->text);
    return tail != NULL;
}

/* Only forward, so that every run ends. */
static bool jump(Machine *machine, bool is_taken) {
    const uint8_t *instruction = machine->next - 1;
    int16_t distance = (int16_t)next_u2(machine);
    if (is_taken) machine->next = instruction + distance;
    return distance > 0;
}

static bool step(Machine *machine) {
    uint8_t opcode = next_u1(machine);
    if (opcode >= ICONST_0 && opcode <= ICONST_5) return push_number(machine, opcode - ICONST_0);
    if (opcode >= ALOAD_0 && opcode <= ALOAD_3) return move_local(machine, ALOAD, opcode - ALOAD_0);
    if (opcode >= ASTORE_0 && opcode <= ASTORE_3)
        return move_local(machine, ASTORE, opcode - ASTORE_0);
    switch (opcode) {
    case ACONST_NULL: return push(machine, (Slot){0});
    case BIPUSH: return push_number(machine, (int8_t)next_u1(machine));
    case SIPUSH: return push_number(machine, (int16_t)next_u2(machine));
    case LDC: return load_constant(machine, next_u1(machine));
    case LDC_W: return load_constant(machine, next_u2(machine));
    case ALOAD:
    case ASTORE: return move_local(machine, opcode, next_u1(machine));
    case WIDE: opcode = next_u1(machine); return move_local(machine, opcode, next_u2(machine));
    case DUP: return push(machine, machine->top[-1]);
    case NEWARRAY: return new_primitives(machine, next_u1(machine));
    case ANEWARRAY: return new_references(machine, next_constant(machine).text);
    case AASTORE:
    case CASTORE:
    case SASTORE: return store_element(machine, opcode);
    case GETSTATIC: return get_static(machine, next_constant(machine));
    case PUTSTATIC: return put_static(machine, next_constant(machine));
    case NEW: return strcmp(next_constant(machine).text, BUILDER) == 0 && push_text(machine, "");
    case INVOKESPECIAL:
    case INVOKEVIRTUAL: return invoke(machine, next_constant(machine));
    case IFEQ: return jump(machine, pop(machine).number == 0);
    case GOTO: return jump(machine, true);
    default: return false;
    }
}

LiteralRun literals_run(aotc_build *build, aotc_method *method, uint32_t offset,
                        LiteralStatics *statics) {
    /* JVMS 4.7.3 */
    enum { MAX_STACK, MAX_LOCALS, CODE_START = 8 };
    aotc_bytes attribute = aotc_method_attribute(method, "Code");
    LiteralRun run = {.rest = offset};
    if (!attribute.data) return run;

    const uint8_t *code = attribute.data + CODE_START;
    Slot *stack = aotc_allocate(build, jdk_u2_at(attribute, MAX_STACK) * sizeof(Slot));
    Slot *locals = aotc_allocate(build, jdk_u2_at(attribute, MAX_LOCALS) * sizeof(Slot));
    Machine machine = {build, aotc_method_owner(method), code + offset, stack, locals, statics};
    do {
        if (machine.top == stack) run.rest = (uint32_t)(machine.next - code);
        run.has_returned = *machine.next == RETURN || *machine.next == ARETURN;
    } while (!run.has_returned && step(&machine));
    if (run.has_returned && machine.top != stack) run.result = pop(&machine).reference;
    return run;
}

Literal *literals_of_bundle(aotc_build *build, aotc_type *bundle) {
    LiteralStatics statics = {0};
    aotc_method *initializer = aotc_find_method(build, bundle, "<clinit>", NULL);
    aotc_method *contents = aotc_find_method(build, bundle, "getContents", NULL);
    if (!contents || (initializer && !literals_run(build, initializer, 0, &statics).has_returned))
        return NULL;
    return literals_run(build, contents, 0, &statics).result;
}

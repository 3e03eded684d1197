/* Runs the code that javac makes of a table of constants. The analysis could evaluate it too, but
 * would build a graph and an object for each of a million strings on the way. */
#include "data/literals.h"

#include "emit.h"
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
    aotc_bytecode instruction;
    uint32_t offset, next;
    Slot *top, *locals;
    LiteralStatics *statics;
} Machine;

static void *allocate(aotc_build *build, struct obstack *scratch, size_t size) {
    return scratch ? memset(obstack_alloc(scratch, (int)size), 0, size)
                   : aotc_allocate(build, size);
}

Literal *literal_new_text(aotc_build *build, struct obstack *scratch, const char *text) {
    Literal *literal = allocate(build, scratch, sizeof *literal);
    *literal = (Literal){.kind = LITERAL_TEXT, .text = text};
    return literal;
}

Literal *literal_new_array(aotc_build *build, struct obstack *scratch, LiteralKind kind,
                           size_t length) {
    Literal *literal = allocate(build, scratch, sizeof *literal);
    *literal = (Literal){.kind = kind, .length = (uint32_t)length};
    if (kind >= LITERAL_CHARS)
        literal->units = allocate(build, scratch, length * sizeof(uint16_t));
    else
        literal->items = (Literal **)allocate(build, scratch, length * sizeof(Literal *));
    return literal;
}

static aotc_pool_entry named_constant(const Machine *machine) {
    return aotc_type_pool_entry(machine->owner, (size_t)machine->instruction.operand);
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
    Literal *literal = literal_new_text(machine->build, machine->statics->scratch, text);
    return push(machine, (Slot){.reference = literal});
}

static bool load_constant(Machine *machine, aotc_pool_entry entry) {
    if (entry.tag == JDK_TAG_INTEGER) return push_number(machine, (int32_t)entry.number.integer);
    return entry.tag == JDK_TAG_STRING && push_text(machine, entry.text);
}

static bool store_local(Machine *machine, int32_t index) {
    machine->locals[index] = pop(machine);
    return true;
}

static bool new_array(Machine *machine, LiteralKind kind) {
    size_t length = (size_t)pop(machine).number;
    Literal *array = literal_new_array(machine->build, machine->statics->scratch, kind, length);
    return push(machine, (Slot){.reference = array});
}

static bool new_primitives(Machine *machine, int32_t type) {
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
    if (is_taken) machine->next = machine->instruction.target;
    return machine->instruction.target > machine->offset;
}

static bool step(Machine *machine) {
    uint8_t opcode = machine->instruction.opcode;
    int32_t operand = machine->instruction.operand;
    if (opcode >= ICONST_0 && opcode <= ICONST_5) opcode = BIPUSH;
    if (opcode >= ALOAD_0 && opcode <= ALOAD_3) opcode = ALOAD;
    if (opcode >= ASTORE_0 && opcode <= ASTORE_3) opcode = ASTORE;
    switch (opcode) {
    case ACONST_NULL: return push(machine, (Slot){0});
    case BIPUSH:
    case SIPUSH: return push_number(machine, operand);
    case LDC:
    case LDC_W: return load_constant(machine, named_constant(machine));
    case ALOAD: return push(machine, machine->locals[operand]);
    case ASTORE: return store_local(machine, operand);
    case DUP: return push(machine, machine->top[-1]);
    case NEWARRAY: return new_primitives(machine, operand);
    case ANEWARRAY: return new_references(machine, named_constant(machine).text);
    case AASTORE:
    case CASTORE:
    case SASTORE: return store_element(machine, opcode);
    case GETSTATIC: return get_static(machine, named_constant(machine));
    case PUTSTATIC: return put_static(machine, named_constant(machine));
    case NEW: return strcmp(named_constant(machine).text, BUILDER) == 0 && push_text(machine, "");
    case INVOKESPECIAL:
    case INVOKEVIRTUAL: return invoke(machine, named_constant(machine));
    case IFEQ: return jump(machine, pop(machine).number == 0);
    case GOTO: return jump(machine, true);
    default: return false;
    }
}

LiteralRun literals_run(aotc_build *build, aotc_method *method, uint32_t offset,
                        LiteralStatics *statics) {
    Machine machine = {build, aotc_method_owner(method), .next = offset, .statics = statics};
    const aotc_bytecode *instruction = &machine.instruction;
    LiteralRun run = {.rest = offset};
    if (!aotc_method_bytecode(method, offset, &machine.instruction)) return run;

    Slot *stack = machine.top = aotc_allocate(build, instruction->max_stack * sizeof(Slot));
    machine.locals = aotc_allocate(build, instruction->max_locals * sizeof(Slot));
    do {
        machine.offset = machine.next;
        machine.next = instruction->next;
        if (machine.top == stack) run.rest = machine.offset;
        run.has_returned = instruction->opcode == RETURN || instruction->opcode == ARETURN;
    } while (!run.has_returned && step(&machine) &&
             aotc_method_bytecode(method, machine.next, &machine.instruction));
    if (run.has_returned && machine.top != stack) run.result = pop(&machine).reference;
    return run;
}

aotc_method *literals_method(const aotc_type *type, const char *name) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        if (strcmp(aotc_method_name(method), name) == 0) break;
    return method;
}

Literal *literals_of_bundle(aotc_build *build, aotc_type *bundle, struct obstack *scratch) {
    LiteralStatics statics = {.scratch = scratch};
    aotc_method *initializer = literals_method(bundle, "<clinit>");
    aotc_method *contents = literals_method(bundle, "getContents");
    if (!contents || (initializer && !literals_run(build, initializer, 0, &statics).has_returned))
        return NULL;
    return literals_run(build, contents, 0, &statics).result;
}

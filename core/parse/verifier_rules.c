/* What each instruction demands of the verifier's frame, and leaves in it (JVMS 4.9 and 6.5).
 * After a fault the rules run on harmlessly, so none needs to test for one. */
#include "classes/constant_pool.h"
#include "parse/frame.h"

#include <string.h>

#define TAG(name) (UINT32_C(1) << CONSTANT_##name)

static const SlotType null_type = {.sort = SLOT_NULL};

static void refuse(Verifier *verifier, const char *fault) {
    verifier_fail(verifier, FAULT_INVALID, "%s %s", verifier->instruction.mnemonic, fault);
}

static void mismatch(Verifier *verifier, FaultKind kind, const char *wanted, SlotType found) {
    verifier_fail(verifier, kind, "%s expects %s, but finds %s", verifier->instruction.mnemonic,
                  wanted, slot_type_phrase(&verifier->types, found));
}

static TypeName primitive(Kind kind) {
    return (TypeName){kind, NULL};
}

static TypeName reference(const Verifier *verifier, const char *name) {
    return (TypeName){KIND_REFERENCE, symbol_intern(verifier->types.classes->symbols, name)};
}

/* ---- The stack ---- */

static void push(Verifier *verifier, TypeName name) {
    if (name.kind != KIND_VOID) verifier_push(verifier, slot_type_of(&verifier->types, name));
}

static SlotType pop_slot(Verifier *verifier) {
    if (verifier->frame.count > verifier->first_slot)
        return verifier->frame.slots[--verifier->frame.count];
    refuse(verifier, "finds the stack empty");
    return null_type;
}

static SlotType pop_value(Verifier *verifier) {
    SlotType top = pop_slot(verifier);
    return top.sort == SLOT_SECOND_HALF ? pop_slot(verifier) : top;
}

/* Any reference will do, constructed or not. */
static void expect_kind(Verifier *verifier, SlotType type, Kind kind) {
    SlotType wanted =
        kind == KIND_REFERENCE ? null_type : slot_type_of(&verifier->types, primitive(kind));
    if (kind == KIND_REFERENCE ? type.sort < SLOT_NEW : type.sort != wanted.sort)
        mismatch(verifier, FAULT_INVALID, slot_type_phrase(&verifier->types, wanted), type);
}

static void expect_class(Verifier *verifier, SlotType type, Symbol wanted) {
    SlotTypes *types = &verifier->types;
    Symbol name = slot_type_name(types, type);
    Fit fit = name && wanted ? slot_type_fit(types, name, wanted) : FIT_ALWAYS;
    if (type.sort < SLOT_NULL)
        mismatch(verifier, FAULT_INVALID, "a reference", type);
    else if (fit == FIT_UNPROVEN)
        verifier->flow->doubts_interfaces[verifier->instruction.offset] = true;
    else if (fit == FIT_NEVER)
        mismatch(verifier, FAULT_CLASS,
                 slot_type_phrase(types, slot_type_of(types, (TypeName){KIND_REFERENCE, wanted})),
                 type);
}

/* A reference without a name may be of any class. */
static void pop(Verifier *verifier, TypeName wanted) {
    if (wanted.kind == KIND_REFERENCE)
        expect_class(verifier, pop_value(verifier), wanted.name);
    else if (wanted.kind != KIND_VOID)
        expect_kind(verifier, pop_value(verifier), wanted.kind);
}

static void pop_kind(Verifier *verifier, Kind kind) {
    expect_kind(verifier, pop_value(verifier), kind);
}

/* The operands are in the order in which they were pushed. */
static void operate(Verifier *verifier, Kind first, Kind second, Kind result) {
    if (second != KIND_VOID) pop_kind(verifier, second);
    pop_kind(verifier, first);
    push(verifier, primitive(result));
}

static void push_values(Verifier *verifier, const SlotType *slots, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (slots[i].sort != SLOT_SECOND_HALF) verifier_push(verifier, slots[i]);
}

static void verify_shuffle(Verifier *verifier) {
    Shuffle shuffle = instruction_shuffle(&verifier->instruction);
    uint32_t first_copied = shuffle.taken - shuffle.copied;
    SlotType slots[4] = {0};
    for (uint32_t i = shuffle.taken; i-- > 0;)
        slots[i] = pop_slot(verifier);
    if (slots[0].sort == SLOT_SECOND_HALF || slots[first_copied].sort == SLOT_SECOND_HALF)
        refuse(verifier, "splits a long or a double");
    push_values(verifier, slots + first_copied, shuffle.copied);
    push_values(verifier, slots, shuffle.kept);
}

/* ---- Locals ---- */

static SlotType *local(const Verifier *verifier) {
    return &verifier->frame.slots[verifier->instruction.operand];
}

static SlotType read_local(Verifier *verifier) {
    const SlotType *slots = local(verifier);
    expect_kind(verifier, slots[0], verifier->instruction.kind);
    if (kind_size(verifier->instruction.kind) == 8 && slots[1].sort != SLOT_SECOND_HALF)
        refuse(verifier, "finds the second half of its variable overwritten");
    return slots[0];
}

static void verify_store(Verifier *verifier) {
    Kind kind = verifier->instruction.kind;
    SlotType type = pop_value(verifier);
    if (kind != KIND_REFERENCE || type.sort != SLOT_RETURN_ADDRESS)
        expect_kind(verifier, type, kind);
    verifier->handlers_know_locals &=
        kind_size(kind) < 8 && slot_types_equal(*local(verifier), type);
    local(verifier)[0] = type;
    if (kind_size(kind) == 8) local(verifier)[1] = (SlotType){.sort = SLOT_SECOND_HALF};
}

static void verify_ret(Verifier *verifier) {
    SlotType address = {SLOT_RETURN_ADDRESS, verifier->block->successors.items[0]->start};
    if (!slot_types_equal(*local(verifier), address))
        refuse(verifier, "does not return from the subroutine that it is in");
}

/* ---- Arrays ---- */

/* The array's name, or NULL for null. */
static Symbol pop_array(Verifier *verifier) {
    SlotType array = pop_value(verifier);
    Symbol name = slot_type_name(&verifier->types, array);
    if (name && name[0] == '[') return name;
    if (array.sort != SLOT_NULL) mismatch(verifier, FAULT_INVALID, "an array", array);
    return NULL;
}

static void verify_element(Verifier *verifier) {
    Kind kind = verifier->instruction.kind;
    bool stores = verifier->instruction.action == ACTION_STORE_ELEMENT;
    if (stores) pop(verifier, primitive(kind));
    pop_kind(verifier, KIND_INT);
    Symbol array = pop_array(verifier);
    TypeName element = array ? slot_type_spelt(&verifier->types, array + 1) : primitive(kind);
    if (kind != (element.kind == KIND_BOOLEAN ? KIND_BYTE : element.kind))
        refuse(verifier, "finds an array of another kind");
    if (stores) return;
    if (element.kind == KIND_REFERENCE && !element.name)
        verifier_push(verifier, null_type);
    else
        push(verifier, element);
}

static void create_array(Verifier *verifier, const char *name, uint32_t count) {
    size_t dimensions = strspn(name, "[");
    if (count == 0 || count > dimensions || dimensions > UINT8_MAX)
        refuse(verifier, "has a wrong number of dimensions");
    for (; count > 0; count--)
        pop_kind(verifier, KIND_INT);
    push(verifier, reference(verifier, name));
}

static void verify_primitive_array(Verifier *verifier) {
    Kind kind = instruction_array_kind(&verifier->instruction);
    if (kind == KIND_VOID)
        refuse(verifier, "has no such type");
    else
        create_array(verifier, (const char[]){'[', (char)kind, '\0'}, 1);
}

/* ---- Instructions that name a constant ---- */

static void verify_array(Verifier *verifier, const Constant *type) {
    const char *name =
        arena_format(verifier->types.arena, type->text[0] == '[' ? "[%s" : "[L%s;", type->text);
    create_array(verifier, name, 1);
}

static void verify_nested_array(Verifier *verifier, const Constant *type) {
    create_array(verifier, type->text, (uint32_t)verifier->instruction.second);
}

static void verify_new(Verifier *verifier, const Constant *type) {
    if (type->text[0] == '[') refuse(verifier, "names an array");
    verifier_push(verifier, (SlotType){SLOT_NEW, verifier->instruction.offset});
}

static void verify_type_test(Verifier *verifier, const Constant *type) {
    pop(verifier, primitive(KIND_REFERENCE));
    bool casts = verifier->instruction.action == ACTION_CAST;
    push(verifier, casts ? (TypeName){KIND_REFERENCE, type->text} : primitive(KIND_INT));
}

static void verify_constant(Verifier *verifier, const Constant *constant) {
    TypeName type = slot_type_spelt(&verifier->types, constant_descriptor(constant));
    if ((kind_size(type.kind) == 8) != (verifier->instruction.detail == 2))
        refuse(verifier, "names a constant of the wrong size");
    push(verifier, type);
}

/* A constructor may set its own class's fields before it calls another. */
static void verify_field_access(Verifier *verifier, const Constant *field) {
    TypeName type = slot_type_spelt(&verifier->types, field->descriptor);
    bool stores = verifier->instruction.action == ACTION_PUT;
    if (stores) pop(verifier, type);
    if (verifier->instruction.detail != ACC_STATIC) {
        SlotType object = pop_value(verifier);
        if (!stores || object.sort != SLOT_NEW_THIS || field->text != verifier->code->file->name)
            expect_class(verifier, object, field->text);
    }
    if (!stores) push(verifier, type);
}

static Symbol class_of_new(const Verifier *verifier, SlotType object) {
    const Code *code = verifier->code;
    if (object.sort == SLOT_NEW_THIS) return code->file->name;
    Instruction creation;
    instruction_decode(code, object.detail, &creation);
    return class_file_constant(code->file, (uint32_t)creation.operand)->text;
}

static void construct(Verifier *verifier, const Constant *constructor) {
    SlotType object = pop_value(verifier);
    if (object.sort != SLOT_NEW && object.sort != SLOT_NEW_THIS) {
        mismatch(verifier, FAULT_INVALID, "an object that is not constructed yet", object);
        return;
    }
    Symbol name = class_of_new(verifier, object);
    bool is_super_call =
        object.sort == SLOT_NEW_THIS && constructor->text == verifier->code->file->super_name;
    if (constructor->text != name && !is_super_call)
        refuse(verifier, "calls a constructor of another class");

    SlotType ready = slot_type_of(&verifier->types, (TypeName){KIND_REFERENCE, name});
    for (uint32_t i = 0; i < verifier->frame.count; i++) {
        if (!slot_types_equal(verifier->frame.slots[i], object)) continue;
        verifier->frame.slots[i] = ready;
        verifier->handlers_know_locals &= i >= verifier->first_slot;
    }
    verifier->steps += verifier->frame.count;
}

static void pop_receiver(Verifier *verifier, const Constant *method) {
    InvokeKind kind = (InvokeKind)verifier->instruction.detail;
    if (kind == INVOKE_STATIC) return;
    SlotType receiver = pop_value(verifier);
    expect_class(verifier, receiver, method->text);
    if (kind == INVOKE_SPECIAL) expect_class(verifier, receiver, verifier->code->file->name);
}

/* Pops those from `next` on, the last first. */
static void pop_parameters(Verifier *verifier, const char *next) {
    if (*next == ')') return;
    pop_parameters(verifier, descriptor_skip_field(next));
    pop(verifier, slot_type_spelt(&verifier->types, next));
}

static void verify_call(Verifier *verifier, const Constant *method) {
    pop_parameters(verifier, method->descriptor + 1);
    bool is_dynamic = verifier->instruction.action == ACTION_INVOKE_DYNAMIC;
    if (method->name[0] != '<') {
        if (!is_dynamic) pop_receiver(verifier, method);
    } else if (!is_dynamic && verifier->instruction.detail == INVOKE_SPECIAL) {
        construct(verifier, method);
    } else {
        refuse(verifier, "names an initialiser");
    }
    push(verifier, slot_type_spelt(&verifier->types, descriptor_result(method->descriptor)));
}

static const struct {
    uint32_t tags;
    void (*verify)(Verifier *verifier, const Constant *constant);
} linked_actions[ACTION_COUNT] = {
    [ACTION_POOL_CONSTANT] = {0, verify_constant},
    [ACTION_GET] = {TAG(FIELD), verify_field_access},
    [ACTION_PUT] = {TAG(FIELD), verify_field_access},
    [ACTION_INVOKE] = {TAG(METHOD) | TAG(INTERFACE_METHOD), verify_call},
    [ACTION_INVOKE_DYNAMIC] = {TAG(INVOKE_DYNAMIC), verify_call},
    [ACTION_NEW] = {TAG(CLASS), verify_new},
    [ACTION_NEW_ARRAY] = {TAG(CLASS), verify_array},
    [ACTION_NEW_NESTED_ARRAY] = {TAG(CLASS), verify_nested_array},
    [ACTION_CAST] = {TAG(CLASS), verify_type_test},
    [ACTION_INSTANCE_OF] = {TAG(CLASS), verify_type_test},
};

static bool takes_constant(const Instruction *instruction, const Constant *constant) {
    if (instruction->action == ACTION_POOL_CONSTANT) return constant_is_loadable(constant);
    if (instruction->action == ACTION_INVOKE && instruction->detail == INVOKE_VIRTUAL)
        return constant->tag == CONSTANT_METHOD;
    if (instruction->action == ACTION_INVOKE && instruction->detail == INVOKE_INTERFACE)
        return constant->tag == CONSTANT_INTERFACE_METHOD;
    return linked_actions[instruction->action].tags >> constant->tag & 1;
}

static void verify_linked(Verifier *verifier) {
    const Instruction *instruction = &verifier->instruction;
    const Constant *constant =
        class_file_constant(verifier->code->file, (uint32_t)instruction->operand);
    if (takes_constant(instruction, constant))
        linked_actions[instruction->action].verify(verifier, constant);
    else
        refuse(verifier, "names a constant of the wrong kind");
}

/* ---- Leaving ---- */

static void verify_return(Verifier *verifier) {
    const Code *code = verifier->code;
    TypeName result = slot_type_spelt(&verifier->types, descriptor_result(code->descriptor));
    if (verifier->instruction.kind != kind_widened(result.kind))
        refuse(verifier, "does not fit the method's result");
    if (code->is_constructor && verifier->frame.slots[verifier->receiver].sort < SLOT_NULL)
        refuse(verifier, "ends a constructor that may not have called another");
    pop(verifier, result);
}

void verify_catch(Verifier *verifier) {
    TypeName throwable = reference(verifier, "java/lang/Throwable");
    Symbol name =
        class_file_constant(verifier->code->file, verifier->block->range->catch_type)->text;
    SlotType caught =
        slot_type_of(&verifier->types, name ? (TypeName){KIND_REFERENCE, name} : throwable);
    verifier->instruction.mnemonic = "a handler";
    expect_class(verifier, caught, throwable.name);
    verifier_push(verifier, caught);
}

void verify_instruction(Verifier *verifier) {
    const Instruction *instruction = &verifier->instruction;
    Kind kind = instruction->kind;
    switch (instruction->action) {
    case ACTION_NOTHING:
    case ACTION_GOTO: break;
    case ACTION_CONSTANT:
        verifier_push(verifier, kind == KIND_REFERENCE
                                    ? null_type
                                    : slot_type_of(&verifier->types, primitive(kind)));
        break;
    case ACTION_LOAD: verifier_push(verifier, read_local(verifier)); break;
    case ACTION_STORE: verify_store(verifier); break;
    case ACTION_INCREMENT: read_local(verifier); break;
    case ACTION_POP:
    case ACTION_DUPLICATE:
    case ACTION_DUPLICATE_2:
    case ACTION_SWAP: verify_shuffle(verifier); break;
    case ACTION_BINARY: operate(verifier, kind, kind, kind); break;
    case ACTION_SHIFT: operate(verifier, kind, KIND_INT, kind); break;
    case ACTION_NEGATE: operate(verifier, kind, KIND_VOID, kind); break;
    case ACTION_CONVERT: operate(verifier, kind, KIND_VOID, (Kind)instruction->detail); break;
    case ACTION_ORDER: operate(verifier, kind, kind, KIND_INT); break;
    case ACTION_LOAD_ELEMENT:
    case ACTION_STORE_ELEMENT: verify_element(verifier); break;
    case ACTION_LENGTH:
        pop_array(verifier);
        push(verifier, primitive(KIND_INT));
        break;
    case ACTION_NEW_PRIMITIVE_ARRAY: verify_primitive_array(verifier); break;
    case ACTION_MONITOR: pop_kind(verifier, KIND_REFERENCE); break;
    case ACTION_IF: operate(verifier, kind, kind, KIND_VOID); break;
    case ACTION_IF_ZERO: pop_kind(verifier, kind); break;
    case ACTION_SWITCH: pop_kind(verifier, KIND_INT); break;
    case ACTION_JSR:
        verifier_push(verifier, (SlotType){SLOT_RETURN_ADDRESS, instruction->next});
        break;
    case ACTION_RET: verify_ret(verifier); break;
    case ACTION_RETURN: verify_return(verifier); break;
    case ACTION_THROW: pop(verifier, reference(verifier, "java/lang/Throwable")); break;
    default: verify_linked(verifier);
    }
}

/* The verifier's data flow: sweeps over the blocks until no block's entry frame changes. */
#include "parse/verifier.h"

#include "parse/frame.h"

#include <string.h>

/* Slots copied or compared. Compilers' code needs two or three sweeps. */
enum { STEP_LIMIT = 1 << 29 };

void verifier_fail(Verifier *verifier, FaultKind kind, const char *format, ...) {
    if (verifier->flow->fault.text) return;
    va_list arguments;
    va_start(arguments, format);
    verifier->flow->fault = (CodeFault){kind, verifier->instruction.offset,
                                        arena_vformat(verifier->fault_arena, format, arguments)};
    va_end(arguments);
}

static bool has_failed(const Verifier *verifier) {
    return verifier->flow->fault.text != NULL;
}

static void check_size(Verifier *verifier) {
    uint64_t slot_count = verifier->first_slot + verifier->flow->max_depth;
    if (slot_count * verifier->flow->weight > CODE_SLOT_LIMIT)
        verifier_fail(verifier, FAULT_LIMIT, "it has too many branches for so many variables");
}

static void push_slot(Verifier *verifier, SlotType type) {
    uint32_t depth = verifier->frame.count - verifier->first_slot;
    if (depth == verifier->code->max_stack) {
        verifier_fail(verifier, FAULT_INVALID, "the stack grows past max_stack");
        return;
    }
    verifier->frame.slots[verifier->frame.count++] = type;
    if (depth < verifier->flow->max_depth) return;
    verifier->flow->max_depth++;
    check_size(verifier);
}

void verifier_push(Verifier *verifier, SlotType type) {
    push_slot(verifier, type);
    if (type.sort == SLOT_LONG || type.sort == SLOT_DOUBLE)
        push_slot(verifier, (SlotType){.sort = SLOT_SECOND_HALF});
}

/* ---- Edges ---- */

static void merge_slot(Verifier *verifier, const CodeBlock *block, Frame *entry, uint32_t index) {
    SlotType known = entry->slots[index], brought = verifier->frame.slots[index];
    SlotType merged = slot_type_merge(&verifier->types, known, brought);
    if (merged.sort == SLOT_UNUSABLE && index >= verifier->first_slot)
        verifier_fail(verifier, FAULT_INVALID, "paths reach offset %u with %s and with %s",
                      block->start, slot_type_phrase(&verifier->types, known),
                      slot_type_phrase(&verifier->types, brought));
    entry->slots[index] = merged;
    entry->has_changed |= !slot_types_equal(merged, known);
}

/* A dispatcher takes the locals alone. */
static void flow_to(Verifier *verifier, const CodeBlock *block) {
    if (has_failed(verifier)) return;
    Frame *entry = &verifier->entries[block->order];
    const SlotType *slots = verifier->frame.slots;
    uint32_t count = block->range ? verifier->first_slot : verifier->frame.count;
    verifier->steps += count;
    if (!entry->slots) {
        *entry =
            (Frame){arena_copy(verifier->types.arena, slots, count * sizeof *slots), count, true};
    } else if (entry->count != count) {
        verifier_fail(verifier, FAULT_INVALID,
                      "paths reach offset %u with stacks of different depths", block->start);
    } else if (memcmp(entry->slots, slots, count * sizeof *slots) != 0) {
        for (uint32_t i = 0; i < count; i++)
            if (entry->slots[i].sort != SLOT_UNUSABLE) merge_slot(verifier, block, entry, i);
    }
}

static void flow_to_handlers(Verifier *verifier) {
    if (verifier->block->dispatcher && !verifier->handlers_know_locals)
        flow_to(verifier, verifier->block->dispatcher);
    verifier->handlers_know_locals = true;
}

/* ---- Blocks ---- */

static void verify_block(Verifier *verifier, const CodeBlock *block) {
    Frame *entry = &verifier->entries[block->order];
    entry->has_changed = false;
    memcpy(verifier->frame.slots, entry->slots, entry->count * sizeof *entry->slots);
    verifier->frame.count = entry->count;
    verifier->block = block;
    verifier->handlers_know_locals = false;
    verifier->instruction = (Instruction){.offset = block->start, .next = block->start};
    if (block->range) {
        flow_to_handlers(verifier);
        verify_catch(verifier);
    }
    while (verifier->instruction.next < block->end && !has_failed(verifier)) {
        instruction_decode(verifier->code, verifier->instruction.next, &verifier->instruction);
        flow_to_handlers(verifier);
        verify_instruction(verifier);
        verifier->steps += 8;
    }
    VECTOR_EACH(successor, block->successors)
        flow_to(verifier, successor);
}

static bool sweep(Verifier *verifier) {
    bool has_worked = false;
    VECTOR_EACH(block, verifier->flow->blocks) {
        if (++verifier->steps > STEP_LIMIT)
            verifier_fail(verifier, FAULT_LIMIT, "its types take too long to infer");
        if (has_failed(verifier)) return false;
        if (!verifier->entries[block->order].has_changed) continue;
        verify_block(verifier, block);
        has_worked = true;
    }
    return has_worked;
}

static void set_arguments(Verifier *verifier) {
    const Code *code = verifier->code;
    SlotType *local = verifier->frame.slots;
    if (!code->is_static) {
        bool is_new = code->is_constructor && code->file->super_name;
        *local++ = verifier->frame.slots[verifier->receiver] =
            is_new ? (SlotType){.sort = SLOT_NEW_THIS}
                   : slot_type_of(&verifier->types, (TypeName){KIND_REFERENCE, code->file->name});
    }
    for (const char *next = code->descriptor + 1; *next != ')';
         next = descriptor_skip_field(next)) {
        TypeName parameter = slot_type_spelt(&verifier->types, next);
        *local++ = slot_type_of(&verifier->types, parameter);
        if (kind_size(parameter.kind) == 8) *local++ = (SlotType){.sort = SLOT_SECOND_HALF};
    }
}

void verify_code(Arena *arena, const ClassHierarchy *classes, const Code *code, ControlFlow *flow) {
    Arena *scratch = arena_new();
    uint32_t first_slot = flow->local_count + 1;
    Verifier verifier = {
        .types = {.arena = scratch, .classes = classes},
        .code = code,
        .flow = flow,
        .fault_arena = arena,
        .receiver = flow->local_count,
        .first_slot = first_slot,
        .entries = ARENA_ARRAY(scratch, Frame, flow->blocks.count),
        .frame = {ARENA_ARRAY(scratch, SlotType, first_slot + code->max_stack), first_slot, false},
    };
    flow->doubts_interfaces = ARENA_ARRAY(arena, bool, code->bytes.size);
    check_size(&verifier);
    set_arguments(&verifier);
    flow_to(&verifier, flow->blocks.items[0]);
    while (sweep(&verifier))
        ;
    arena_free(scratch);
}

/* Words what an instruction tried to do, and rebuilds the expression that gave it a null. */
#include "parse/null_message.h"

#include "classes/descriptor.h"
#include "classes/local_variables.h"
#include "ir/ops.h"
#include "parse/sources.h"
#include "support/text.h"

#include <string.h>

/* How many fields and elements of an expression are named. Indexes nest freely, up to a length. */
enum { MOST_DETAIL = 5, LONGEST_EXPRESSION = 1000 };

struct NullMessages {
    Arena *arena;
    const Code *code;
    StackSources **sources;
    LocalVariables variables;
};

NullMessages *null_messages_of(Arena *arena, const Code *code) {
    NullMessages messages = {arena, code, stack_sources_of(arena, code),
                             local_variables_of(arena, code)};
    return arena_copy(arena, &messages, sizeof messages);
}

/* ---- Names ---- */

static const Constant *member_of(const NullMessages *messages, const Instruction *instruction) {
    return class_file_constant(messages->code->file, (uint32_t)instruction->operand);
}

static const char *without_java_lang(const char *name, bool takes_prefixes) {
    bool is_common = takes_prefixes
                         ? text_starts_with(name, "java.lang.Object") ||
                               text_starts_with(name, "java.lang.String")
                         : !strcmp(name, "java.lang.Object") || !strcmp(name, "java.lang.String");
    return is_common ? name + strlen("java.lang.") : name;
}

static void write_member(const Constant *member, Buffer *out) {
    const char *owner = text_replace_character(out->arena, member->text, '/', '.');
    buffer_format(out, "%s.%s", without_java_lang(owner, false), member->name);
    if (member->descriptor[0] != '(') return;

    buffer_format(out, "(");
    for (const char *next = member->descriptor + 1; *next != ')';) {
        Buffer type = {.arena = out->arena};
        descriptor_display_type(&type, next);
        next = descriptor_skip_field(next);
        buffer_format(out, "%s%s", without_java_lang(buffer_text(&type), true),
                      *next == ')' ? "" : ", ");
    }
    buffer_format(out, ")");
}

/* The parameter, from 1, that a local starts as; 0 for the receiver, and -1 for none. */
static int parameter_in(const Code *code, uint32_t local) {
    uint32_t end = !code->is_static;
    if (local < end) return 0;
    const char *next = code->descriptor + 1;
    for (int number = 1; *next != ')'; number++, next = descriptor_skip_field(next)) {
        end += kind_size(descriptor_kind(next)) == 8 ? 2 : 1;
        if (local < end) return number;
    }
    return -1;
}

static void write_local(const NullMessages *messages, const Instruction *load, uint64_t set_locals,
                        Buffer *out) {
    uint32_t local = (uint32_t)load->operand;
    VECTOR_EACH(variable, messages->variables) {
        if (variable.slot != local || load->offset < variable.start || load->offset > variable.end)
            continue;
        buffer_format(out, "%s", variable.name);
        return;
    }
    int parameter =
        local < 64 && !(set_locals >> local & 1) ? parameter_in(messages->code, local) : -1;
    if (parameter == 0)
        buffer_format(out, "this");
    else if (parameter > 0)
        buffer_format(out, "<parameter%d>", parameter);
    else
        buffer_format(out, "<local%u>", local);
}

/* ---- Expressions ---- */

/* The instruction that pushed what `user` finds `below` the top of its stack. */
static bool find_source(const NullMessages *messages, uint32_t user, uint32_t below,
                        Instruction *source) {
    const StackSources *stack = messages->sources[user];
    if (!stack || below >= stack->depth) return false;
    uint16_t offset = stack->slots[stack->depth - 1 - below];
    if (offset == SOURCE_UNKNOWN || !instruction_decode(messages->code, offset, source))
        return false;
    bool names_member = source->action == ACTION_GET || source->action == ACTION_INVOKE;
    ConstantTag tag = member_of(messages, source)->tag;
    return !names_member || (tag >= CONSTANT_FIELD && tag <= CONSTANT_INTERFACE_METHOD);
}

static bool write_expression(const NullMessages *messages, uint32_t user, uint32_t below,
                             int detail, Buffer *out) {
    Instruction source;
    if (detail == 0 || out->size > LONGEST_EXPRESSION ||
        !find_source(messages, user, below, &source))
        return false;
    if (source.action == ACTION_INVOKE ||
        (source.action == ACTION_GET && source.detail == ACC_STATIC)) {
        write_member(member_of(messages, &source), out);
    } else if (source.action == ACTION_GET) {
        if (write_expression(messages, source.offset, 0, detail - 1, out)) buffer_format(out, ".");
        buffer_format(out, "%s", member_of(messages, &source)->name);
    } else if (source.action == ACTION_LOAD) {
        write_local(messages, &source, messages->sources[user]->set_locals, out);
    } else if (source.action == ACTION_CONSTANT && source.kind == KIND_INT) {
        buffer_format(out, "%d", source.operand);
    } else if (source.action == ACTION_CONSTANT) {
        buffer_format(out, "null");
    } else if (source.action == ACTION_LOAD_ELEMENT && kind_size(source.kind) == 4) {
        if (!write_expression(messages, source.offset, 1, detail - 1, out))
            buffer_format(out, "<array>");
        buffer_format(out, "[");
        if (!write_expression(messages, source.offset, 0, detail, out)) buffer_format(out, "...");
        buffer_format(out, "]");
    } else {
        return false;
    }
    return true;
}

/* ---- Messages ---- */

static const char *array_name(Kind kind) {
    if (kind == KIND_REFERENCE) return "object";
    return kind == KIND_BYTE ? "byte/boolean" : descriptor_keyword(kind);
}

static bool write_attempt(const NullMessages *messages, const Instruction *instruction,
                          Buffer *out) {
    switch (instruction->action) {
    case ACTION_LOAD_ELEMENT:
        buffer_format(out, "Cannot load from %s array", array_name(instruction->kind));
        return true;
    case ACTION_STORE_ELEMENT:
        buffer_format(out, "Cannot store to %s array", array_name(instruction->kind));
        return true;
    case ACTION_LENGTH: buffer_format(out, "Cannot read the array length"); return true;
    case ACTION_THROW: buffer_format(out, "Cannot throw exception"); return true;
    case ACTION_MONITOR:
        buffer_format(out, "Cannot %s synchronized block",
                      instruction->detail == IR_MONITOR_ENTER ? "enter" : "exit");
        return true;
    case ACTION_GET:
    case ACTION_PUT:
        buffer_format(out, "Cannot %s field \"%s\"",
                      instruction->action == ACTION_GET ? "read" : "assign",
                      member_of(messages, instruction)->name);
        return instruction->detail != ACC_STATIC;
    case ACTION_INVOKE:
        buffer_format(out, "Cannot invoke \"");
        write_member(member_of(messages, instruction), out);
        buffer_format(out, "\"");
        return instruction->detail != INVOKE_STATIC;
    default: return false;
    }
}

const char *null_message_at(const NullMessages *messages, uint32_t offset) {
    Buffer message = {.arena = messages->arena}, expression = {.arena = messages->arena};
    Instruction instruction, source;
    if (!instruction_decode(messages->code, offset, &instruction) ||
        !write_attempt(messages, &instruction, &message))
        return NULL;

    /* In each of them the object is the deepest operand. */
    uint32_t below = instruction_popped_slots(messages->code, &instruction) - 1;
    if (find_source(messages, offset, below, &source) &&
        write_expression(messages, offset, below, MOST_DETAIL, &expression))
        buffer_format(&message, " because %s\"%s\" is null",
                      source.action == ACTION_INVOKE ? "the return value of " : "",
                      buffer_text(&expression));
    return buffer_text(&message);
}

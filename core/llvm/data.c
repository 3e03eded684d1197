/* Writes an image's data as one more object file, and under -g its types as another. */
#include "llvm/compile.h"

#include "support/elf_sections.h"
#include "llvm/debug_types.h"

#include <string.h>

/* LLVM would make four copies of a datum on the way to its object. So it gets only the first word
 * of one that has a section to itself, and the section is given its contents afterwards. */
static bool bypasses_llvm(const Datum *datum) {
    return datum->section && datum->contents.size > sizeof(uint64_t) && !datum->distances.count &&
           !datum->labels.count;
}

static Bytes with_section(Arena *arena, Bytes object, const Datum *datum) {
    Buffer out = {.arena = arena};
    buffer_reserve(&out, object.size + datum->contents.size);
    buffer_append(&out, object.data, object.size);
    buffer_append(&out, datum->contents.data, datum->contents.size);
    ElfSections sections = elf_sections_of((Bytes){out.data, out.size});
    ELF_EACH_SECTION(each, sections) {
        if (strcmp(sections.names + each->sh_name, datum->section) != 0) continue;
        each->sh_offset = object.size;
        each->sh_size = datum->contents.size;
    }
    return (Bytes){out.data, out.size};
}

static LLVMValueRef address_in(LLVMContextRef context, LLVMValueRef global, uint32_t offset) {
    LLVMValueRef index = LLVMConstInt(LLVMInt64TypeInContext(context), offset, false);
    return LLVMConstInBoundsGEP2(LLVMInt8TypeInContext(context), global, &index, 1);
}

static LLVMValueRef code_of(const Machine *machine, const HostedMethod *method) {
    LLVMValueRef function = LLVMGetNamedFunction(machine->module, method->symbol);
    if (function) return function;
    LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(machine->context), NULL, 0, false);
    function = LLVMAddFunction(machine->module, method->symbol, type);
    LLVMSetVisibility(function, LLVMHiddenVisibility);
    return function;
}

/* The linker works this out, so nothing is left to do when the image is loaded. */
static LLVMValueRef distance_to_code(const Machine *machine, LLVMValueRef global,
                                     CodeDistance distance) {
    LLVMTypeRef i64 = LLVMInt64TypeInContext(machine->context);
    LLVMValueRef to = LLVMConstPtrToInt(code_of(machine, distance.method), i64);
    LLVMValueRef from =
        LLVMConstPtrToInt(address_in(machine->context, global, distance.origin), i64);
    return LLVMConstTrunc(LLVMConstSub(to, from), LLVMInt32TypeInContext(machine->context));
}

static LLVMValueRef contents_as_words(const Machine *machine, Arena *arena, const Datum *datum,
                                      LLVMValueRef global) {
    LLVMTypeRef i32 = LLVMInt32TypeInContext(machine->context);
    size_t count = datum->contents.size / sizeof(uint32_t);
    LLVMValueRef *words = ARENA_ARRAY(arena, LLVMValueRef, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, datum->contents.data + i * sizeof word, sizeof word);
        words[i] = LLVMConstInt(i32, word, false);
    }
    VECTOR_EACH(distance, datum->distances)
        words[distance.offset / sizeof(uint32_t)] = distance_to_code(machine, global, distance);
    return LLVMConstArray2(i32, words, count);
}

static LLVMValueRef define_contents(const Machine *machine, Arena *arena, const Datum *datum) {
    size_t size = bypasses_llvm(datum) ? sizeof(uint64_t) : datum->contents.size;
    if (datum->distances.count) {
        LLVMTypeRef type =
            LLVMArrayType2(LLVMInt32TypeInContext(machine->context), size / sizeof(uint32_t));
        LLVMValueRef global = LLVMAddGlobal(machine->module, type, datum->symbol);
        LLVMSetInitializer(global, contents_as_words(machine, arena, datum, global));
        return global;
    }
    LLVMTypeRef blank = LLVMArrayType2(LLVMInt8TypeInContext(machine->context), datum->blank_size);
    LLVMValueRef bytes =
        datum->blank_size
            ? LLVMConstNull(blank)
            : LLVMConstStringInContext(machine->context, (const char *)datum->contents.data,
                                       (unsigned)size, true);
    LLVMValueRef global = LLVMAddGlobal(machine->module, LLVMTypeOf(bytes), datum->symbol);
    LLVMSetInitializer(global, bytes);
    return global;
}

static void define_datum(const Machine *machine, Arena *arena, const Datum *datum) {
    LLVMValueRef global = define_contents(machine, arena, datum);
    LLVMSetVisibility(global, LLVMHiddenVisibility);
    LLVMSetGlobalConstant(global, !datum->is_writable);
    LLVMSetAlignment(global, datum->alignment);
    if (datum->section) LLVMSetSection(global, datum->section);
    VECTOR_EACH(label, datum->labels) {
        LLVMValueRef alias =
            LLVMAddAlias2(machine->module, LLVMInt8TypeInContext(machine->context), 0,
                          address_in(machine->context, global, label.offset), label.symbol);
        LLVMSetVisibility(alias, LLVMHiddenVisibility);
    }
}

static void define_data(const Machine *machine, const Image *image) {
    Arena *scratch = arena_new();
    VECTOR_EACH(datum, image->data)
        define_datum(machine, scratch, datum);
    arena_free(scratch);
}

static bool add_object(const LlvmOptions *options, const Image *image, const char *name,
                       void (*define)(const Machine *, const Image *), ObjectFiles *objects) {
    Machine machine = machine_start(options, name, (Pipeline){.level = LLVMCodeGenLevelNone});
    define(&machine, image);
    Bytes object = {0};
    bool is_done = machine_compile(&machine, image->arena, &object);
    machine_finish(&machine);
    VECTOR_PUSH(image->arena, *objects, object);
    return is_done;
}

bool llvm_compile_image(const LlvmOptions *options, const Image *image, const CodeModules *modules,
                        ObjectFiles *objects) {
    *objects = (ObjectFiles){0};
    VECTOR_EACH(module, *modules)
        VECTOR_PUSH(image->arena, *objects, module->object);
    if (!add_object(options, image, "data", define_data, objects)) return false;
    VECTOR_EACH(datum, image->data) {
        if (!bypasses_llvm(datum)) continue;
        VECTOR_LAST(*objects) = with_section(image->arena, VECTOR_LAST(*objects), datum);
        arena_release(image->arena, datum->contents.data, datum->contents.size);
        datum->contents.data = NULL;
    }
    return !options->debug_info || add_object(options, image, "types", debug_types_define, objects);
}

/* Describes methods, lines and variables in DWARF.
 *
 * The language is given as C++, and a method is named "pkg.Foo.bar" and never mangled, because
 * that is what lets a plain gdb find it. */
#include "llvm/debug_info.h"

#include "classes/descriptor.h"
#include "runtime/layout.h"
#include "support/file.h"
#include "support/text.h"

#include <dwarf.h>

enum { DWARF_VERSION = 4 };

static void add_flag(LLVMModuleRef module, const char *name, uint32_t value) {
    LLVMTypeRef i32 = LLVMInt32TypeInContext(LLVMGetModuleContext(module));
    LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorWarning, WITH_LENGTH(name),
                      LLVMValueAsMetadata(LLVMConstInt(i32, value, false)));
}

static LLVMMetadataRef new_file(const DebugUnit *debug, const char *directory, const char *path) {
    return LLVMDIBuilderCreateFile(debug->builder, WITH_LENGTH(path), WITH_LENGTH(directory));
}

DebugUnit debug_unit_start(const LlvmOptions *options, LLVMModuleRef module, const char *name,
                           Arena *arena) {
    add_flag(module, "Debug Info Version", LLVMDebugMetadataVersion());
    add_flag(module, "Dwarf Version", DWARF_VERSION);
    DebugUnit debug = {
        .options = options,
        .arena = arena,
        .context = LLVMGetModuleContext(module),
        .builder = LLVMCreateDIBuilder(module),
        .names = symbol_table_new(arena),
    };
    debug.compile_unit = LLVMDIBuilderCreateCompileUnit(
        debug.builder, LLVMDWARFSourceLanguageC_plus_plus, new_file(&debug, "", name),
        WITH_LENGTH("aotc"), options->optimize, WITH_LENGTH(""), 0, WITH_LENGTH(""),
        LLVMDWARFEmissionFull, 0, false, false, WITH_LENGTH(""), WITH_LENGTH(""));
    return debug;
}

void debug_unit_finish(const DebugUnit *debug) {
    LLVMDIBuilderFinalize(debug->builder);
    LLVMDisposeDIBuilder(debug->builder);
}

/* ---- Files and methods ---- */

/* `path` is such as "java/lang/String.java". */
static LLVMMetadataRef find_source(const DebugUnit *debug, const char *path) {
    VECTOR_EACH(root, debug->options->source_roots)
        if (file_is_regular(arena_format(debug->arena, "%s/%s", root, path)))
            return new_file(debug, root, path);
    return new_file(debug, "", path);
}

/* `file` may be NULL. */
static LLVMMetadataRef source_file(DebugUnit *debug, const ClassFile *file) {
    if (!file || !file->source_file) return new_file(debug, "", "<unknown>");
    LLVMMetadataRef found = map_get(&debug->files, MAP_KEY(file, 0));
    if (found) return found;
    int package_length = (int)(file_base_name(file->name) - file->name);
    found = find_source(
        debug, arena_format(debug->arena, "%.*s%s", package_length, file->name, file->source_file));
    map_put(debug->arena, &debug->files, MAP_KEY(file, 0), found);
    return found;
}

/* Parameters are described as variables. The result is here for gdb's "finish". */
static LLVMMetadataRef method_type(DebugUnit *debug, const JavaMethod *method,
                                   LLVMMetadataRef file) {
    bool is_wanted = debug->options->debug_info;
    LLVMMetadataRef result =
        is_wanted ? debug_stored_type(debug, descriptor_result(method->descriptor)) : NULL;
    return LLVMDIBuilderCreateSubroutineType(debug->builder, file, &result, is_wanted,
                                             LLVMDIFlagZero);
}

LLVMMetadataRef debug_new_subprogram(DebugUnit *debug, const HostedMethod *method, bool is_stub) {
    const JavaMethod *source = method->source;
    const Code *code = source->body.kind == BODY_BYTECODE ? source->body.code : NULL;
    const char *owner = text_replace_character(debug->arena, source->owner->name, '/', '.');
    /* A breakpoint by name is for the method's own code, which has its lines and its arguments. */
    const char *name = arena_format(debug->arena, "%s.%s%s", owner, source->name,
                                    source->wrapped ? "$wrapper" : "");
    uint32_t line = code ? code_line_at(code, 0) : 0;
    if (!line) line = 1; /* or LLVM leaves the file out as well */
    LLVMMetadataRef file = source_file(debug, code ? code->file : source->owner->file);
    LLVMDIFlags flags =
        is_stub || method->flags & AOTC_METHOD_HIDDEN ? LLVMDIFlagArtificial : LLVMDIFlagZero;
    /* DWARF has no word for a native method, and Java no other use for this one. */
    if (!code && source->access & ACC_NATIVE && source->owner->origin == ORIGIN_APPLICATION)
        flags |= LLVMDIFlagExplicit;
    /* Without one, binutils names an inlined frame after the symbol that it lies in. */
    const char *linkage_name = debug->options->debug_info ? name : "";
    return LLVMDIBuilderCreateFunction(
        debug->builder, file, WITH_LENGTH(name), WITH_LENGTH(linkage_name), file, line,
        method_type(debug, source, file), false, true, line, flags, debug->options->optimize);
}

LLVMMetadataRef debug_subprogram(DebugUnit *debug, const HostedMethod *method) {
    LLVMMetadataRef subprogram = map_get(&debug->subprograms, MAP_KEY(method, 0));
    if (subprogram) return subprogram;
    subprogram = debug_new_subprogram(debug, method, false);
    map_put(debug->arena, &debug->subprograms, MAP_KEY(method, 0), subprogram);
    return subprogram;
}

/* ---- Types ---- */

static LLVMMetadataRef basic_type(const DebugUnit *debug, const char *name, uint64_t size,
                                  LLVMDWARFTypeEncoding encoding) {
    return LLVMDIBuilderCreateBasicType(debug->builder, WITH_LENGTH(name), size * 8, encoding,
                                        LLVMDIFlagZero);
}

static LLVMMetadataRef primitive_type(const DebugUnit *debug, Kind kind) {
    /* Under its own name, it would hide C's char from the user's casts. */
    if (kind == KIND_CHAR) return basic_type(debug, "char16_t", kind_size(kind), DW_ATE_UTF);
    LLVMDWARFTypeEncoding encoding = kind_is_floating(kind) ? DW_ATE_float : DW_ATE_signed;
    return basic_type(debug, descriptor_keyword(kind), kind_size(kind),
                      kind == KIND_BOOLEAN ? DW_ATE_boolean : encoding);
}

static Symbol display_name(const DebugUnit *debug, const char *descriptor) {
    Buffer name = {.arena = debug->arena};
    descriptor_display_type(&name, descriptor);
    return symbol_intern(debug->names, buffer_text(&name));
}

LLVMMetadataRef debug_stored_type(DebugUnit *debug, const char *descriptor) {
    Kind kind = descriptor_kind(descriptor);
    if (kind != KIND_REFERENCE) return kind == KIND_VOID ? NULL : primitive_type(debug, kind);
    Symbol target = display_name(debug, descriptor);
    LLVMMetadataRef type = map_get(&debug->types, MAP_KEY(target, 0));
    if (type) return type;
    const uint64_t bit_size = sizeof(Ref) * 8;
    const char *name = arena_format(debug->arena, "ref<%s>", target);
    LLVMMetadataRef bits = LLVMDIBuilderCreateMemberType(
        debug->builder, NULL, WITH_LENGTH("bits"), NULL, 0, bit_size, 0, 0, LLVMDIFlagZero,
        basic_type(debug, "unsigned int", sizeof(Ref), DW_ATE_unsigned));
    type =
        LLVMDIBuilderCreateStructType(debug->builder, NULL, WITH_LENGTH(name), NULL, 0, bit_size, 0,
                                      LLVMDIFlagZero, NULL, &bits, 1, 0, NULL, WITH_LENGTH(""));
    map_put(debug->arena, &debug->types, MAP_KEY(target, 0), type);
    return type;
}

LLVMMetadataRef debug_variable_type(DebugUnit *debug, const char *descriptor) {
    Kind kind = descriptor_kind(descriptor);
    if (kind != KIND_REFERENCE) return primitive_type(debug, kind);
    Symbol name = display_name(debug, descriptor);
    LLVMMetadataRef target =
        LLVMDIBuilderCreateForwardDecl(debug->builder, DW_TAG_structure_type, WITH_LENGTH(name),
                                       NULL, NULL, 0, 0, 0, 0, WITH_LENGTH(""));
    return LLVMDIBuilderCreatePointerType(debug->builder, target, sizeof(uint64_t) * 8, 0, 0,
                                          WITH_LENGTH(""));
}

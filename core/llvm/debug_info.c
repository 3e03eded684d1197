/* The language is given as C++, and a method is named "pkg.Foo.bar" with no linkage name, because
 * that is what lets a plain gdb find it. */
#include "llvm/debug_info.h"

#include "support/text.h"

#include <string.h>

enum { DWARF_VERSION = 4 };

#define WITH_LENGTH(text) text, strlen(text)

static void add_flag(const Unit *unit, const char *name, uint32_t value) {
    LLVMAddModuleFlag(unit->module, LLVMModuleFlagBehaviorWarning, WITH_LENGTH(name),
                      LLVMValueAsMetadata(LLVMConstInt(unit->i32, value, false)));
}

static LLVMMetadataRef new_file(const Unit *unit, const char *path) {
    return LLVMDIBuilderCreateFile(unit->debug_builder, WITH_LENGTH(path), WITH_LENGTH(""));
}

void debug_info_start(Unit *unit) {
    add_flag(unit, "Debug Info Version", LLVMDebugMetadataVersion());
    add_flag(unit, "Dwarf Version", DWARF_VERSION);
    unit->debug_builder = LLVMCreateDIBuilder(unit->module);
    LLVMDIBuilderCreateCompileUnit(
        unit->debug_builder, LLVMDWARFSourceLanguageC_plus_plus, new_file(unit, unit->source->name),
        WITH_LENGTH("aotc"), unit->options->optimize, WITH_LENGTH(""), 0, WITH_LENGTH(""),
        LLVMDWARFEmissionFull, 0, false, false, WITH_LENGTH(""), WITH_LENGTH(""));
}

void debug_info_finish(Unit *unit) {
    LLVMDIBuilderFinalize(unit->debug_builder);
    LLVMDisposeDIBuilder(unit->debug_builder);
}

static const Code *bytecode_of(const JavaMethod *method) {
    return method->body.kind == BODY_BYTECODE ? method->body.code : NULL;
}

/* Such as "java/lang/String.java". */
static const char *source_path(const Unit *unit, const JavaMethod *method) {
    const Code *code = bytecode_of(method);
    const ClassFile *file = code ? code->file : method->owner->file;
    if (!file || !file->source_file) return "<unknown>";
    const char *last_slash = strrchr(file->name, '/');
    int package_length = last_slash ? (int)(last_slash + 1 - file->name) : 0;
    return arena_format(unit->arena, "%.*s%s", package_length, file->name, file->source_file);
}

LLVMMetadataRef debug_info_subprogram(Unit *unit, const HostedMethod *method) {
    LLVMMetadataRef subprogram = map_get(&unit->subprograms, MAP_KEY(method, 0));
    if (subprogram) return subprogram;
    const JavaMethod *source = method->source;
    const char *name = arena_format(
        unit->arena, "%s.%s", text_replace_character(unit->arena, source->owner->name, '/', '.'),
        source->name);
    uint32_t line = bytecode_of(source) ? code_line_at(bytecode_of(source), 0) : 0;
    if (!line) line = 1; /* or LLVM leaves the file out as well */
    LLVMMetadataRef file = new_file(unit, source_path(unit, source));
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(unit->debug_builder, file, NULL, 0, LLVMDIFlagZero);
    LLVMDIFlags flags = method->flags & AOTC_METHOD_HIDDEN ? LLVMDIFlagArtificial : LLVMDIFlagZero;
    subprogram = LLVMDIBuilderCreateFunction(unit->debug_builder, file, WITH_LENGTH(name),
                                             WITH_LENGTH(""), file, line, type, false, true, line,
                                             flags, unit->options->optimize);
    map_put(unit->arena, &unit->subprograms, MAP_KEY(method, 0), subprogram);
    return subprogram;
}

LLVMMetadataRef debug_info_location(Unit *unit, const IrGraph *graph, LLVMMetadataRef *known,
                                    uint32_t position) {
    if (known[position]) return known[position];
    const IrPosition *place = &graph->positions.items[position];
    LLVMMetadataRef scope =
        debug_info_subprogram(unit, unit->universe->methods.items[place->method]);
    LLVMMetadataRef caller = place->caller == IR_NO_CALLER
                                 ? NULL
                                 : debug_info_location(unit, graph, known, place->caller);
    known[position] =
        LLVMDIBuilderCreateDebugLocation(unit->context, place->line, 0, scope, caller);
    return known[position];
}

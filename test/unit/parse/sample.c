/* A class without a file, around one method's code. */
#include "test/unit/parse/sample.h"

#include "analysis/universe.h"
#include "config.h"
#include "parse/emit.h"

#include <stdio.h>

typedef struct {
    JavaMethod *method;
    JavaField *result;
    int32_t argument;
} Caller;

static void record_message(void *context, Severity severity, const char *message) {
    Outcome *outcome = context;
    if (severity >= SEVERITY_WARNING)
        snprintf(outcome->message, sizeof outcome->message, "%s", message);
}

static void build_caller(void *context, Emitter *emitter) {
    const Caller *caller = context;
    IrNode *argument = emit_constant(emitter, KIND_INT, caller->argument);
    emit_store_field(emitter, caller->result, NULL, emit_call(emitter, caller->method, &argument));
    emit_return(emitter, NULL);
}

static ClassFile new_file(Loader *loader, const JavaType *type) {
    static const struct {
        ConstantTag tag;
        const char *text, *name, *descriptor;
    } constants[] = {
        [POOL_OBJECT] = {CONSTANT_CLASS, "java/lang/Object", "", ""},
        [POOL_NUMBER] = {CONSTANT_CLASS, "java/lang/Number", "", ""},
        [POOL_INTEGER] = {CONSTANT_CLASS, "java/lang/Integer", "", ""},
        [POOL_LONG] = {CONSTANT_CLASS, "java/lang/Long", "", ""},
        [POOL_MISSING] = {CONSTANT_CLASS, "Missing", "", ""},
        [POOL_TEXT] = {CONSTANT_STRING, "text", "", ""},
        [POOL_OBJECT_CONSTRUCTOR] = {CONSTANT_METHOD, "java/lang/Object", "<init>", "()V"},
        [POOL_INT_VALUE] = {CONSTANT_METHOD, "java/lang/Number", "intValue", "()I"},
        [POOL_RUN] = {CONSTANT_INTERFACE_METHOD, "java/lang/Runnable", "run", "()V"},
        [POOL_TAKE_MISSING] = {CONSTANT_METHOD, "Sample", "take", "(LMissing;)V"},
    };
    ClassFile file = {"Sample.class", .name = type->name, .super_name = type->super->name};
    VECTOR_PUSH(loader->arena, file.constants, {.tag = CONSTANT_NONE});
    for (size_t i = 1; i < COUNT_OF(constants); i++)
        VECTOR_PUSH(loader->arena, file.constants,
                    {constants[i].tag, .text = symbol_intern(loader->symbols, constants[i].text),
                     .name = symbol_intern(loader->symbols, constants[i].name),
                     .descriptor = symbol_intern(loader->symbols, constants[i].descriptor)});
    return file;
}

static void run_in(AnalysisUniverse *universe, Sample sample, Outcome *outcome) {
    Loader *loader = universe->loader;
    JavaType *type = loader_synthesize_class(loader, "Sample", 0, NULL, NULL, 0,
                                             &(JavaType){.origin = ORIGIN_APPLICATION});
    ClassFile file = new_file(loader, type);
    JavaMethod *method = sample.is_constructor
                             ? loader_add_method(loader, type, "<init>", "()V", 0)
                             : loader_add_method(loader, type, "run", "(I)I", ACC_STATIC);
    Code code = {&file,
                 method->descriptor,
                 !sample.is_constructor,
                 sample.is_constructor,
                 .max_stack = sample.slot_count ? sample.slot_count : 3,
                 .max_locals = sample.slot_count ? sample.slot_count : 4,
                 .bytes = sample.bytes,
                 .ranges = {(ExceptionRange *)sample.ranges, sample.range_count, 0}};
    method->body = (MethodBody){.kind = BODY_BYTECODE, .code = &code};
    if (sample.is_constructor) {
        parse_method(&universe->parsing, method, loader->arena);
        return;
    }
    Caller caller = {method, loader_add_field(loader, type, "result", "I", ACC_STATIC),
                     sample.argument};
    loader_add_method(loader, type, "<clinit>", "()V", ACC_STATIC)->body =
        (MethodBody){.kind = BODY_BUILT, .build = build_caller, .context = &caller};
    outcome->is_evaluated = analysis_initialize(universe, type);
    outcome->result = heap_load_field(universe->heap, NULL, caller.result);
}

Outcome sample_run(Sample sample) {
    Outcome outcome = {0};
    Arena *arena = arena_new();
    Diagnostics *diagnostics = diagnostics_new(record_message, &outcome);
    ClassPath *path = class_path_open(arena, diagnostics, AOTC_JDK_HOME);
    AnalysisUniverse *universe =
        analysis_new(loader_new(arena, diagnostics, path), (IrInspection){.verify = true});
    run_in(universe, sample, &outcome);
    outcome.is_refused = diagnostics_failed(diagnostics);
    analysis_free(universe);
    class_path_close(path);
    diagnostics_free(diagnostics);
    arena_free(arena);
    return outcome;
}

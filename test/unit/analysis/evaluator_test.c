/* What would crash the evaluator is left for run time. */
#include "analysis/universe.h"
#include "parse/emit.h"
#include "runtime/layout.h"
#include "test/unit/classes/workshop.h"
#include "test/unit/unit.h"

typedef void Builder(void *context, Emitter *emitter);

static JavaType *new_class(Loader *loader, Builder *initializer, void *context) {
    const char *name = arena_format(loader->arena, "Class%u", loader->types.count);
    JavaType *type = loader_synthesize_class(loader, name, 0, NULL, NULL, 0, NULL);
    loader_add_method(loader, type, "<clinit>", "()V", ACC_STATIC)->body =
        (MethodBody){.kind = BODY_BUILT, .build = initializer, .context = context};
    return type;
}

static void need_class(void *type, Emitter *emitter) {
    if (type) emit_initialize(emitter, type);
    emit_return(emitter, NULL);
}

UNIT_TEST(initialisers_may_need_each_other_in_a_chain_of_any_length) {
    Workshop workshop = workshop_open(NULL, 0);
    AnalysisUniverse *universe = analysis_new(workshop.loader, (IrInspection){.verify = true});
    JavaType *type = NULL, *near_end = NULL;
    for (int i = 0; i < 20000; i++) {
        type = new_class(workshop.loader, need_class, type);
        if (i == 500) near_end = type;
    }
    CU_ASSERT_FALSE(analysis_initialize(universe, type));
    CU_ASSERT(analysis_initialize(universe, near_end));
    analysis_free(universe);
    workshop_close(&workshop);
}

typedef struct {
    const char *array;
    uint32_t offset; /* from the first element */
    Kind access;     /* an int or a string is stored */
    bool is_evaluated;
} RawStore;

static void store_raw(void *context, Emitter *emitter) {
    const RawStore *store = context;
    IrNode *length = emit_constant(emitter, KIND_INT, 12345);
    JavaType *type = loader_core_type(emitter->loader, store->array);
    IrNode *inputs[] = {
        emit_new_array(emitter, type, &length, 1),
        emit_constant(emitter, KIND_LONG, (int64_t)sizeof(ArrayHeader) + store->offset),
        store->access == KIND_INT ? length : emit_string(emitter, "text")};
    emit_operation(emitter, IR_STORE_RAW, KIND_VOID, store->access, AOTC_PLAIN, inputs, 3);
    emit_return(emitter, NULL);
}

UNIT_TEST(a_raw_store_may_neither_forge_a_reference_nor_misplace_one) {
    static const RawStore stores[] = {
        {"[B", 1, KIND_INT, true},
        {"[Ljava/lang/String;", 4, KIND_REFERENCE, true},
        {"[Ljava/lang/String;", 4, KIND_INT, false},
        {"[Ljava/lang/String;", 2, KIND_REFERENCE, false},
        {"[Ljava/lang/Number;", 4, KIND_REFERENCE, false},
        {"[I", 4, KIND_REFERENCE, false},
    };
    Workshop workshop = workshop_open(NULL, 0);
    AnalysisUniverse *universe = analysis_new(workshop.loader, (IrInspection){.verify = true});
    for (size_t i = 0; i < COUNT_OF(stores); i++) {
        JavaType *type = new_class(workshop.loader, store_raw, (void *)&stores[i]);
        CU_ASSERT_EQUAL(analysis_initialize(universe, type), stores[i].is_evaluated);
    }
    analysis_free(universe);
    workshop_close(&workshop);
}

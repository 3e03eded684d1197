/* Guesses the heat of methods and the likely receivers of calls, without a profile.
 *
 * Time is taken to be spent in the application's loops and recursions, and in what they call.
 *
 * So heat spreads from the application's methods along calls, and fades at each branch. A method
 * has the heat of its hottest call, rounded to a power of two, which few edits change. A class is a
 * likely receiver if hot code makes it, and more so if the application hands it about. */
#include "heat/estimates.h"

#include "classes/descriptor.h"
#include "ir/encoding.h"
#include "ir/heat.h"
#include "support/text.h"

#include <string.h>

#define APPLICATION_TRIPS 256.0F
#define LEAST_FOLLOWED_HEAT (IR_ORDINARY_HEAT / 8)
#define HEAT_OF_CALLBACK 1.0F

/* The more of the application there is, the less a guess says of any part, and the more it costs.
 */
static const struct {
    uint64_t most_nodes; /* of the application */
    float highest_heat, trips;
} efforts[] = {
    {20000, IR_HIGHEST_GUESSED_HEAT, APPLICATION_TRIPS},
    {60000, IR_ORDINARY_HEAT, 24},
    {UINT64_MAX, IR_ORDINARY_HEAT, 0},
};

typedef struct {
    float made;      /* the heat of the hottest code that makes one, or has one as a constant */
    bool is_named;   /* the application has a value of exactly this class */
    bool is_element; /* its hot code passes one as an Object, or casts to it */
} TypeUse;

struct Estimates {
    float *popularity; /* by type id */
    bool *walks_tree;  /* by method id: some target of its dispatch dispatches it again */
};

typedef struct {
    const HostedMethod *callee; /* or NULL */
    bool is_dispatch;
    IrId made_type;
    float frequency; /* for each time that its method is entered */
} Site;

typedef struct {
    bool is_surveyed, is_pending, is_recursive;
    VECTOR(Site) sites;
    float heat, dispatch_heat;
} MethodUse;

typedef struct {
    Program *program;
    Arena *arena, *scratch;
    TypeUse *types;
    MethodUse *methods;
    HostedMethods pending;
} Estimator;

static float lesser(float first, float second) {
    return first < second ? first : second;
}

/* ---- Receivers ---- */

static bool makes_calls(const Program *program, const HostedMethod *method) {
    const CompileTask *task = program->parsed.by_method[method->id];
    if (!task) return true;
    VECTOR_EACH(site, task->calls)
        if (site.frequency != CALLED_ON_FAILURE) return true;
    return false;
}

/* About half the nodes of a tree are leaves, however few classes those have. */
static float weight_of(const Program *program, const HostedMethod *method, const HostedType *type,
                       const HostedMethod *target) {
    enum { WEIGHT_OF_LEAF = 6 };
    if (!target) return 0;
    bool is_leaf = program->estimates->walks_tree[method->id] && !makes_calls(program, target);
    return program->estimates->popularity[type->id] * (is_leaf ? WEIGHT_OF_LEAF : 1);
}

static uint32_t insert_receiver(IrReceiver *found, uint32_t count, uint32_t capacity,
                                IrReceiver receiver) {
    uint32_t place = count;
    for (; place > 0 && found[place - 1].share < receiver.share; place--)
        if (place < capacity) found[place] = found[place - 1];
    if (place < capacity) found[place] = receiver;
    return count + (count < capacity);
}

static uint32_t guess_receivers(void *context, IrId method_id, IrStamp receiver, IrReceiver *found,
                                uint32_t capacity) {
    const Program *program = context;
    const HostedMethod *method = program->universe->methods.items[method_id];
    const HostedType *bound =
        receiver.type ? program->universe->types.items[receiver.type] : method->owner;
    uint32_t count = 0;
    float total = 0;
    VECTOR_EACH(target, method->targets) {
        const HostedType *type = method->owner->instantiated_subtypes.items[target_index];
        if (!target || !hosted_is_subtype(program->universe, type, bound)) continue;
        float weight = weight_of(program, method, type, target);
        total += weight;
        count = insert_receiver(found, count, capacity, (IrReceiver){type->id, weight});
    }
    for (uint32_t index = 0; index < count; index++)
        found[index].share /= total;
    return count;
}

static float popularity_of(const HostedType *type, TypeUse use) {
    float popularity = use.made >= 1 ? 4 : use.made > 0 ? 1 : 0.125F;
    if (use.is_named) popularity *= 4;
    if (use.is_element) popularity *= 16;
    return strcmp(type->source->name, "java/lang/String") == 0 ? popularity * 4 : popularity;
}

static void rate_types(const Estimator *estimator) {
    VECTOR_EACH(type, estimator->program->universe->types)
        if (type)
            estimator->program->estimates->popularity[type->id] =
                popularity_of(type, estimator->types[type->id]);
}

static void find_tree_walks(const Estimator *estimator) {
    const Program *program = estimator->program;
    VECTOR_EACH(task, program->parsed.tasks) {
        VECTOR_EACH(site, task->calls) {
            const HostedMethod *own = task->method;
            bool is_self = site.callee == own;
            if (site.is_dispatch && site.callee->source->name == own->source->name)
                VECTOR_EACH(target, site.callee->targets)
                    is_self |= target == own;
            estimator->methods[own->id].is_recursive |= is_self;
            program->estimates->walks_tree[site.callee->id] |=
                is_self && site.is_dispatch && own->owner->is_application;
        }
    }
}

/* ---- What a method does ---- */

static void note_elements(const Estimator *estimator, const IrNode *call) {
    const JavaMethod *callee = estimator->program->universe->methods.items[call->element]->source;
    const char *parameter = callee->descriptor + 1;
    for (uint32_t index = !method_is_static(callee); index < call->inputs.count; index++) {
        IrStamp stamp = call->inputs.items[index]->stamp;
        if (stamp.exact && text_starts_with(parameter, "Ljava/lang/Object;"))
            estimator->types[stamp.type].is_element = true;
        parameter = descriptor_skip_field(parameter);
    }
}

static void note_application_node(const Estimator *estimator, const IrNode *node) {
    estimator->types[node->stamp.type].is_named |= node->stamp.exact;
    VECTOR_EACH(input, node->inputs)
        estimator->types[input->stamp.type].is_named |= input->stamp.exact;
    if (node->op == IR_CHECK_CAST) estimator->types[node->element].is_element = true;
    if (ir_is_call(node)) note_elements(estimator, node);
}

static void note_sites(const Estimator *estimator, MethodUse *use, const IrNode *node,
                       float frequency) {
    Site site = {.is_dispatch = node->op == IR_DISPATCH, .frequency = frequency};
    if (node->op == IR_NEW) site.made_type = node->element;
    if (node->op == IR_CALL || site.is_dispatch)
        site.callee = estimator->program->universe->methods.items[node->element];
    if (site.callee || site.made_type) VECTOR_PUSH(estimator->arena, use->sites, site);
    VECTOR_EACH(input, node->inputs)
        if (input->op == IR_OBJECT_CONSTANT)
            VECTOR_PUSH(estimator->arena, use->sites,
                        (Site){.made_type = input->stamp.type, .frequency = frequency});
}

/* The library's loops are not known to be long, so they only make up for its branches. */
static void survey(const Estimator *estimator, const CompileTask *task, MethodUse *use) {
    IrGraph *graph = ir_decode(task->graph, estimator->scratch, &estimator->program->oracle);
    ir_note_rare_paths(graph);
    IrHeats heats = ir_heats(graph, IR_ORDINARY_HEAT);
    bool is_own = task->method->owner->is_application;
    VECTOR_EACH(block, graph->blocks) {
        float frequency = heats.of_block[block->number] / IR_ORDINARY_HEAT;
        if (frequency == 0) continue;
        VECTOR_EACH(node, block->nodes) {
            note_sites(estimator, use, node, is_own ? frequency : lesser(frequency, 1));
            if (is_own) note_application_node(estimator, node);
        }
    }
    use->is_surveyed = true;
    arena_reset(estimator->scratch);
}

/* ---- Spreading heat ---- */

/* To the nearer power of two, so that a guess of nearly all is all. */
static float rounded(float heat) {
    float level = IR_HIGHEST_GUESSED_HEAT;
    while (level * 0.7F > heat && level >= LEAST_FOLLOWED_HEAT)
        level /= 2;
    return level >= LEAST_FOLLOWED_HEAT ? level : 0;
}

static void warm(Estimator *estimator, const HostedMethod *method, float heat) {
    MethodUse *use = &estimator->methods[method->id];
    if (use->is_recursive && method->owner->is_application) heat *= APPLICATION_TRIPS;
    heat = rounded(method->flags & AOTC_METHOD_RARE ? lesser(heat, IR_ORDINARY_HEAT) : heat);
    if (heat <= use->heat || !estimator->program->parsed.by_method[method->id] ||
        (method->flags & AOTC_METHOD_COLD))
        return;
    use->heat = heat;
    if (!use->is_pending) VECTOR_PUSH(estimator->arena, estimator->pending, method);
    use->is_pending = true;
}

/* Sites differ in their receivers, so a target has more of one than its share of them all. */
static void warm_targets(Estimator *estimator, const HostedMethod *method, float heat) {
    enum { FAVOUR = 4 };
    MethodUse *use = &estimator->methods[method->id];
    if (rounded(heat) <= use->dispatch_heat) return;
    use->dispatch_heat = rounded(heat);
    const HostedType **types = method->owner->instantiated_subtypes.items;
    float total = 0;
    VECTOR_EACH(target, method->targets)
        total += weight_of(estimator->program, method, types[target_index], target);
    VECTOR_EACH(target, method->targets) {
        if (!target) continue;
        float share = weight_of(estimator->program, method, types[target_index], target) / total;
        warm(estimator, target, use->dispatch_heat * lesser(share * FAVOUR, 1));
    }
}

static void spread_from(Estimator *estimator, const HostedMethod *method) {
    MethodUse *use = &estimator->methods[method->id];
    use->is_pending = false;
    if (!use->is_surveyed) survey(estimator, estimator->program->parsed.by_method[method->id], use);
    VECTOR_EACH(site, use->sites) {
        float heat = use->heat * site.frequency;
        TypeUse *type = &estimator->types[site.made_type];
        if (heat > type->made) type->made = heat;
        if (site.is_dispatch)
            warm_targets(estimator, site.callee, heat);
        else if (site.callee)
            warm(estimator, site.callee, heat);
    }
}

/* What the application overrides may be called from any of the library's loops. */
static void spread(Estimator *estimator) {
    const Program *program = estimator->program;
    for (uint32_t id = 0; id < program->universe->methods.count; id++)
        estimator->methods[id].heat = estimator->methods[id].dispatch_heat = 0;
    VECTOR_EACH(task, program->parsed.tasks)
        if (task->method->owner->is_application) warm(estimator, task->method, IR_ORDINARY_HEAT);
    VECTOR_EACH(method, program->parsed.dispatched)
        VECTOR_EACH(target, method->targets)
            if (target && target->owner->is_application && !method->owner->is_application)
                warm(estimator, target, HEAT_OF_CALLBACK);
    VECTOR_EACH(method, estimator->pending)
        spread_from(estimator, method);
    estimator->pending.count = 0;
    rate_types(estimator);
}

static size_t choose_effort(const Program *program) {
    uint64_t nodes = 0;
    VECTOR_EACH(task, program->parsed.tasks)
        nodes += task->method->owner->is_application ? task->node_count : 0;
    size_t effort = 0;
    while (nodes > efforts[effort].most_nodes)
        effort++;
    return effort;
}

/* Heat follows the likely receivers, which follow from heat, so it is spread twice. */
void estimates_make(Program *program) {
    const HostedUniverse *universe = program->universe;
    program->estimates = ARENA_NEW(program->arena, struct Estimates);
    *program->estimates =
        (struct Estimates){ARENA_ARRAY(program->arena, float, universe->types.count),
                           ARENA_ARRAY(program->arena, bool, universe->methods.count)};
    Estimator estimator = {.program = program, .arena = arena_new(), .scratch = arena_new()};
    estimator.types = ARENA_ARRAY(estimator.arena, TypeUse, universe->types.count);
    estimator.methods = ARENA_ARRAY(estimator.arena, MethodUse, universe->methods.count);
    VECTOR_EACH(task, program->parsed.tasks)
        task->trips = task->method->owner->is_application ? APPLICATION_TRIPS : 0;
    find_tree_walks(&estimator);
    rate_types(&estimator);
    spread(&estimator);
    spread(&estimator);

    size_t effort = choose_effort(program);
    VECTOR_EACH(task, program->parsed.tasks) {
        float heat = lesser(estimator.methods[task->method->id].heat, efforts[effort].highest_heat);
        task->trips = lesser(task->trips, efforts[effort].trips);
        task->guessed_heat = heat > IR_ORDINARY_HEAT ? heat : IR_ORDINARY_HEAT;
    }
    program->oracle.guess_receivers = guess_receivers;
    arena_free(estimator.scratch);
    arena_free(estimator.arena);
}

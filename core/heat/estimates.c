/* Guesses the heat of methods and the likely receivers of calls, without a profile.
 *
 * Time is taken to be spent in the application's loops and recursions, and in what they call.
 *
 * So heat spreads from the application's methods along calls, and fades at each branch. A method
 * has the heat of its hottest call, rounded to a power of two, which few edits change. A class is a
 * likely receiver if hot code makes it, and more so if the application hands it about.
 *
 * In a large application that would make nearly everything hot, so *trust* in it fades with size.
 * Heat then comes from a method's rank in the flow of calls, and from the library's profile. */
#include "heat/estimates.h"

#include "classes/descriptor.h"
#include "heat/call_flow.h"
#include "ir/encoding.h"
#include "ir/heat.h"
#include "support/text.h"

#include <math.h>
#include <string.h>

#define APPLICATION_TRIPS 256.0F
#define LEAST_FOLLOWED_HEAT (IR_ORDINARY_HEAT / 8)
#define HEAT_OF_CALLBACK 1.0F

/* Up to this size, treating all loops as hot costs a build a few seconds. At twice that, it leaves
 * no method above ordinary. */
#define MOST_TRUSTED_NODES 20000.0F
#define DECAY_OF_TRUST 10.0F

/* The first nodes by rank are on the verge of hot, and sixteen times as many are above ordinary. */
#define FIRST_NODES_PER_APPLICATION_NODE (1.0F / 16)
#define MOST_FIRST_NODES 12000.0F
#define HIGHEST_RANKED_HEAT 0.5F
#define HEAT_OF_BUSY_LIBRARY 0.125F

/* Of H2's time, its own code past this place takes 5%. The library's code that no guess warms takes
 * about 1% there, and in Jackson, jsoup and Rhino. */
enum { LAST_WARM_PLACE = 250000 };
/* Heat that has spread from all the loops of a sizeable application covers half of the library. So
 * past this place, trust in it fades twice as fast. */
enum { LAST_WARM_PLACE_OF_LIBRARY = 40000 };

typedef struct {
    float made;      /* the heat of the hottest code that makes one, or has one as a constant */
    bool is_named;   /* the application has a value of exactly this class */
    bool is_element; /* its hot code passes one as an Object, or casts to it */
} TypeUse;

struct Estimates {
    float *popularity; /* by type id */
    float doubt;       /* 1 less the trust */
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

static float weight_of(const Program *program, const HostedType *type, const HostedMethod *target) {
    if (!target) return 0;
    const CompileTask *task = program->parsed.by_method[target->id];
    float busy_programs = task ? (float)task->busy_programs : 0;
    return program->estimates->popularity[type->id] *
           (1 + program->estimates->doubt * busy_programs);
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
        float weight = weight_of(program, type, target);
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

static void find_recursions(const Estimator *estimator) {
    const Program *program = estimator->program;
    VECTOR_EACH(task, program->parsed.tasks) {
        VECTOR_EACH(site, task->calls) {
            const HostedMethod *own = task->method;
            bool is_self = site.callee == own;
            if (site.is_dispatch && site.callee->source->name == own->source->name)
                VECTOR_EACH(target, site.callee->targets)
                    is_self |= target == own;
            estimator->methods[own->id].is_recursive |= is_self;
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
        total += weight_of(estimator->program, types[target_index], target);
    VECTOR_EACH(target, method->targets) {
        if (!target) continue;
        float share = weight_of(estimator->program, types[target_index], target) / total;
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

/* ---- Large applications ---- */

static float application_nodes(const Program *program) {
    uint64_t nodes = 0;
    VECTOR_EACH(task, program->parsed.tasks)
        nodes += task->method->owner->is_application ? task->node_count : 0;
    return (float)nodes;
}

/* A power of two, so that few edits change it. */
static float trust_in(float nodes) {
    if (nodes <= MOST_TRUSTED_NODES) return 1;
    return exp2f(roundf(DECAY_OF_TRUST * log2f(MOST_TRUSTED_NODES / nodes)));
}

static void raise_guess(CompileTask *task, float heat) {
    if (!(task->method->flags & AOTC_METHOD_COLD))
        task->guessed_heat = fmaxf(task->guessed_heat, rounded(heat));
}

static void warm_by_rank(const Estimator *estimator, float nodes) {
    const Program *program = estimator->program;
    float doubt = program->estimates->doubt;
    float first_nodes = doubt * lesser(nodes * FIRST_NODES_PER_APPLICATION_NODE, MOST_FIRST_NODES);
    float highest_in_library =
        fmaxf(IR_HIGHEST_GUESSED_HEAT * (1 - doubt) * (1 - doubt), IR_ORDINARY_HEAT);
    const uint64_t *places = call_flow_rank(program, weight_of, estimator->arena);
    VECTOR_EACH(task, program->parsed.tasks) {
        uint64_t place = program_task_makes_calls(task) ? places[task->method->id] : 0;
        if (!task->method->owner->is_application && place > LAST_WARM_PLACE_OF_LIBRARY)
            task->guessed_heat = lesser(task->guessed_heat, highest_in_library);
        float lead = first_nodes / (float)places[task->method->id];
        raise_guess(task, lesser(lead * sqrtf(lead), HIGHEST_RANKED_HEAT));
        if (task->busy_programs > 0) raise_guess(task, doubt * HEAT_OF_BUSY_LIBRARY);
        task->is_tepid = !estimates_favour(task) && task->busy_programs == 0 &&
                         (place > LAST_WARM_PLACE || !task->method->owner->is_application);
    }
}

/* Heat follows the likely receivers, which follow from heat, so it is spread twice. */
void estimates_make(Program *program, bool has_profile) {
    const HostedUniverse *universe = program->universe;
    float nodes = application_nodes(program), trust = trust_in(nodes);
    program->estimates = ARENA_NEW(program->arena, struct Estimates);
    *program->estimates =
        (struct Estimates){ARENA_ARRAY(program->arena, float, universe->types.count), 1 - trust};
    Estimator estimator = {.program = program, .arena = arena_new(), .scratch = arena_new()};
    estimator.types = ARENA_ARRAY(estimator.arena, TypeUse, universe->types.count);
    estimator.methods = ARENA_ARRAY(estimator.arena, MethodUse, universe->methods.count);
    VECTOR_EACH(task, program->parsed.tasks)
        task->trips = task->method->owner->is_application ? APPLICATION_TRIPS : 0;
    find_recursions(&estimator);
    rate_types(&estimator);
    spread(&estimator);
    spread(&estimator);

    VECTOR_EACH(task, program->parsed.tasks) {
        float heat = estimator.methods[task->method->id].heat;
        task->may_be_hot = heat > IR_ORDINARY_HEAT;
        task->trips *= sqrtf(trust);
        task->guessed_heat = fmaxf(lesser(heat, IR_HIGHEST_GUESSED_HEAT * trust), IR_ORDINARY_HEAT);
    }
    if (trust < 1 && !has_profile) warm_by_rank(&estimator, nodes);
    program->oracle.guess_receivers = guess_receivers;
    arena_free(estimator.scratch);
    arena_free(estimator.arena);
}

/* Ranks a large program's methods by how likely they are to run.
 *
 * A score spreads from the application along calls. It fades at each branch, and adds up where many
 * call one method. A dispatch passes it on only to the classes that code of such a score makes.
 * Elements are taken from the highest score down, as in Dijkstra's search, until the rest are far.
 *
 * Scores are compared by coarse ranks, so that few edits change the outcome. */
#include "heat/remoteness.h"

#include "heat/call_walk.h"
#include "heat/estimates.h"
#include "ir/encoding.h"

#include <math.h>

#define HIGHEST_SCORE 64.0F
#define SCORE_OF_GUESSED_CODE (1.0F / 16)
#define FADING 0.75F      /* at each call */
#define MOST_REPEATS 2.0F /* that a loop counts for */

/* The last rank ends at a score of 1/512, below which code is far. Programs that use the JDK's XML
 * parser or its compiler spend their time in the ten ranks before that. */
enum { RANKS_PER_HALVING = 2, RANK_COUNT = 30 };

typedef enum { METHOD, DISPATCH, TYPE, ELEMENT_KIND_COUNT } ElementKind;

typedef struct {
    ElementKind kind;
    IrId id;
    float score;
    bool is_taken;
    HostedMethods waiting; /* for a type: its targets of the dispatches that are taken */
} Element;

typedef struct {
    Program *program;
    Arena *arena, *scratch;
    Element *elements[ELEMENT_KIND_COUNT]; /* by id */
    VECTOR(Element *) ranks[RANK_COUNT];   /* the highest scores first; some are there twice */
    uint32_t rank;                         /* that is being taken */
    uint64_t taken_nodes;
    bool is_remote; /* what is being taken */
} Search;

static uint32_t rank_of(float score) {
    if (score <= 0) return RANK_COUNT;
    return (uint32_t)fminf(RANKS_PER_HALVING * log2f(HIGHEST_SCORE / score), RANK_COUNT);
}

static void raise_score(Search *search, ElementKind kind, IrId id, float score) {
    Element *element = &search->elements[kind][id];
    if (element->is_taken || score <= element->score) return;
    uint32_t old_rank = rank_of(element->score);
    element->kind = kind;
    element->id = id;
    element->score = fminf(score, HIGHEST_SCORE);
    uint32_t rank = rank_of(element->score);
    if (rank < old_rank)
        VECTOR_PUSH(search->arena, search->ranks[rank > search->rank ? rank : search->rank],
                    element);
}

static void add_score(Search *search, ElementKind kind, IrId id, float score) {
    raise_score(search, kind, id, search->elements[kind][id].score + score);
}

/* ---- Taking elements ---- */

static void follow_node(Search *search, const IrNode *node, float score) {
    const HostedUniverse *universe = search->program->universe;
    if (node->op == IR_CALL) add_score(search, METHOD, node->element, score);
    if (node->op == IR_DISPATCH) add_score(search, DISPATCH, node->element, score);
    if (node->op == IR_NEW) add_score(search, TYPE, node->element, score);
    if (node->op == IR_INITIALIZE && universe->types.items[node->element]->initializer)
        raise_score(search, METHOD, universe->types.items[node->element]->initializer->id,
                    fminf(score, 1));
    VECTOR_EACH(input, node->inputs)
        if (input->op == IR_OBJECT_CONSTANT) add_score(search, TYPE, input->stamp.type, score);
}

static void take_method(Search *search, CompileTask *task, float score) {
    search->elements[METHOD][task->method->id].is_taken = true;
    task->is_remote = search->is_remote;
    task->is_far = false;
    const IrGraph *graph = ir_decode(task->graph, search->scratch, &search->program->oracle);
    IrHeats heats = ir_heats(graph, 1);
    VECTOR_EACH(block, graph->blocks) {
        float passed = score * FADING * fminf(heats.of_block[block->number], MOST_REPEATS);
        VECTOR_EACH(node, block->nodes)
            follow_node(search, node, passed);
    }
    arena_reset(search->scratch);
}

/* Objects also come from the image heap and from reflection, so every target has a small share. */
static void take_dispatch(Search *search, const HostedMethod *method, float score) {
    VECTOR_EACH(target, method->targets) {
        if (!target) continue;
        Element *type =
            &search->elements[TYPE][method->owner->instantiated_subtypes.items[target_index]->id];
        float share = fminf(score, 1) / (float)method->targets.count;
        raise_score(search, METHOD, target->id, type->is_taken ? fminf(score, type->score) : share);
        if (!type->is_taken) VECTOR_PUSH(search->arena, type->waiting, target);
    }
}

static void take(Search *search, Element *element) {
    if (element->is_taken) return;
    element->is_taken = true;
    if (element->kind == TYPE) {
        VECTOR_EACH(target, element->waiting)
            raise_score(search, METHOD, target->id, element->score);
        return;
    }
    const HostedMethod *method = search->program->universe->methods.items[element->id];
    CompileTask *task = program_parsed_task(search->program, method);
    if (element->kind == DISPATCH) {
        take_dispatch(search, method, element->score);
    } else if (task) {
        search->taken_nodes += task->node_count;
        task->is_tepid |= !task->method->owner->is_application;
        take_method(search, task, element->score);
    }
}

/* ---- Where the search starts ---- */

static bool is_likely(const HostedMethod *method) {
    return !(method->flags & AOTC_METHOD_UNLIKELY);
}

/* It reaches what calls lead to other than through a method that is kept just in case. */
static CallWalk walk_likely_calls(const Search *search) {
    const Program *program = search->program;
    CallWalk walk = call_walk_start(program, &program->parsed, search->arena, is_likely);
    VECTOR_EACH(task, program->parsed.tasks)
        if (task->reason.kind == REASON_ENTRY_POINT && is_likely(task->method))
            call_walk_reach(&walk, task);
    call_walk_spread(&walk, ALL_CALLS);
    return walk;
}

static bool is_surely_near(const CompileTask *task, const CallWalk *likely) {
    return estimates_favour(task) || task->busy_programs > 0 ||
           (task->method->owner->is_application && call_walk_of(likely, task)->is_reached);
}

static void start_search(Search *search, const CallWalk *likely) {
    const CompileRun *run = &search->program->parsed;
    VECTOR_EACH(task, run->tasks)
        task->is_remote = task->is_far = true;
    VECTOR_EACH(task, run->tasks) {
        if (is_surely_near(task, likely))
            take_method(search, task, task->busy_programs > 0 ? SCORE_OF_GUESSED_CODE : 1);
        else if (task->reason.kind == REASON_ENTRY_POINT)
            raise_score(search, METHOD, task->method->id, 1);
        else if (task->method->owner->is_application)
            raise_score(search, METHOD, task->method->id, SCORE_OF_GUESSED_CODE);
    }
}

void remoteness_follow_profile(Program *program) {
    VECTOR_EACH(task, program->parsed.tasks)
        task->is_remote = task->loop_count > 0 ? task->heat == 0 : task->heat < IR_ORDINARY_HEAT;
}

void remoteness_judge(Program *program, uint64_t near_node_limit) {
    const HostedUniverse *universe = program->universe;
    Search search = {.program = program, .arena = arena_new(), .scratch = arena_new()};
    CallWalk likely = walk_likely_calls(&search);
    uint64_t doubtful_nodes = 0;
    VECTOR_EACH(task, program->parsed.tasks)
        if (!is_surely_near(task, &likely)) doubtful_nodes += task->node_count;

    if (doubtful_nodes > near_node_limit) {
        for (ElementKind kind = 0; kind < ELEMENT_KIND_COUNT; kind++)
            search.elements[kind] =
                ARENA_ARRAY(search.arena, Element,
                            kind == TYPE ? universe->types.count : universe->methods.count);
        start_search(&search, &likely);
        for (; search.rank < RANK_COUNT; search.rank++) {
            search.is_remote = search.taken_nodes >= near_node_limit;
            VECTOR_EACH(element, search.ranks[search.rank])
                take(&search, element);
        }
    }
    arena_free(search.scratch);
    arena_free(search.arena);
}

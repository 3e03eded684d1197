/* Turns a profile's counts into heats, chances and shares. */
#include "heat/feedback.h"

#include "classes/symbols.h"
#include "heat/profile_sites.h"
#include "ir/heat.h"

#include <stdlib.h>

/* Hot code is the busiest that makes up this part of all that was counted. */
#define HOT_PART 0.995
/* A branch that ran less often proves nothing about an edge that it never took. */
enum { TRIES_THAT_RULE_OUT = 200 };

typedef struct {
    Program *program;
    const Profile *profile;
    const ProfileMethod *method;
    Map types; /* the instantiated ones, by the profile's names */
} Feedback;

static int compare_counts(const void *first, const void *second) {
    double left = *(const double *)first, right = *(const double *)second;
    return (left < right) - (left > right);
}

static double least_hot_count(const Profile *profile) {
    VECTOR(double) counts = {0};
    VECTOR_PUSH(profile->arena, counts, 1);
    VECTOR_EACH(method, profile->methods) {
        VECTOR_PUSH(profile->arena, counts, method->entries);
        VECTOR_EACH(site, method->sites)
            VECTOR_EACH(count, site->edges)
                VECTOR_PUSH(profile->arena, counts, count);
    }
    qsort(counts.items, counts.count, sizeof(double), compare_counts);
    double wanted = 0;
    VECTOR_EACH(count, counts)
        wanted += count * HOT_PART;
    uint32_t index = 0;
    while ((wanted -= counts.items[index]) > 0)
        index++;
    return counts.items[index];
}

static void set_chances(IrGraph *graph, IrBlock *block, const ProfileSite *site) {
    double tries = 0;
    VECTOR_EACH(count, site->edges)
        tries += count;
    if (tries == 0 || site->edges.count != block->successors.count) return;
    double doubt = tries < TRIES_THAT_RULE_OUT ? 1.0 / site->edges.count : 0;
    block->chances.count = 0;
    VECTOR_EACH(count, site->edges)
        VECTOR_PUSH(graph->arena, block->chances,
                    (float)((count + doubt) / (tries + doubt * site->edges.count)));
}

static int compare_receivers(const void *first, const void *second) {
    const IrReceiver *left = first, *right = second;
    if (left->share != right->share) return left->share > right->share ? -1 : 1;
    return (left->type > right->type) - (left->type < right->type);
}

static void set_receivers(const Feedback *feedback, IrNode *dispatch, const ProfileSite *site) {
    Program *program = feedback->program;
    const HostedMethod *method = program->universe->methods.items[dispatch->element];
    double calls = 0;
    VECTOR_EACH(receiver, site->receivers)
        calls += receiver->count;
    VECTOR(IrReceiver) known = {0};
    VECTOR_EACH(receiver, site->receivers) {
        const HostedType *type = map_get(&feedback->types, MAP_KEY(receiver->type, 0));
        if (type && receiver->count > 0 &&
            hosted_is_subtype(program->universe, type, method->owner))
            VECTOR_PUSH(program->arena, known,
                        (IrReceiver){type->id, (float)(receiver->count / calls)});
    }
    if (known.count == 0) return;
    qsort(known.items, known.count, sizeof(IrReceiver), compare_receivers);
    VECTOR_PUSH(program->arena, program->receivers, (IrReceivers){known.items, known.count});
    dispatch->bits = program->receivers.count;
}

static void annotate(void *context, IrGraph *graph, GraphSites sites) {
    const Feedback *feedback = context;
    VECTOR_EACH(site, sites) {
        const ProfileSite *counted = profile_site(feedback->profile, feedback->method, site.place);
        if (!counted) continue;
        if (site.place.is_dispatch)
            set_receivers(feedback, site.node, counted);
        else
            set_chances(graph, site.node->block, counted);
    }
}

static Map index_types(const HostedUniverse *universe, Profile *profile) {
    Map types = {0};
    VECTOR_EACH(type, universe->types) {
        if (!type || !type->is_instantiated) continue;
        Symbol name = symbol_intern(profile->names, symbol_of_type(profile->arena, type->source));
        map_put(profile->arena, &types, MAP_KEY(name, 0), type);
    }
    return types;
}

uint32_t feedback_apply(Program *program, Profile *profile) {
    Feedback feedback = {program, profile, NULL, index_types(program->universe, profile)};
    double hot_count = least_hot_count(profile);
    program->oracle.has_profile = true;
    uint32_t matched = 0;
    VECTOR_EACH(task, program->parsed.tasks) {
        feedback.method = profile_method(profile, task->method->symbol);
        if (!feedback.method) continue;
        task->heat = (float)(feedback.method->entries / hot_count);
        profile_sites_edit(program, task, annotate, &feedback);
        matched++;
    }
    return matched;
}

/* ---- The library's profile ---- */

/* How long a loop runs depends on its caller, so its exits are left to the guesses. */
static void annotate_biased_branches(void *context, IrGraph *graph, GraphSites sites) {
    const Feedback *feedback = context;
    ir_note_rare_paths(graph);
    IrLoops loops = ir_loops(graph, graph->arena);
    VECTOR_EACH(site, sites) {
        const ProfileSite *counted = profile_site(feedback->profile, feedback->method, site.place);
        IrBlock *block = site.node->block;
        const IrLoop *loop = loops.of_block[block->number];
        bool is_exit = false;
        VECTOR_EACH(to, block->successors)
            is_exit |= loop && !ir_loop_contains(&loops, loop, to);
        if (counted && !is_exit && block->chances.count == 0) set_chances(graph, block, counted);
    }
}

void feedback_apply_library(Program *program, Profile *profile) {
    Feedback feedback = {.program = program, .profile = profile};
    VECTOR_EACH(task, program->parsed.tasks) {
        if (task->heat > 0 || task->method->owner->is_application) continue;
        feedback.method = profile_method(profile, task->method->symbol);
        if (!feedback.method) continue;
        task->busy_programs = (uint32_t)feedback.method->entries;
        if (feedback.method->sites.count > 0)
            profile_sites_edit(program, task, annotate_biased_branches, &feedback);
    }
}

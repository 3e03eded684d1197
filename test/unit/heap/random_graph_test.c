/* Several threads mutate one random graph of objects, and compare it with a model in C memory. */
#include "runtime/heap/heap.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>

enum { THREAD_COUNT = 3, HOLD_COUNT = 16, STEPS_BETWEEN_CHECKS = 4000 };

/* Objects are numbered from 1, and carry their number. */
typedef struct {
    uint32_t type, length;
    int32_t hash;
    uint32_t last_check;
    uint32_t *links;
} Model;

/* All under the monitor of the image's first object. */
static LIST_OF(Model) models;
static uint32_t static_models[MOCK_STATIC_COUNT];
static uint32_t check_count;

static uint32_t steps_for_each;

/* An object that is held in one of the forms that optimised code leaves on a stack. */
typedef struct {
    volatile uint64_t word;
    uint32_t id;
    uint16_t form, interior;
} Hold;

enum { FORM_LOW_HALF, FORM_HIGH_HALF, FORM_ADDRESS, FORM_OFFSET, FORM_COUNT };

typedef struct {
    uint64_t random;
    Hold holds[HOLD_COUNT];
} Mutator;

static uint32_t below(Mutator *mutator, uint32_t limit) {
    mutator->random = mutator->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((mutator->random >> 32) * limit >> 32);
}

/* ---- Objects and their models ---- */

static uint32_t *id_field(Ref object) {
    if (object_header(object)->type == TYPE_NODE) return &node_of(object)->id;
    return &((ArrayHeader *)object_header(object))->unused;
}

static uint32_t id_of(Ref object) {
    return ref_is_null(object) ? 0 : *id_field(object);
}

static Model *model_of(Ref object) {
    REQUIRE(id_of(object) > 0 && id_of(object) < models.count);
    return &models.items[id_of(object)];
}

static uint32_t link_count(Ref object) {
    return ref_is_null(object) || model_of(object)->type == TYPE_BYTES ? 0
                                                                       : model_of(object)->length;
}

static Ref *links_of(Ref object) {
    return model_of(object)->type == TYPE_NODE ? node_of(object)->links : elements_of(object);
}

static void adopt(Ref object) {
    uint32_t type = object_header(object)->type;
    uint32_t length = type == TYPE_NODE ? NODE_LINK_COUNT : (uint32_t)array_length(object);
    Model model = {.type = type, .length = length};
    *id_field(object) = (uint32_t)models.count;
    if (type == TYPE_BYTES)
        memset(array_data(object), (uint8_t)models.count, length);
    else
        model.links = calloc(length + 1, sizeof *model.links);
    LIST_PUSH(&models, model);
}

static void require_zero(const uint8_t *bytes, size_t size) {
    REQUIRE(size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0));
}

/* Mostly small, sometimes most of a chunk, rarely on either side of the large size. */
static Ref allocate(Mutator *mutator) {
    if (below(mutator, 4) > 0) return mock_new_node(0);
    uint32_t rarity = below(mutator, 400);
    uint32_t size = below(mutator, rarity == 0 ? 2 * LARGE_OBJECT_SIZE : rarity < 20 ? 6000 : 100);
    bool is_bytes = below(mutator, 2);
    Ref array = aotc_allocate_array(is_bytes ? TYPE_BYTES : TYPE_REFERENCES,
                                    (int32_t)(is_bytes ? size : size / sizeof(Ref)));
    require_zero(array_data(array), is_bytes ? size : size / sizeof(Ref) * sizeof(Ref));
    return array;
}

/* ---- Holds ---- */

static void hold(Mutator *mutator, Ref object) {
    if (ref_is_null(object)) return;
    Hold *held = &mutator->holds[below(mutator, HOLD_COUNT)];
    uint32_t size = model_of(object)->length + sizeof(ArrayHeader);
    held->id = id_of(object);
    held->form = (uint16_t)below(mutator, FORM_COUNT);
    held->interior = (uint16_t)below(mutator, size);
    uint64_t offset = ref_offset(object) + held->interior;
    switch (held->form) {
    case FORM_LOW_HALF: held->word = UINT64_C(0xffffffff00000000) | object.bits; break;
    case FORM_HIGH_HALF: held->word = (uint64_t)object.bits << 32 | 1; break;
    case FORM_ADDRESS: held->word = (uintptr_t)aotc_heap_base + offset; break;
    case FORM_OFFSET: held->word = offset; break;
    }
}

static Ref held_object(const Hold *held) {
    switch (held->form) {
    case FORM_LOW_HALF: return (Ref){(uint32_t)held->word};
    case FORM_HIGH_HALF: return (Ref){(uint32_t)(held->word >> 32)};
    case FORM_ADDRESS:
        return ref_at_offset(held->word - (uintptr_t)aotc_heap_base - held->interior);
    default: return ref_at_offset(held->word - held->interior);
    }
}

/* ---- Mutation ---- */

static Ref pick(Mutator *mutator) {
    Ref object;
    switch (below(mutator, 3)) {
    case 0: object = aotc_static_references[below(mutator, MOCK_STATIC_COUNT)]; break;
    case 1: object = mock_image_object(below(mutator, MOCK_IMAGE_NODE_COUNT + 1)); break;
    default: object = held_object(&mutator->holds[below(mutator, HOLD_COUNT)]);
    }
    while (link_count(object) > 0 && below(mutator, 24) > 0) {
        Ref next = links_of(object)[below(mutator, link_count(object))];
        if (ref_is_null(next)) break;
        object = next;
    }
    return object;
}

/* Compiled code may mark the card of an instance's header in place of the slot's. */
static void store(Mutator *mutator, Ref holder, Ref value) {
    if (link_count(holder) == 0) return;
    uint32_t index = below(mutator, link_count(holder));
    model_of(holder)->links[index] = id_of(value);
    if (model_of(holder)->type == TYPE_NODE && below(mutator, 2)) {
        links_of(holder)[index] = value;
        *card_at(ref_offset(holder)) = LAYOUT_CARD_DIRTY;
    } else {
        object_store_reference(&links_of(holder)[index], value);
    }
}

static void store_static(Mutator *mutator, Ref value) {
    uint32_t index = below(mutator, MOCK_STATIC_COUNT);
    aotc_static_references[index] = value;
    static_models[index] = id_of(value);
}

static bool is_reference_array(Ref object) {
    return link_count(object) > 0 && model_of(object)->type == TYPE_REFERENCES;
}

static void copy_elements(Mutator *mutator, Ref from, Ref to) {
    if (!is_reference_array(from)) return;
    if (!is_reference_array(to)) to = from;
    uint32_t most = link_count(from) < link_count(to) ? link_count(from) : link_count(to);
    uint32_t count = below(mutator, most + 1);
    uint32_t source = below(mutator, link_count(from) - count + 1);
    uint32_t target = below(mutator, link_count(to) - count + 1);
    aotc_copy_elements(from, (int32_t)source, to, (int32_t)target, (int32_t)count);
    memmove(model_of(to)->links + target, model_of(from)->links + source, count * sizeof(uint32_t));
}

static Ref clone_of(Ref object) {
    if (ref_is_null(object)) return object;
    Ref copy = aotc_clone(object);
    adopt(copy);
    if (link_count(copy) > 0)
        memcpy(model_of(copy)->links, model_of(object)->links, link_count(copy) * sizeof(uint32_t));
    return copy;
}

static void take_hash(Ref object) {
    if (!ref_is_null(object) && model_of(object)->hash == 0)
        model_of(object)->hash = aotc_identity_hash_of(object);
}

static void mutate(Mutator *mutator, Ref fresh) {
    adopt(fresh);
    Ref first = pick(mutator), second = pick(mutator);
    switch (below(mutator, 16)) {
    case 0: store(mutator, first, second); break;
    case 1: store_static(mutator, below(mutator, 2) ? fresh : first); break;
    case 2: hold(mutator, below(mutator, 2) ? fresh : first); break;
    case 3: copy_elements(mutator, first, second); break;
    case 4: store(mutator, first, clone_of(second)); break;
    case 5: take_hash(first); break;
    default: store(mutator, fresh, second); store(mutator, first, fresh);
    }
}

/* ---- Checking ---- */

typedef LIST_OF(Ref) RefList;

static void expect(RefList *work, Ref object, uint32_t id) {
    REQUIRE(id_of(object) == id);
    if (id == 0 || models.items[id].last_check == check_count) return;
    models.items[id].last_check = check_count;
    LIST_PUSH(work, object);
}

static void check_object(RefList *work, Ref object) {
    const Model *model = model_of(object);
    REQUIRE(object_header(object)->type == model->type);
    REQUIRE(model->type == TYPE_NODE || (uint32_t)array_length(object) == model->length);
    REQUIRE(model->hash == 0 || aotc_identity_hash_of(object) == model->hash);
    for (uint32_t i = 0; model->type == TYPE_BYTES && i < model->length; i++)
        REQUIRE(((uint8_t *)array_data(object))[i] == (uint8_t)id_of(object));
    for (uint32_t i = 0, count = link_count(object); i < count; i++)
        expect(work, links_of(object)[i], model->links[i]);
}

/* Reaches no safepoint, so it may keep Refs in C memory. */
static void check_graph(const Mutator *mutator) {
    RefList work = {0};
    check_count++;
    for (size_t i = 0; i < MOCK_STATIC_COUNT; i++)
        expect(&work, aotc_static_references[i], static_models[i]);
    for (uint32_t i = 0; i <= MOCK_IMAGE_NODE_COUNT; i++)
        expect(&work, mock_image_object(i), i + 1);
    for (size_t i = 0; i < HOLD_COUNT; i++)
        expect(&work, held_object(&mutator->holds[i]), mutator->holds[i].id);
    while (work.count > 0)
        check_object(&work, LIST_POP(&work));
    free(work.items);
}

/* ---- The tests ---- */

static void run_mutator(uint32_t seed) {
    Mutator mutator = {.random = seed};
    for (uint32_t step = 1; step <= steps_for_each; step++) {
        mock_churn(below(&mutator, 8) * sizeof(Node));
        Ref fresh = allocate(&mutator);
        aotc_monitor_enter(mock_image_object(0));
        mutate(&mutator, fresh);
        if (step % STEPS_BETWEEN_CHECKS == 0) check_graph(&mutator);
        aotc_monitor_exit(mock_image_object(0));
        if (below(&mutator, 20000) == 0) aotc_collect();
        if (aotc_thread.poll_requested) aotc_poll();
    }
}

/* AOTC_TEST_SEED picks other graphs. */
static void run_mutators(uint32_t steps) {
    const char *chosen = getenv("AOTC_TEST_SEED");
    uint32_t seed = chosen ? (uint32_t)strtoul(chosen, NULL, 10) : 1;
    steps_for_each = steps;
    LIST_PUSH(&models, (Model){0});
    for (size_t i = 0; i <= MOCK_IMAGE_NODE_COUNT; i++)
        adopt(mock_image_object(i));

    Ref tasks[THREAD_COUNT];
    for (uint32_t i = 0; i < THREAD_COUNT; i++)
        tasks[i] = mock_start(run_mutator, seed * THREAD_COUNT + i, 0, NULL);
    for (size_t i = 0; i < THREAD_COUNT; i++)
        mock_join(tasks[i]);
    REQUIRE(heap.full_collections > 0 && heap.young_collections > heap.full_collections);
}

MOCK_TEST(the_graph_matches_its_model, "-Xgc:verify") {
    run_mutators(10 * STEPS_BETWEEN_CHECKS);
}

MOCK_TEST(the_graph_matches_its_model_under_stress, "-Xgc:stress") {
    run_mutators(5 * STEPS_BETWEEN_CHECKS);
}

MOCK_TEST(the_heap_stays_sound_under_stress, "-Xgc:stress -Xgc:verify") {
    run_mutators(STEPS_BETWEEN_CHECKS);
}

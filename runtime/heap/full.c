/* Marks the old generation, and slides it down around the objects that stacks pin.
 *
 * Marking sets a bit in `heap.live` for every word of a live object. `heap.destinations` then says
 * where the first live word of each card goes, and an object's new place is that plus the live
 * words before it in its card. So there are no forwarding pointers, one pass both updates and
 * moves, order is kept, and no second space is needed. A pin holds all that starts in its card. */
#include "runtime/heap/full.h"

#include "runtime/heap/cards.h"
#include "runtime/heap/crew.h"
#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/mark.h"
#include "runtime/heap/roots.h"
#include "runtime/heap/work.h"
#include "runtime/options.h"
#include "runtime/threads/futex.h"
#include "runtime/threads/spinning.h"

#include <stdatomic.h>

enum {
    /* No Ref into the old space is this small. */
    DESTINATION_STAYS = 1,

    /* A stripe is still in the cache when its turn to move comes. */
    STRIPE_CARDS = 128,
    CARDS_AHEAD = 4,
    SMALLEST_FOR_CREW = 4 << 20,
    /* On a busy machine every turn would wait for the scheduler, so then the helpers give up. */
    SLEEP_LIMIT = 16,
};

/* ---- Roots ---- */

typedef struct {
    Range card;
    SlotVisitor *visit;
    void *context;
} CardFilter;

static void visit_if_in_card(Ref *slot, void *context) {
    const CardFilter *filter = context;
    size_t offset = slot_offset(slot);
    if (offset >= filter->card.begin && offset < filter->card.end)
        filter->visit(slot, filter->context);
}

/* Each slot just once. The young collection has left the image's marks on the slots' own cards. */
static void visit_roots(SlotVisitor *visit, void *context) {
    roots_visit_precise(visit, context);
    size_t end = cards_below(heap.image_size);
    for (size_t card = 0; (card = cards_next(card, end, UINT8_MAX)) < end; card++)
        cards_visit_image(card, visit_if_in_card, &(CardFilter){card_range(card), visit, context});
}

/* ---- Marking ---- */

static void mark_slot(Ref *slot, void *unused) {
    (void)unused;
    mark_root(*slot);
}

static void pin(Ref object, void *unused) {
    (void)unused;
    size_t offset = ref_offset(object);
    if (!large_holds(offset)) heap.destinations[card_of(offset)] = DESTINATION_STAYS;
    mark_root(object);
}

/* ---- Planning ---- */

/* Returns the place below which nothing moves. */
static size_t plan(size_t top) {
    size_t next = heap.old.begin, first_move = top;
    for (size_t card = card_of(heap.old.begin); card < cards_below(top); card++) {
        if (heap.destinations[card] == DESTINATION_STAYS) {
            next = card_begin(card + 1);
            continue;
        }
        heap.destinations[card] = ref_at_offset(next).bits;
        next += (size_t)__builtin_popcountll(heap.live[card]) * WORD_SIZE;
        if (next < card_begin(card + 1)) first_move = MIN(first_move, card_begin(card));
    }
    return first_move;
}

/* Of an object in the old space. */
HEAP_INLINE size_t destination_of(size_t offset) {
    uint32_t first = heap.destinations[card_of(offset)];
    if (first == DESTINATION_STAYS) return offset;
    uint64_t before = heap.live[card_of(offset)] & bitmap_bits_before(offset);
    return ref_offset((Ref){first + (uint32_t)__builtin_popcountll(before)});
}

/* ---- Updating ---- */

typedef struct {
    Range moving;
    size_t distance; /* that the holder of the slots is about to move down */
} Update;

HEAP_INLINE void update(Ref *slot, void *context) {
    const Update *update = context;
    size_t offset = ref_offset(*slot);
    if (range_holds(update->moving, offset)) *slot = ref_at_offset(destination_of(offset));
}

HEAP_INLINE void update_in_old(Ref *slot, void *context) {
    size_t place = slot_offset(slot) - ((const Update *)context)->distance;
    if (heap_is_in_young_space(ref_offset(*slot)))
        __atomic_store_n(card_at(place), CARD_DIRTY, __ATOMIC_RELAXED);
    update(slot, context);
}

static void update_outside_old(Range moving) {
    Update context = {moving, 0};
    visit_roots(update, &context);
    late_types_visit(update, &context);
    for (size_t i = 0; i < heap.pinned.count; i++)
        object_visit(ref_at_offset(heap.pinned.items[i].begin), update, &context);
    for (size_t i = 0; i < heap.large.objects.count; i++)
        object_visit(large_ref(&heap.large.objects.items[i]), update, &context);
}

/* ---- Sliding ---- */

typedef struct {
    Ref from, to;
    uint32_t size;
} Move;

/* The live objects that start in some cards. Neighbours that stay together make one move. */
typedef struct {
    size_t first_card, end_card;
    Move moves[STRIPE_CARDS * CARD_SIZE / WORD_SIZE / 2 + STRIPE_CARDS];
    size_t move_count;
} Stripe;

typedef struct {
    Range moving;
    _Alignas(CACHE_LINE_SIZE) _Atomic uint32_t next_stripe;
    _Alignas(CACHE_LINE_SIZE) _Atomic uint32_t turn, sleepers, sleeps;
} Slide;

HEAP_INLINE void add_move(Stripe *stripe, size_t from, size_t to, size_t size) {
    Move *last = &stripe->moves[MAX(stripe->move_count, 1) - 1];
    if (stripe->move_count > 0 && ref_offset(last->from) + last->size == from &&
        ref_offset(last->to) + last->size == to)
        last->size += (uint32_t)size;
    else
        stripe->moves[stripe->move_count++] =
            (Move){ref_at_offset(from), ref_at_offset(to), (uint32_t)size};
}

static void update_stripe(Stripe *stripe, Range moving) {
    stripe->move_count = 0;
    for (size_t card = stripe->first_card; card < stripe->end_card; card++) {
        cards_prefetch(card + CARDS_AHEAD, heap.live[card + CARDS_AHEAD] != 0);
        for (uint64_t bits = heap.starts[card] & heap.live[card]; bits; bits &= bits - 1) {
            size_t from = bitmap_first(card, bits), to = destination_of(from);
            object_visit(ref_at_offset(from), update_in_old, &(Update){moving, from - to});
            add_move(stripe, from, to, object_size(ref_at_offset(from)));
        }
    }
}

static void move_stripe(const Stripe *stripe) {
    for (size_t card = stripe->first_card; card < stripe->end_card; card++) {
        uint64_t bits = heap.starts[card] & heap.live[card];
        for (heap.starts[card] = 0; bits; bits &= bits - 1)
            bitmap_set(heap.starts, destination_of(bitmap_first(card, bits)));
    }
    for (const Move *move = stripe->moves; move < stripe->moves + stripe->move_count; move++) {
        if (move->to.bits != move->from.bits)
            memmove(object_header(move->to), object_header(move->from), move->size);
        space_keep(&heap.old, (Range){ref_offset(move->to), ref_offset(move->to) + move->size});
    }
}

static void await_turn(Slide *slide, uint32_t number) {
    if (SPIN_UNTIL(slide->turn == number, SPINNING_WORTH_A_SLEEP)) return;
    slide->sleeps++;
    slide->sleepers++;
    for (uint32_t turn; (turn = slide->turn) != number;)
        futex_wait(&slide->turn, turn, NULL);
    slide->sleepers--;
}

/* Workers update stripes side by side. They move them in turn, as each overwrites earlier ones. */
static void slide_stripes(unsigned worker, void *context) {
    Slide *slide = context;
    if (worker == CREW_LEADER) update_outside_old(slide->moving);
    for (Stripe stripe; worker == CREW_LEADER || slide->sleeps < SLEEP_LIMIT;) {
        uint32_t number = slide->next_stripe++;
        stripe.first_card = card_of(heap.old.begin) + (size_t)number * STRIPE_CARDS;
        stripe.end_card = MIN(stripe.first_card + STRIPE_CARDS, cards_below(slide->moving.end));
        if (stripe.first_card >= stripe.end_card) return;
        update_stripe(&stripe, slide->moving);
        await_turn(slide, number);
        move_stripe(&stripe);
        slide->turn++;
        if (slide->sleepers > 0) futex_wake(&slide->turn);
    }
}

static void clear_table(void *table, size_t entry_size, size_t top) {
    size_t first = card_of(heap.old.begin);
    memory_clear_table((uint8_t *)table + first * entry_size,
                       (cards_below(top) - first) * entry_size);
}

void full_collect(bool clears_soft) {
    size_t top = heap.old.top;
    roots_pin_old(pin, NULL);
    visit_roots(mark_slot, NULL);
    mark_finish(clears_soft);
    large_sweep(true);

    Slide slide = {.moving = {plan(top), top}};
    bool is_long = heap.old.used >= SMALLEST_FOR_CREW || runtime_options.stress;
    clear_table(card_table(), sizeof *card_table(), top);
    space_empty(&heap.old);
    if (is_long)
        crew_run(slide_stripes, &slide);
    else
        slide_stripes(CREW_LEADER, &slide);

    clear_table(heap.live, sizeof *heap.live, top);
    clear_table(heap.destinations, sizeof *heap.destinations, top);
    if (runtime_options.stress) space_poison(&heap.old, (Range){heap.old.begin, top});
    work_release();
}

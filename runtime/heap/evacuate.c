/* Copies young objects, depth first. One that has been copied has type 0, and its new Ref for a
 * status. A work item is the place of a slot, and visiting one twice does no harm.
 *
 * The leader starts alone, without atomic instructions, and calls the crew once the collection has
 * turned out to be long. Workers then race for an object with a compare-and-swap of its header.
 * The losers need only its new Ref and never read the copy, so nothing has to be ordered. */
#include "runtime/heap/evacuate.h"

#include "runtime/fatal.h"
#include "runtime/heap/cards.h"
#include "runtime/heap/large.h"
#include "runtime/heap/references.h"
#include "runtime/heap/work.h"
#include "runtime/status.h"

#include <stdatomic.h>

enum {
    /* Objects are copied in blocks of this size, so a copy may spill into the room beyond it. */
    BLOCK_SIZE = 32,
    /* A worker takes this much of a space at a time. */
    ROOM_SIZE = 32 << 10,
    ROOM_LEAST_OBJECTS = 4,
    /* The ends of rooms are lost, so several can be in use only when the old space can spare twice
     * what is young, and this. */
    SLACK = 2 * CREW_SIZE_LIMIT * ROOM_LEAST_OBJECTS * LARGE_OBJECT_SIZE,

    /* How many cards a worker takes for a step, at least. */
    CARDS_IN_STEP = 16,

    /* A few locked objects may each be some thread's own, and are best left apart. */
    LOCKED_LEFT_APART = 256,
};

/* Where a worker copies to. */
typedef struct {
    _Alignas(CACHE_LINE_SIZE) Range survivor, old, locked;
    Range aging; /* the objects that go to the survivor space: eden, until that is full */
    size_t locked_count;
} Rooms;

static struct {
    Range condemned;
    size_t survivor_size;
    bool has_slack, is_parallel;
    LIST_OF(DirtyCards) cards;
    Rooms rooms[CREW_SIZE_LIMIT];
    _Alignas(CACHE_LINE_SIZE) _Atomic size_t next_cards;
    pthread_mutex_t lock; /* of the spaces */
} evacuation = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* ---- Rooms ---- */

static Space *to_space(void) {
    return &heap.survivors[heap.to_space];
}

static void clear(Range range) {
    memset(aotc_heap_base + range.begin, 0, range_size(range));
}

/* What cannot go back to the space stays in it, as zero words. */
static void retire(Space *space, Range *room) {
    if (!space_give_back(space, *room)) clear(*room);
    *room = (Range){0, 0};
}

static void retire_all(Rooms *rooms) {
    retire(to_space(), &rooms->survivor);
    retire(&heap.old, &rooms->locked);
    retire(&heap.old, &rooms->old);
}

/* Among several workers a room is whole cards, so that no two share a word of `heap.starts`, and
 * none copies into a card that another is scanning. */
static Range trim_to_cards(Space *space, Range room) {
    Range cards = {roundup(room.begin, CARD_SIZE), room.end - room.end % CARD_SIZE};
    clear((Range){room.begin, cards.begin});
    retire(space, &(Range){cards.end, room.end});
    return cards;
}

static bool refill(Space *space, size_t space_limit, Range *room, size_t size) {
    size_t needed = size + BLOCK_SIZE + (evacuation.is_parallel ? 2 * CARD_SIZE : 0);
    size_t wanted = MAX(ROOM_SIZE, ROOM_LEAST_OBJECTS * size);
    pthread_mutex_lock(&evacuation.lock);
    retire(space, room);
    if (space->used + needed <= space_limit)
        *room = space_take(space, needed, MIN(wanted, space_limit - space->used));
    if (evacuation.is_parallel && range_size(*room) > 0) *room = trim_to_cards(space, *room);
    pthread_mutex_unlock(&evacuation.lock);
    return range_size(*room) > 0;
}

HEAP_INLINE bool fits(const Range *room, size_t size) {
    return range_size(*room) >= size + BLOCK_SIZE;
}

/* An object that threads lock is one that they write, and each write takes its cache line from the
 * other processors. So where there are many, they go together, away from what is only read. */
__attribute__((noinline)) static Range *find_room(Rooms *rooms, Range *room, size_t size,
                                                  uint32_t status) {
    if ((status & STATUS_WAS_LOCKED) && evacuation.has_slack &&
        ++rooms->locked_count > LOCKED_LEFT_APART)
        room = &rooms->locked;
    if (room == &rooms->survivor) {
        if (fits(room, size) || refill(to_space(), evacuation.survivor_size, room, size))
            return room;
        rooms->aging = (Range){0, 0};
        room = &rooms->old;
    }
    if (!fits(room, size) && !refill(&heap.old, SIZE_MAX, room, size))
        fatal_fault("the old space has no room for a promoted object");
    return room;
}

/* ---- Scanning ---- */

HEAP_INLINE void push_slot(Ref *slot, void *stack) {
    size_t offset = ref_offset(*slot);
    bool may_be_young = (int)heap_is_in_young_space(offset) | large_holds(offset);
    work_push_if(stack, slot_offset(slot), may_be_young);
}

static void trace_slot(Ref *slot, void *stack) {
    work_reserve(stack, 1);
    push_slot(slot, stack);
}

__attribute__((noinline)) static void discover(WorkStack *stack, Ref reference) {
    references_discover(reference, &(Tracer){.trace = trace_slot, .context = stack});
}

HEAP_INLINE void scan(WorkStack *stack, Ref object, uint32_t type) {
    if (references_include(type))
        WORK_CALL(discover, stack, object);
    else
        work_scan(stack, object, &aotc_types[type], RANGE_OF_ALL, push_slot);
}

__attribute__((noinline)) static void keep(WorkStack *stack, Ref object) {
    ObjectHeader *header = object_header(object);
    if (!(__atomic_fetch_or(&header->status, STATUS_KEPT, __ATOMIC_RELAXED) & STATUS_KEPT))
        scan(stack, object, header->type);
}

HEAP_INLINE void scan_in_cards(Ref object, Range window, void *stack) {
    work_scan(stack, object, object_type(object), window, push_slot);
}

static bool scan_some_cards(WorkStack *home) {
    size_t first = evacuation.next_cards, end;
    do {
        end = first;
        for (size_t count = 0; count < CARDS_IN_STEP && end < evacuation.cards.count; end++)
            count += evacuation.cards.items[end].count;
        if (end == first) return false;
    } while (!atomic_compare_exchange_weak(&evacuation.next_cards, &first, end));

    const DirtyCards *all = evacuation.cards.items;
    for (size_t i = first; i < end; i++) {
        __builtin_prefetch(object_header(all[i].first));
        __builtin_prefetch(&heap.starts[all[i].card]);
        cards_prefetch(all[i].card, true);
    }
    WorkStack stack = *home;
    for (size_t i = first; i < end; i++)
        cards_visit_objects(all[i].first, all[i].card, all[i].count, scan_in_cards, &stack);
    *home = stack;
    return true;
}

/* ---- Copying ---- */

typedef union {
    ObjectHeader fields;
    uint64_t word;
} Header;

/* False when another worker has been first, and then `seen` is what that left. */
HEAP_INLINE bool forward(Ref object, Header *seen, Ref copy, bool is_parallel) {
    uint64_t *word = object_field(object, 0), forwarded = (Header){.fields = {0, copy.bits}}.word;
    if (is_parallel)
        return __atomic_compare_exchange_n(word, &seen->word, forwarded, false, __ATOMIC_RELAXED,
                                           __ATOMIC_RELAXED);
    *word = forwarded;
    return true;
}

HEAP_INLINE void copy_blocks(uint8_t *to, const uint8_t *from, size_t size) {
    memcpy(to, from, BLOCK_SIZE);
    if (size <= BLOCK_SIZE) return;
    memcpy(to + BLOCK_SIZE, from + BLOCK_SIZE, BLOCK_SIZE);
    if (size > 2 * BLOCK_SIZE)
        memcpy(to + 2 * BLOCK_SIZE, from + 2 * BLOCK_SIZE, size - 2 * BLOCK_SIZE);
}

HEAP_INLINE Ref evacuate(WorkStack *stack, Rooms *rooms, Ref object, bool is_parallel) {
    Header header = {.word = __atomic_load_n((uint64_t *)object_header(object), __ATOMIC_RELAXED)};
    uint32_t type = header.fields.type, status = header.fields.status;
    if (type == 0) return (Ref){status};
    if (status & STATUS_KEPT) return object;

    size_t size = object_size_as(object, &aotc_types[type]);
    Range *room = range_holds(rooms->aging, ref_offset(object)) ? &rooms->survivor : &rooms->old;
    if (__builtin_expect(!fits(room, size) || (status & STATUS_WAS_LOCKED), 0))
        room = find_room(rooms, room, size, status);
    size_t place = room->begin;
    Ref copy = ref_at_offset(place);
    uint8_t *to = aotc_heap_base + place;
    __builtin_prefetch(to + 4 * CACHE_LINE_SIZE, 1);
    copy_blocks(to, object_field(object, 0), size);
    if (!forward(object, &header, copy, is_parallel)) return (Ref){header.fields.status};
    room->begin = place + size;
    bitmap_set(heap.starts, place);
    scan(stack, copy, type);
    return copy;
}

/* Returns whether the slot refers to a young object afterwards. */
HEAP_INLINE bool update(WorkStack *stack, Rooms *rooms, Ref *slot, bool is_parallel) {
    Ref object = {__atomic_load_n(&slot->bits, __ATOMIC_RELAXED)};
    if (__builtin_expect(range_holds(evacuation.condemned, ref_offset(object)), 1)) {
        object = evacuate(stack, rooms, object, is_parallel);
        __atomic_store_n(&slot->bits, object.bits, __ATOMIC_RELAXED);
    } else if (large_holds(ref_offset(object))) {
        uint32_t status = __atomic_load_n(&object_header(object)->status, __ATOMIC_RELAXED);
        if ((status & STATUS_YOUNG_LARGE) && !(status & STATUS_KEPT))
            WORK_CALL(keep, stack, object);
        return status & STATUS_YOUNG_LARGE;
    }
    return heap_is_in_young_space(ref_offset(object));
}

HEAP_INLINE void fetch_target(WorkItem slot) {
    object_prefetch(ref_offset(*(const Ref *)(aotc_heap_base + slot)));
}

HEAP_INLINE bool step(unsigned worker, bool is_parallel) {
    WorkStack *home = work_stack(worker);
    if (home->top == home->bottom && !scan_some_cards(home)) return false;
    WorkStack stack = *home;
    Rooms *rooms = &evacuation.rooms[worker];
    WorkQueue queue = {.items = (WorkItem[WORK_QUEUE_SIZE]){0}};
    for (WorkItem item; work_next(&stack, &queue, &item, push_slot, fetch_target);) {
        if (update(&stack, rooms, (Ref *)(aotc_heap_base + item), is_parallel) &
            (int)!heap_is_in_young_space(item))
            __atomic_store_n(card_at(item), CARD_DIRTY, __ATOMIC_RELAXED);
    }
    *home = stack;
    return true;
}

static bool step_alone(unsigned worker) {
    return step(worker, false);
}

static bool step_in_crew(unsigned worker) {
    return step(worker, true);
}

/* ---- The leader ---- */

static void drain(void *unused) {
    (void)unused;
    if (!work_alone(step_alone, evacuation.has_slack)) return;
    retire_all(&evacuation.rooms[CREW_LEADER]);
    evacuation.is_parallel = true;
    work_share(step_in_crew);
    for (unsigned worker = 0; worker < crew_size(); worker++)
        retire_all(&evacuation.rooms[worker]);
    evacuation.is_parallel = false;
}

static bool is_reached(Ref object, void *unused) {
    (void)unused;
    const ObjectHeader *header = object_header(object);
    if (range_holds(evacuation.condemned, ref_offset(object)))
        return header->type == 0 || (header->status & STATUS_KEPT);
    return !(header->status & STATUS_YOUNG_LARGE) || (header->status & STATUS_KEPT);
}

void evacuate_begin(Range condemned, size_t survivor_size) {
    evacuation.condemned = condemned;
    evacuation.survivor_size = survivor_size - survivor_size % WORD_SIZE;
    evacuation.has_slack = heap.old.end - heap.old.top > 2 * heap_young_used() + SLACK;
    evacuation.cards.count = evacuation.next_cards = 0;
    Range aging = {heap.eden.begin, survivor_size > 0 ? heap.eden.end : heap.eden.begin};
    for (unsigned worker = 0; worker < CREW_SIZE_LIMIT; worker++)
        evacuation.rooms[worker] = (Rooms){.aging = aging};
}

void evacuate_keep(Ref object) {
    keep(work_stack(CREW_LEADER), object);
}

void evacuate_add_cards(DirtyCards cards) {
    LIST_PUSH(&evacuation.cards, cards);
}

bool evacuate_root(Ref *slot) {
    return update(work_stack(CREW_LEADER), &evacuation.rooms[CREW_LEADER], slot, false);
}

void evacuate_finish(void) {
    drain(NULL);
    references_process(&(Tracer){trace_slot, drain, is_reached, work_stack(CREW_LEADER), false});
    retire_all(&evacuation.rooms[CREW_LEADER]);
}

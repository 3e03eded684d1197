/* Mapped files, and the faults in them.
 *
 * An access past the end of a file that has been cut short raises SIGBUS, at an instruction from
 * which nothing can be thrown. So the handler sets the page aside and puts zeros in its place, and
 * the access goes on. The thread throws InternalError a little later, as it does on HotSpot: see
 * aotc.jdk.MappingFaults. By then the page is back. */
#include "runtime/natives/posix.h"
#include "runtime/signals.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/param.h>

/* One instruction may touch two pages of each of two operands. */
enum { PAGES_SET_ASIDE = 4 };

typedef struct {
    void *place, *hideout;
} Page;

/* Under the lock, which a signal handler may take, since no access to a file is made under it. */
static struct {
    atomic_flag lock;
    uintptr_t lowest, highest; /* of all that was ever mapped */
    size_t page_size;
    Page aside[PAGES_SET_ASIDE];
    unsigned fault_count;
} mappings = {ATOMIC_FLAG_INIT, .lowest = UINTPTR_MAX};

static _Thread_local volatile bool has_fault;

static void lock(void) {
    while (atomic_flag_test_and_set(&mappings.lock)) {
    }
}

static void unlock(void) {
    atomic_flag_clear(&mappings.lock);
}

/* ---- Faults ---- */

static void *map_zeros(void *place, int flags) {
    return mmap(place, mappings.page_size, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
}

static void *move_page(void *from, void *to) {
    size_t size = mappings.page_size;
    return mremap(from, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, to);
}

static void put_back(Page *page) {
    if (page->place) move_page(page->hideout, page->place);
    page->place = NULL;
}

static void put_all_back(void) {
    lock();
    for (size_t i = 0; i < PAGES_SET_ASIDE; i++)
        put_back(&mappings.aside[i]);
    unlock();
}

/* A shared page can be mapped twice, which leaves no gap for another thread to fall into. */
static bool set_aside(void *place) {
    for (size_t i = 0; i < PAGES_SET_ASIDE; i++)
        if (mappings.aside[i].place == place) return true;
    Page *page = &mappings.aside[mappings.fault_count++ % PAGES_SET_ASIDE];
    put_back(page);
    void *hideout = mremap(place, 0, mappings.page_size, MREMAP_MAYMOVE);
    if (hideout == MAP_FAILED) hideout = move_page(place, map_zeros(NULL, 0));
    if (hideout == MAP_FAILED) return false;
    *page = (Page){place, hideout};
    return map_zeros(place, MAP_FIXED) != MAP_FAILED;
}

static bool excuse(const siginfo_t *fault) {
    int saved_errno = errno;
    uintptr_t address = (uintptr_t)fault->si_addr;
    lock();
    has_fault = fault->si_code == BUS_ADRERR && address >= mappings.lowest &&
                address < mappings.highest &&
                set_aside((void *)(address - address % mappings.page_size));
    unlock();
    errno = saved_errno;
    return has_fault;
}

int32_t aotc_posix_take_mapping_fault(void) {
    if (!has_fault) return false;
    has_fault = false;
    put_all_back();
    return true;
}

/* ---- System calls ---- */

static void watch(uintptr_t address, size_t size) {
    lock();
    if (!mappings.page_size) {
        mappings.page_size = (size_t)sysconf(_SC_PAGESIZE);
        signals_watch_bus_errors(excuse);
    }
    mappings.lowest = MIN(mappings.lowest, address);
    mappings.highest = MAX(mappings.highest, address + size);
    unlock();
}

int64_t aotc_posix_map(int32_t descriptor, int64_t position, int64_t size, int32_t is_writable,
                       int32_t is_shared) {
    int protection = is_writable ? PROT_READ | PROT_WRITE : PROT_READ;
    int flags = is_shared ? MAP_SHARED : MAP_PRIVATE;
    int64_t address =
        POSIX_INTERRUPTIBLE(mmap(NULL, (size_t)size, protection, flags, descriptor, position));
    if (address > 0) watch((uintptr_t)address, (size_t)size);
    return address;
}

int32_t aotc_posix_unmap(void *address, int64_t size) {
    put_all_back();
    return (int32_t)POSIX_CALL(munmap(address, (size_t)size));
}

int32_t aotc_posix_sync_mapping(void *address, int64_t size) {
    return (int32_t)POSIX_CALL(msync(address, (size_t)size, MS_SYNC));
}

int32_t aotc_posix_advise(void *address, int64_t size, int32_t is_needed) {
    int advice = is_needed ? MADV_WILLNEED : MADV_DONTNEED;
    return (int32_t)POSIX_CALL(madvise(address, (size_t)size, advice));
}

int32_t aotc_posix_resident_pages(void *address, int64_t size, Ref pages) {
    return (int32_t)POSIX_CALL(mincore(address, (size_t)size, array_data(pages)), pages);
}

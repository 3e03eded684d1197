/* The downcalls and upcalls of java.lang.foreign. */
#include "targets/foreign.h"
#include "runtime/object.h"
#include "runtime/threads/attachment.h"
#include "runtime/threads/safepoint.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

__asm__(FOREIGN_FUNCTION("foreign_call", FOREIGN_CALL));
__asm__(FOREIGN_FUNCTION("foreign_thunk", FOREIGN_THUNK));
__asm__(FOREIGN_FUNCTION("foreign_entry", FOREIGN_ENTRY(FOREIGN_RECEIVE)));

/* It never throws. An open image on a JDK without foreign calls has this file, but not that. */
void aotc_java_upcall(int32_t number, int64_t frame) __attribute__((weak));

void aotc_foreign_expect_downcalls(void) {
    safepoint_expect_foreign_calls();
}

/* The object stays there while a stack refers to it. */
int64_t aotc_foreign_address_of(Ref object) {
    return (intptr_t)aotc_heap_base + ((intptr_t)object.bits << LAYOUT_WORD_SHIFT);
}

/* A bridge, like those of core/llvm/bridges.c. Returns errno. */
int32_t aotc_foreign_downcall(int64_t function, Ref frame) {
    __builtin_unwind_init();
    ForeignFrame *words = array_data(frame);
    ForeignCall call;
    safepoint_enter_foreign(&call, __builtin_frame_address(0));
    foreign_call(words, function);
    int error = errno;
    safepoint_leave_foreign(&call);
    return error;
}

void foreign_receive(ForeignFrame *frame, uint64_t number) {
    bool has_crossed = aotc_foreign_arrive(__builtin_frame_address(0));
    aotc_java_upcall((int32_t)number, (intptr_t)frame);
    if (has_crossed) aotc_foreign_depart();
}

/* Makes a block of thunks, numbered from `first`, and gives its address or 0. It is never freed.
 * The code is never writable while it is executable. */
int64_t aotc_foreign_new_thunks(int32_t first) {
    enum { SIZE = FOREIGN_THUNK_DISTANCE, THUNK_SIZE = sizeof(ForeignThunkData) };
    if (!attachment_prepare()) return 0;
    char *code =
        mmap(NULL, 2 * (size_t)SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (code == MAP_FAILED) return 0;
    ForeignThunkData *data = (ForeignThunkData *)(code + SIZE);
    for (size_t i = 0; i < SIZE / THUNK_SIZE; i++) {
        memcpy(code + i * THUNK_SIZE, foreign_thunk, THUNK_SIZE);
        data[i] = (ForeignThunkData){foreign_entry, (uint64_t)first + i};
    }
    __builtin___clear_cache(code, code + SIZE);
    if (mprotect(code, SIZE, PROT_READ | PROT_EXEC) == 0 && mprotect(data, SIZE, PROT_READ) == 0)
        return (intptr_t)code;
    munmap(code, 2 * (size_t)SIZE);
    return 0;
}

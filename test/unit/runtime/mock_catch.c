/* Catches Java exceptions in C. With -fexceptions a cleanup is a landing pad like those of compiled
 * code, and this file hands it to the runtime's personality routine. */
#include "test/unit/runtime/mock_image.h"

#include <setjmp.h>

/* Jumps out, because the pad would go on to resume the unwinding. */
static void land(jmp_buf **target) {
    if (!ref_is_null(aotc_thread.exception)) longjmp(**target, 1);
}

__attribute__((noinline)) static void invoke(void (*body)(void), jmp_buf *target) {
    __attribute__((cleanup(land), unused)) jmp_buf *pad = target;
    __asm__(".cfi_personality 0x1b, aotc_personality"); /* as a distance, in 4 bytes */
    body();
}

Ref mock_catch(void (*body)(void)) {
    jmp_buf target;
    if (setjmp(target) == 0) invoke(body, &target);
    Ref exception = aotc_thread.exception;
    aotc_thread.exception = REF_NULL;
    return exception;
}

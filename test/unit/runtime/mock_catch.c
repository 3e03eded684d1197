/* Catches Java exceptions in C. With -fexceptions a cleanup is a landing pad like those of compiled
 * code, and this file hands it to the runtime's personality routine. */
#include "test/unit/runtime/mock_image.h"

#include <setjmp.h>
#include <unwind.h>

typedef _Unwind_Reason_Code Personality(int version, _Unwind_Action actions,
                                        _Unwind_Exception_Class exception_class,
                                        struct _Unwind_Exception *exception,
                                        struct _Unwind_Context *frame);

Personality aotc_personality;

_Unwind_Reason_Code __gcc_personality_v0(int version, _Unwind_Action actions,
                                         _Unwind_Exception_Class exception_class,
                                         struct _Unwind_Exception *exception,
                                         struct _Unwind_Context *frame) {
    return aotc_personality(version, actions, exception_class, exception, frame);
}

/* Jumps out, because the pad would go on to resume the unwinding. */
static void land(jmp_buf **target) {
    if (!ref_is_null(aotc_thread.exception)) longjmp(**target, 1);
}

__attribute__((noinline)) static void invoke(void (*body)(void), jmp_buf *target) {
    __attribute__((cleanup(land), unused)) jmp_buf *pad = target;
    body();
}

Ref mock_catch(void (*body)(void)) {
    jmp_buf target;
    if (setjmp(target) == 0) invoke(body, &target);
    Ref exception = aotc_thread.exception;
    aotc_thread.exception = REF_NULL;
    return exception;
}

/* Throws Java exceptions. Every landing pad takes every exception, so there is nothing to search
 * for: a forced unwind, which has only the second phase, stops at the first pad that it meets. */
#include "runtime/fatal.h"
#include "runtime/layout.h"
#include "runtime/unwind/call_sites.h"

#include <stddef.h>
#include <unwind.h>

_Unwind_Reason_Code aotc_personality(int version, _Unwind_Action actions,
                                     _Unwind_Exception_Class exception_class,
                                     struct _Unwind_Exception *exception,
                                     struct _Unwind_Context *frame) {
    (void)version, (void)actions, (void)exception_class, (void)exception;
    const uint8_t *table = _Unwind_GetLanguageSpecificData(frame);
    if (!table) return _URC_CONTINUE_UNWIND;

    uintptr_t function = _Unwind_GetRegionStart(frame);
    uintptr_t call = _Unwind_GetIP(frame) - 1, landing_pad;
    if (!call_sites_find(table, call - function, &landing_pad))
        fatal_fault("an exception left a call that was compiled never to throw");
    if (landing_pad == 0) return _URC_CONTINUE_UNWIND;
    _Unwind_SetIP(frame, function + landing_pad);
    return _URC_INSTALL_CONTEXT;
}

static _Unwind_Reason_Code keep_unwinding(int version, _Unwind_Action actions,
                                          _Unwind_Exception_Class exception_class,
                                          struct _Unwind_Exception *exception,
                                          struct _Unwind_Context *frame, void *argument) {
    (void)version, (void)actions, (void)exception_class, (void)exception, (void)frame;
    (void)argument;
    return _URC_NO_REASON;
}

void aotc_throw(Ref exception) {
    static _Thread_local struct _Unwind_Exception carrier;
    aotc_thread.exception = exception;
    _Unwind_ForcedUnwind(&carrier, keep_unwinding, NULL);
    fatal_fault("an exception passed the bottom of its thread's stack");
}

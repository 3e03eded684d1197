/* -Xcheck:jni. A misuse that could corrupt the heap ends the process, and any other is a warning.
 * Both print the Java stack. */
#ifndef AOTC_RUNTIME_JNI_CHECKS_H
#define AOTC_RUNTIME_JNI_CHECKS_H

#include "runtime/options.h"

#include <jni.h>

/* Without the option, a check costs one test. */
#define JNI_CHECK(check)                                                                           \
    do {                                                                                           \
        if (__builtin_expect(runtime_options.checks_jni, false)) (check);                          \
    } while (0)

/* When the specification allows a function. */
typedef enum {
    JNI_ORDINARY,
    JNI_CLEANING = 1 << 0, /* also while an exception is pending */
    JNI_CRITICAL = 1 << 1, /* also while an array is pinned */
} JniAllowance;

/* While the thread is blocked, or is no Java thread at all. */
void jni_check_entry(JNIEnv *env, unsigned allowances);
/* Says whether native code has yet to ask if its last call of Java has thrown. */
void jni_check_expect_question(bool is_expected);

_Noreturn void jni_abort(const char *misuse);

static inline void jni_require(bool condition, const char *misuse) {
    if (!condition) jni_abort(misuse);
}

#endif

/* Reports the misuses of JNI. */
#include "runtime/jni/entry.h"
#include "runtime/unwind/dump.h"

#include <stdio.h>
#include <stdlib.h>

static _Thread_local bool expects_question;

/* The handler of the signal prints the stack. */
void jni_abort(const char *misuse) {
    fprintf(stderr, "FATAL ERROR in native method: %s\n", misuse);
    abort();
}

static void advise(bool condition, const char *misuse) {
    if (condition) return;
    fprintf(stderr, "WARNING in native method: %s, in thread ", misuse);
    dump_own_stack();
}

void jni_check_entry(JNIEnv *env, unsigned allowances) {
    jni_require(thread_self, "JNI is used by a thread that is not attached");
    jni_require(env == &jni_environment.functions, "the JNIEnv is that of another thread");
    advise(allowances & JNI_CRITICAL || !thread_self->pins.newest,
           "a JNI function is called before ReleasePrimitiveArrayCritical");
    if (allowances & JNI_CLEANING) return;
    advise(!expects_question,
           "a JNI function follows a call of Java with no check for an exception");
    bool has_exception = (*env)->ExceptionCheck(env);
    advise(!has_exception, "a JNI function is called while an exception is pending");
}

void jni_check_expect_question(bool is_expected) {
    expects_question = is_expected;
}

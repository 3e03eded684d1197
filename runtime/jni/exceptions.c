/* JNI's pending exception, which is thrown when native code returns to Java. */
#include "runtime/jni/entry.h"

#include <stdlib.h>

void *jni_allocate(size_t size, jboolean *is_copy) {
    void *memory = malloc(size ? size : 1);
    if (!memory) aotc_java_jni_fail_for_memory();
    if (is_copy) *is_copy = true;
    return memory;
}

static jint throw_object(JNIEnv *env, jthrowable exception) {
    JNI_ENTER(env);
    thread_self->pending_exception = jni_instance(exception);
    return JNI_OK;
}

/* As on HotSpot, an exception from the constructor counts as success: one is pending. */
static jint throw_new(JNIEnv *env, jclass type, const char *message) {
    JNI_ENTER_JAVA(env, JNI_OK);
    Ref exception = aotc_java_jni_new_exception(jni_class(type), jni_address(message));
    thread_self->pending_exception = exception;
    return JNI_OK;
}

static jthrowable get_pending(JNIEnv *env) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    JNI_CHECK(jni_check_expect_question(false));
    return jni_local(thread_self->pending_exception);
}

/* A collection may change the reference meanwhile, but never to or from null. */
static jboolean has_pending(JNIEnv *env) {
    (void)env;
    JNI_CHECK(jni_check_expect_question(false));
    return __atomic_load_n(&thread_self->pending_exception.bits, __ATOMIC_RELAXED) != 0;
}

static void clear_pending(JNIEnv *env) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    JNI_CHECK(jni_check_expect_question(false));
    thread_self->pending_exception = REF_NULL;
}

static void print_pending(JNIEnv *env) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    THROW_CATCH();
    aotc_java_jni_describe(thread_self->pending_exception);
}

static void describe_pending(JNIEnv *env) {
    if (has_pending(env)) print_pending(env);
    clear_pending(env);
}

static void fail_fatally(JNIEnv *env, const char *message) {
    (void)env;
    jni_abort(message);
}

void jni_add_exceptions(JniTable *table) {
    table->named.Throw = throw_object;
    table->named.ThrowNew = throw_new;
    table->named.ExceptionOccurred = get_pending;
    table->named.ExceptionCheck = has_pending;
    table->named.ExceptionClear = clear_pending;
    table->named.ExceptionDescribe = describe_pending;
    table->named.FatalError = fail_fatally;
}

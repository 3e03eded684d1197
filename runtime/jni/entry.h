/* What the functions of JNI share. Native code runs as a blocked thread, so each of them starts by
 * making the thread run, and blocks it again as it returns. */
#ifndef AOTC_RUNTIME_JNI_ENTRY_H
#define AOTC_RUNTIME_JNI_ENTRY_H

#include "runtime/heap/references.h"
#include "runtime/jni/interface.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/thread.h"
#include "runtime/unwind/throw.h"

#include <jni.h>

/* The function table, with what JDKs later than the header's may have added to it. */
typedef union {
    struct JNINativeInterface_ named;
    struct {
        char earlier[offsetof(struct JNINativeInterface_, GetModule) + sizeof(void *)];
        jboolean (*IsVirtualThread)(JNIEnv *env, jobject object);
        jlong (*GetStringUTFLengthAsLong)(JNIEnv *env, jstring string);
    } later;
} JniTable;

/* Each file fills in its part. */
void jni_add_arrays(JniTable *table);
void jni_add_calls(JniTable *table);
void jni_add_classes(JniTable *table);
void jni_add_exceptions(JniTable *table);
void jni_add_fields(JniTable *table);
void jni_add_references(JniTable *table);
void jni_add_strings(JniTable *table);

/* X(Name, type, kind) */
#define JNI_EACH_PRIMITIVE(X)                                                                      \
    X(Boolean, jboolean, 'Z')                                                                      \
    X(Byte, jbyte, 'B')                                                                            \
    X(Char, jchar, 'C')                                                                            \
    X(Short, jshort, 'S')                                                                          \
    X(Int, jint, 'I')                                                                              \
    X(Long, jlong, 'J')                                                                            \
    X(Float, jfloat, 'F')                                                                          \
    X(Double, jdouble, 'D')

/* What a jmethodID or a jfieldID points to. It is never freed. */
typedef struct {
    jobject member;
    int64_t offset;
    bool is_volatile;
    int32_t parameter_count;
    char kinds[];
} JniMember;

/* ---- Entering ---- */

static inline void jni_leave(JNIEnv *const *entered) {
    (void)entered;
    blocking_end_callback();
}

static inline void jni_end_catching(const ThrowCatcher *catcher) {
    throw_catcher = catcher->outer;
    if (ref_is_null(aotc_thread.exception)) return;
    thread_self->pending_exception = aotc_thread.exception;
    aotc_thread.exception = REF_NULL;
}

/* The thread runs from here until the function returns. */
#define JNI_ENTER(env)                                                                             \
    __attribute__((cleanup(jni_leave))) JNIEnv *const entered = (env);                             \
    blocking_begin_callback(__builtin_frame_address(0))

/* From here on, an exception becomes the pending one, and the function returns the given value. */
#define JNI_CATCH(...)                                                                             \
    __attribute__((cleanup(jni_end_catching))) ThrowCatcher catcher;                               \
    catcher.outer = throw_catcher;                                                                 \
    throw_catcher = &catcher;                                                                      \
    if (_setjmp(catcher.target)) return __VA_ARGS__

#define JNI_ENTER_JAVA(env, ...)                                                                   \
    JNI_ENTER(env);                                                                                \
    JNI_CATCH(__VA_ARGS__)

/* ---- While the thread runs ---- */

static inline Ref jni_object(jobject reference) {
    const Handle *handle = (const Handle *)reference;
    if (!handle) return REF_NULL;
    return handle->kind == HANDLE_WEAK ? references_referent(handle->object) : handle->object;
}

static inline jobject jni_local(Ref object) {
    if (ref_is_null(object)) return NULL;
    return (jobject)handles_add(&thread_self->local_handles, object, HANDLE_LOCAL);
}

jobject jni_global(Ref object, HandleKind kind);

/* A copy for native code, which it gives back to `free`. May throw OutOfMemoryError. */
void *jni_allocate(size_t size, jboolean *is_copy);

static inline int64_t jni_address(const void *pointer) {
    return (intptr_t)pointer;
}

#endif

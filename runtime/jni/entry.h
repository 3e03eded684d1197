/* What the functions of JNI share. Native code runs as a blocked thread, so each of them starts by
 * making the thread run, and blocks it again as it returns. */
#ifndef AOTC_RUNTIME_JNI_ENTRY_H
#define AOTC_RUNTIME_JNI_ENTRY_H

#include "runtime/heap/references.h"
#include "runtime/jni/checks.h"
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
    jobject member, base; /* the second holds a static field, or is null */
    int64_t offset;
    bool is_static, is_volatile;
    char kind; /* of a field, or of a method's result */
    int32_t parameter_count;
    char kinds[];
} JniMember;

/* ---- Entering ---- */

/* What a JNIEnv points to. aotc.jni.Jni reads the flag. */
typedef struct {
    JNIEnv functions;
    /* False only while the thread has no local handle and no pending exception, and checks are off.
     * A call of native code then needs nothing done before it, nor after it if that still holds. */
    bool is_busy;
} JniEnvironment;

extern _Thread_local JniEnvironment jni_environment;

static inline void jni_leave(JNIEnv *const *entered) {
    (void)entered;
    jni_environment.is_busy = true;
    blocking_end_callback();
}

/* The thread runs from here until the function returns. */
#define JNI_ENTER_ALLOWING(env, allowances)                                                        \
    JNI_CHECK(jni_check_entry(env, allowances));                                                   \
    __attribute__((cleanup(jni_leave))) JNIEnv *const entered = (env);                             \
    blocking_begin_callback(__builtin_frame_address(0))

#define JNI_ENTER(env) JNI_ENTER_ALLOWING(env, JNI_ORDINARY)

#define JNI_ENTER_JAVA(env, ...)                                                                   \
    JNI_ENTER(env);                                                                                \
    THROW_CATCH(__VA_ARGS__)

/* ---- While the thread runs ---- */

/* The caller of a native method keeps its arguments in place. So they need no handles: their
 * references are their Refs, shifted past a bit that no handle's address has. */
static inline bool jni_is_argument(jobject reference) {
    return (uintptr_t)reference & 1;
}

/* NULL for null, too. */
static inline Handle *jni_handle(jobject reference) {
    return jni_is_argument(reference) ? NULL : (Handle *)reference;
}

static inline Ref jni_object(jobject reference) {
    const Handle *handle = jni_handle(reference);
    if (!handle) return (Ref){(uint32_t)((uintptr_t)reference >> 1)};
    JNI_CHECK(jni_require(handle->kind >= HANDLE_LOCAL && handle->kind <= HANDLE_WEAK,
                          "a reference is used that has been deleted, or whose call has returned"));
    return handle->kind == HANDLE_WEAK ? references_referent(handle->object) : handle->object;
}

static inline Ref jni_instance(jobject reference) {
    Ref object = jni_object(reference);
    JNI_CHECK(jni_require(!ref_is_null(object), "null is given where an object is needed"));
    return object;
}

static inline Ref jni_class(jclass reference) {
    Ref type = jni_instance(reference);
    JNI_CHECK(jni_require(object_type(type) == object_type(object_type(type)->class_object),
                          "an object is given where a class is needed"));
    return type;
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

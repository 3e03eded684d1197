/* JNI's local, global and weak references. */
#include "runtime/jni/entry.h"

static pthread_mutex_t global_lock = PTHREAD_MUTEX_INITIALIZER; /* never held at a safepoint */

/* ---- Local ---- */

/* Removes the handles up to the newest mark of that kind, and the mark. A frame that was never
 * pushed has nothing to pop, and a call that began with no handles has no mark. */
static void pop_to(HandleKind mark) {
    HandleList *locals = &thread_self->local_handles;
    const Handle *found = locals->newest;
    while (found && found->kind != mark && found->kind != HANDLE_CALL)
        found = found->older;
    if (mark != HANDLE_CALL && (!found || found->kind != mark)) return;
    for (const Handle *kept = found ? found->older : NULL; locals->newest != kept;)
        handles_remove(locals, locals->newest);
}

int64_t aotc_jni_begin(void) {
    JNI_CHECK(jni_check_expect_question(false));
    handles_add(&thread_self->local_handles, REF_NULL, HANDLE_CALL);
    jni_environment.is_busy = true;
    return jni_address(&jni_environment);
}

Ref aotc_jni_end(int64_t handle) {
    Ref pending = thread_self->pending_exception;
    Ref result = ref_is_null(pending) ? jni_object((jobject)(intptr_t)handle) : REF_NULL;
    pop_to(HANDLE_CALL);
    jni_environment.is_busy = thread_self->local_handles.newest || runtime_options.checks_jni;
    JNI_CHECK(jni_check_expect_question(false));
    if (ref_is_null(pending)) return result;
    thread_self->pending_exception = REF_NULL;
    aotc_throw(pending);
}

/* A handle lets the checks tell when it is used too late. */
int64_t aotc_jni_pass(Ref object) {
    if (runtime_options.checks_jni || ref_is_null(object)) return jni_address(jni_local(object));
    return (int64_t)object.bits << 1 | 1;
}

Ref aotc_jni_object_of(int64_t handle) {
    return jni_object((jobject)(intptr_t)handle);
}

/* There is no limit, but programs can tell HotSpot's. */
static jint ensure_local_capacity(JNIEnv *env, jint capacity) {
    (void)env;
    return capacity >= 0 && capacity <= 65536 ? JNI_OK : JNI_ERR;
}

static jint push_local_frame(JNIEnv *env, jint capacity) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    jint status = ensure_local_capacity(env, capacity);
    if (status == JNI_OK) handles_add(&thread_self->local_handles, REF_NULL, HANDLE_FRAME);
    return status;
}

static jobject pop_local_frame(JNIEnv *env, jobject result) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    Ref object = jni_object(result);
    pop_to(HANDLE_FRAME);
    return jni_local(object);
}

static jobject new_local(JNIEnv *env, jobject reference) {
    JNI_ENTER(env);
    return jni_local(jni_object(reference));
}

/* HotSpot lets a reference be deleted twice, or as the wrong kind, and libraries do so. */
static void delete_local(JNIEnv *env, jobject reference) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    Handle *handle = jni_handle(reference);
    JNI_CHECK(jni_require(!handle || handle->kind == HANDLE_LOCAL,
                          "DeleteLocalRef is given no local reference"));
    if (handle && handle->kind == HANDLE_LOCAL) handles_remove(&thread_self->local_handles, handle);
}

/* ---- Global and weak ---- */

jobject jni_global(Ref object, HandleKind kind) {
    if (ref_is_null(object)) return NULL;
    pthread_mutex_lock(&global_lock);
    Handle *handle = handles_add(&handles_global, object, kind);
    pthread_mutex_unlock(&global_lock);
    return (jobject)handle;
}

static jobject new_global(JNIEnv *env, jobject reference) {
    JNI_ENTER(env);
    return jni_global(jni_object(reference), HANDLE_GLOBAL);
}

static jweak new_weak(JNIEnv *env, jobject reference) {
    JNI_ENTER_JAVA(env, NULL);
    Ref object = jni_object(reference);
    return ref_is_null(object) ? NULL : jni_global(aotc_java_jni_new_phantom(object), HANDLE_WEAK);
}

static void delete_global(JNIEnv *env, jobject reference) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    Handle *handle = jni_handle(reference);
    if (!handle) return;
    pthread_mutex_lock(&global_lock);
    bool is_global = handle->kind == HANDLE_GLOBAL || handle->kind == HANDLE_WEAK;
    if (is_global) handles_remove(&handles_global, handle);
    pthread_mutex_unlock(&global_lock);
    JNI_CHECK(jni_require(is_global, "DeleteGlobalRef is given no global reference"));
}

/* ---- Any ---- */

static jboolean is_same_object(JNIEnv *env, jobject first, jobject second) {
    JNI_ENTER(env);
    return jni_object(first).bits == jni_object(second).bits;
}

static jobjectRefType kind_of(JNIEnv *env, jobject reference) {
    (void)env;
    if (jni_is_argument(reference)) return JNILocalRefType;
    switch (reference ? jni_handle(reference)->kind : HANDLE_SPARE) {
    case HANDLE_LOCAL: return JNILocalRefType;
    case HANDLE_GLOBAL: return JNIGlobalRefType;
    case HANDLE_WEAK: return JNIWeakGlobalRefType;
    default: return JNIInvalidRefType;
    }
}

void jni_add_references(JniTable *table) {
    table->named.EnsureLocalCapacity = ensure_local_capacity;
    table->named.PushLocalFrame = push_local_frame;
    table->named.PopLocalFrame = pop_local_frame;
    table->named.NewLocalRef = new_local;
    table->named.DeleteLocalRef = delete_local;
    table->named.NewGlobalRef = new_global;
    table->named.DeleteGlobalRef = delete_global;
    table->named.NewWeakGlobalRef = new_weak;
    table->named.DeleteWeakGlobalRef = delete_global;
    table->named.IsSameObject = is_same_object;
    table->named.GetObjectRefType = kind_of;
}

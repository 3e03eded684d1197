/* The JavaVM and the JNIEnv, and the threads that native code attaches to them. */
#include "runtime/interface.h"
#include "runtime/jni/entry.h"
#include "runtime/threads/safepoint.h"

#include <limits.h>

static JniTable table;
static jint newest_version;
static pthread_key_t attachment_key;

static _Thread_local JNIEnv own_env = &table.named;
/* Stands for the code that started an attached thread. Any other thread's is zero. */
static _Thread_local ForeignCall first_call;

JNIEnv *jni_own_env(void) {
    return &own_env;
}

int64_t aotc_jni_begin(void) {
    JNI_CHECK(jni_check_expect_question(false));
    handles_add(&thread_self->local_handles, REF_NULL, HANDLE_CALL);
    return jni_address((const void *)&own_env);
}

int32_t aotc_jni_supports(int32_t version) {
    static const int32_t versions[] = {0x10001, 0x10002,  0x10004,  0x10006,  0x10008, 0x90000,
                                       0xa0000, 0x130000, 0x140000, 0x150000, 0x180000};
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
        if (versions[i] == version) return version <= newest_version;
    return false;
}

/* ---- Attached threads ---- */

static bool make_thread_object(const JavaVMAttachArgs *arguments, bool is_daemon) {
    JNI_CATCH(false);
    bool has_arguments = arguments && aotc_jni_supports(arguments->version);
    aotc_java_jni_attach(has_arguments ? jni_address(arguments->name) : 0,
                         has_arguments ? jni_object(arguments->group) : REF_NULL, is_daemon);
    return true;
}

static void end_thread_object(void) {
    JNI_CATCH();
    aotc_java_jni_detach(thread_self->pending_exception);
}

static jint attach(void **env, const JavaVMAttachArgs *arguments, bool is_daemon) {
    *env = (void *)&own_env;
    if (thread_self) return JNI_OK;
    *env = NULL;
    if (!thread_attach_foreign()) return JNI_ENOMEM;
    first_call = (ForeignCall){.stack_pointer = thread_stack_end(),
                               .callback = (uintptr_t)__builtin_frame_address(0)};
    thread_self->foreign = &first_call;
    if (!make_thread_object(arguments, is_daemon)) {
        thread_detach_foreign();
        return JNI_ERR;
    }
    blocking_end_callback();
    pthread_setspecific(attachment_key, (void *)1);
    *env = (void *)&own_env;
    return JNI_OK;
}

static jint attach_keeper(JavaVM *vm, void **env, void *arguments) {
    (void)vm;
    return attach(env, arguments, false);
}

static jint attach_daemon(JavaVM *vm, void **env, void *arguments) {
    (void)vm;
    return attach(env, arguments, true);
}

/* A thread with Java frames cannot be detached. */
static jint detach(JavaVM *vm) {
    (void)vm;
    if (!thread_self) return JNI_OK;
    if (thread_self->foreign != &first_call) return JNI_ERR;
    blocking_begin_callback(__builtin_frame_address(0));
    end_thread_object();
    thread_detach_foreign();
    return JNI_OK;
}

/* The stack of a thread that ends while attached could not be scanned. This waits for the last
 * round of destructors, since the library's own may use JNI. */
static void detach_at_exit(void *round) {
    if ((uintptr_t)round < PTHREAD_DESTRUCTOR_ITERATIONS && thread_self)
        pthread_setspecific(attachment_key, (void *)((uintptr_t)round + 1));
    else
        detach(NULL);
}

/* ---- The tables ---- */

static jint get_env(JavaVM *vm, void **env, jint version) {
    (void)vm;
    jint status = !thread_self ? JNI_EDETACHED : aotc_jni_supports(version) ? JNI_OK : JNI_EVERSION;
    *env = status == JNI_OK ? (void *)&own_env : NULL;
    return status;
}

/* That is for the program that has made the JavaVM, which here is the image. */
static jint refuse_to_destroy(JavaVM *vm) {
    (void)vm;
    return JNI_ERR;
}

static JavaVM machine = &(const struct JNIInvokeInterface_){
    .DestroyJavaVM = refuse_to_destroy,
    .AttachCurrentThread = attach_keeper,
    .DetachCurrentThread = detach,
    .GetEnv = get_env,
    .AttachCurrentThreadAsDaemon = attach_daemon,
};

static jint get_machine(JNIEnv *env, JavaVM **vm) {
    (void)env;
    *vm = &machine;
    return JNI_OK;
}

static jint get_version(JNIEnv *env) {
    (void)env;
    return newest_version;
}

int64_t aotc_jni_start(int32_t version) {
    if (!aotc_thread_expect_others() || pthread_key_create(&attachment_key, detach_at_exit) != 0)
        return 0;
    safepoint_expect_foreign_calls();
    newest_version = version;
    table.named.GetVersion = get_version;
    table.named.GetJavaVM = get_machine;
    jni_add_arrays(&table);
    jni_add_calls(&table);
    jni_add_classes(&table);
    jni_add_exceptions(&table);
    jni_add_fields(&table);
    jni_add_references(&table);
    jni_add_strings(&table);
    return jni_address((const void *)&machine);
}

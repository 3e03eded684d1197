/* The JavaVM and the JNIEnv, and the threads that native code attaches to them. */
#include "runtime/interface.h"
#include "runtime/jni/entry.h"
#include "runtime/threads/attachment.h"

static JniTable table;
static jint newest_version;

_Thread_local JniEnvironment jni_environment = {&table.named, true};

int32_t aotc_jni_supports(int32_t version) {
    static const int32_t versions[] = {0x10001, 0x10002,  0x10004,  0x10006,  0x10008, 0x90000,
                                       0xa0000, 0x130000, 0x140000, 0x150000, 0x180000};
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
        if (versions[i] == version) return version <= newest_version;
    return false;
}

/* ---- Attached threads ---- */

typedef struct {
    const JavaVMAttachArgs *arguments; /* or NULL */
    bool is_daemon;
} Attachment;

static void make_thread_object(const void *data) {
    const Attachment *attachment = data;
    const JavaVMAttachArgs *given = attachment->arguments;
    if (given && !aotc_jni_supports(given->version)) given = NULL;
    Ref name = given ? aotc_java_jni_decode(jni_address(given->name)) : REF_NULL;
    aotc_java_attach_thread(name, given ? jni_object(given->group) : REF_NULL,
                            attachment->is_daemon);
}

static jint attach(void **env, const JavaVMAttachArgs *arguments, bool is_daemon) {
    bool is_attached =
        thread_self || attachment_begin(make_thread_object, &(Attachment){arguments, is_daemon});
    *env = is_attached ? (void *)&jni_environment : NULL;
    return is_attached ? JNI_OK : JNI_ENOMEM;
}

static jint attach_keeper(JavaVM *vm, void **env, void *arguments) {
    (void)vm;
    return attach(env, arguments, false);
}

static jint attach_daemon(JavaVM *vm, void **env, void *arguments) {
    (void)vm;
    return attach(env, arguments, true);
}

static jint detach(JavaVM *vm) {
    (void)vm;
    return attachment_end() ? JNI_OK : JNI_ERR;
}

/* ---- The tables ---- */

static jint get_env(JavaVM *vm, void **env, jint version) {
    (void)vm;
    jint status = !thread_self ? JNI_EDETACHED : aotc_jni_supports(version) ? JNI_OK : JNI_EVERSION;
    *env = status == JNI_OK ? (void *)&jni_environment : NULL;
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
    if (!attachment_prepare()) return 0;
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

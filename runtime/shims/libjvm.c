/* Stands in for libjvm.so, for the libraries that are linked against it. */
#include <jni.h>

static JavaVM *the_machine;

JNIEXPORT jint JNI_OnLoad(JavaVM *machine, void *reserved) {
    (void)reserved;
    the_machine = machine;
    return JNI_VERSION_1_8;
}

JNIEXPORT jint JNI_GetCreatedJavaVMs(JavaVM **machines, jsize capacity, jsize *count) {
    if (capacity > 0) *machines = the_machine;
    if (count) *count = 1;
    return JNI_OK;
}

JNIEXPORT jint JNI_CreateJavaVM(JavaVM **machine, void **env, void *arguments) {
    (void)machine, (void)env, (void)arguments;
    return JNI_EEXIST;
}

JNIEXPORT jboolean JVM_IsStaticallyLinked(void) {
    return JNI_FALSE;
}

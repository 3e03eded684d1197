/* The natives of Crossings.java, and the functions that Foreign.java calls. */
#include <jni.h>

JNIEXPORT void Java_Crossings_empty(JNIEnv *env, jclass self) {
    (void)env, (void)self;
}

JNIEXPORT jint Java_Crossings_callBack(JNIEnv *env, jclass self, jint times) {
    jmethodID next = (*env)->GetStaticMethodID(env, self, "next", "(I)I");
    jint value = 0;
    while (value < times && !(*env)->ExceptionCheck(env))
        value = (*env)->CallStaticIntMethod(env, self, next, value);
    return value;
}

typedef struct {
    int first, second;
} Pair;

void empty(void) {}

Pair swap(Pair pair) {
    return (Pair){pair.second, pair.first};
}

int repeat(int (*next)(int), int times) {
    int value = 0;
    while (value < times)
        value = next(value);
    return value;
}

/* Stands in for the JDK's libjava.so, as far as its libraries for images use that. */
#include <jni.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

JNIEXPORT void *JNU_GetEnv(JavaVM *machine, jint version) {
    void *env = NULL;
    (*machine)->GetEnv(machine, &env, version);
    return env;
}

/* They give it only paths and names of fonts, which are UTF-8 on any system of today. */
JNIEXPORT jstring JNU_NewStringPlatform(JNIEnv *env, const char *text) {
    jclass type = (*env)->FindClass(env, "java/lang/String");
    jmethodID make =
        type ? (*env)->GetMethodID(env, type, "<init>", "([BLjava/lang/String;)V") : NULL;
    jsize size = (jsize)strlen(text);
    jstring charset = make ? (*env)->NewStringUTF(env, "UTF-8") : NULL;
    jbyteArray bytes = charset ? (*env)->NewByteArray(env, size) : NULL;
    if (!bytes) return NULL;
    (*env)->SetByteArrayRegion(env, bytes, 0, size, (const jbyte *)text);
    return (*env)->NewObject(env, type, make, bytes, charset);
}

JNIEXPORT int jio_snprintf(char *text, size_t size, const char *format, ...) {
    va_list list;
    va_start(list, format);
    int length = vsnprintf(text, size, format, list);
    va_end(list);
    return (size_t)length < size ? length : -1;
}

/* ---- Exceptions ---- */

JNIEXPORT void JNU_ThrowByName(JNIEnv *env, const char *name, const char *message) {
    jclass type = (*env)->FindClass(env, name);
    if (type) (*env)->ThrowNew(env, type, message);
}

#define DEFINE_THROW(Name)                                                                         \
    JNIEXPORT void JNU_Throw##Name(JNIEnv *env, const char *message) {                             \
        JNU_ThrowByName(env, "java/lang/" #Name, message);                                         \
    }

DEFINE_THROW(ArrayIndexOutOfBoundsException)
DEFINE_THROW(IllegalArgumentException)
DEFINE_THROW(InternalError)
DEFINE_THROW(NullPointerException)
DEFINE_THROW(OutOfMemoryError)

/* ---- Calls ---- */

#define CALL(Kind)                                                                                 \
    (object ? (*env)->Call##Kind##MethodV(env, object, method, list)                               \
            : (*env)->CallStatic##Kind##MethodV(env, type, method, list))

/* The method is static unless there is an object. */
static jvalue call(JNIEnv *env, jboolean *has_thrown, jclass type, jobject object, const char *name,
                   const char *descriptor, va_list list) {
    jvalue result = {.j = 0};
    jmethodID method = !type    ? NULL
                       : object ? (*env)->GetMethodID(env, type, name, descriptor)
                                : (*env)->GetStaticMethodID(env, type, name, descriptor);
    switch (method ? strchr(descriptor, ')')[1] : 0) {
    case 0: break;
    case 'V': CALL(Void); break;
    case 'Z': result.z = CALL(Boolean); break;
    case 'B': result.b = CALL(Byte); break;
    case 'C': result.c = CALL(Char); break;
    case 'S': result.s = CALL(Short); break;
    case 'I': result.i = CALL(Int); break;
    case 'J': result.j = CALL(Long); break;
    case 'F': result.f = CALL(Float); break;
    case 'D': result.d = CALL(Double); break;
    default: result.l = CALL(Object);
    }
    if (has_thrown) *has_thrown = (*env)->ExceptionCheck(env);
    (*env)->DeleteLocalRef(env, type);
    return result;
}

JNIEXPORT jvalue JNU_CallMethodByName(JNIEnv *env, jboolean *has_thrown, jobject object,
                                      const char *name, const char *descriptor, ...) {
    va_list list;
    va_start(list, descriptor);
    jvalue result =
        call(env, has_thrown, (*env)->GetObjectClass(env, object), object, name, descriptor, list);
    va_end(list);
    return result;
}

JNIEXPORT jvalue JNU_CallStaticMethodByName(JNIEnv *env, jboolean *has_thrown, const char *owner,
                                            const char *name, const char *descriptor, ...) {
    va_list list;
    va_start(list, descriptor);
    jvalue result =
        call(env, has_thrown, (*env)->FindClass(env, owner), NULL, name, descriptor, list);
    va_end(list);
    return result;
}

JNIEXPORT jobject JNU_NewObjectByName(JNIEnv *env, const char *name, const char *descriptor, ...) {
    jclass type = (*env)->FindClass(env, name);
    jmethodID constructor = type ? (*env)->GetMethodID(env, type, "<init>", descriptor) : NULL;
    va_list list;
    va_start(list, descriptor);
    jobject made = constructor ? (*env)->NewObjectV(env, type, constructor, list) : NULL;
    va_end(list);
    return made;
}

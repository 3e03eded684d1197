/* The natives of Natives.java. */
#include <jni.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define CALL(function, ...) (*env)->function(env, __VA_ARGS__)
#define NATIVE(type, name, ...)                                                                    \
    JNIEXPORT type Java_Natives_##name(JNIEnv *env __attribute__((unused)),                        \
                                       jobject self __attribute__((unused)), ##__VA_ARGS__)
#define STRING "Ljava/lang/String;"

static JavaVM *machine;
static jclass natives, base_class;
static jobject strong, weak;

static void churn(JNIEnv *env) {
    CALL(CallStaticVoidMethod, natives, CALL(GetStaticMethodID, natives, "churn", "()V"));
}

static jint count_loads(JNIEnv *env, jclass self) {
    (void)env, (void)self;
    static jint count;
    return ++count;
}

JNIEXPORT jint JNI_OnLoad(JavaVM *given, void *reserved) {
    JNIEnv *env = reserved;
    machine = given;
    if ((*machine)->GetEnv(machine, (void **)&env, 0x7f0000) != JNI_EVERSION) return JNI_ERR;
    (*machine)->GetEnv(machine, (void **)&env, JNI_VERSION_10);
    natives = CALL(NewGlobalRef, CALL(FindClass, "Natives"));
    base_class = CALL(NewGlobalRef, CALL(FindClass, "Natives$Base"));
    CALL(RegisterNatives, natives, &((JNINativeMethod){"registered", "()I", count_loads}), 1);
    count_loads(env, NULL);
    return JNI_VERSION_10;
}

NATIVE(jdouble, spill, jbyte a, jfloat b, jshort c, jdouble d, jchar e, jfloat f, jint g, jdouble h,
       jlong i, jfloat j, jboolean k, jdouble l, jobject m, jfloat n, jint o, jdouble p, jfloat q,
       jlong r, jdouble s, jbyte t) {
    double all[] = {a, b, c, d, e,         f, g, h, (double)i, j, k, l, CALL(GetStringLength, m),
                    n, o, p, q, (double)r, s, t};
    double sum = 0;
    for (size_t index = 0; index < sizeof all / sizeof *all; index++)
        sum += all[index] * (double)(index + 1);
    return sum;
}

NATIVE(jint, truth, jint bits) {
    return bits;
}

NATIVE(jint, narrow__I, jint bits) {
    return bits;
}

NATIVE(jlong, narrow__J, jlong bits) {
    return bits;
}

NATIVE(jobject, _000fcber_1all___3_3Ljava_lang_String_2, jobjectArray words) {
    return CALL(GetObjectArrayElement, CALL(GetObjectArrayElement, words, 1), 1);
}

NATIVE(jobject, fields) {
    jclass derived = CALL(FindClass, "Natives$Derived");
    jobject made = CALL(NewObject, derived, CALL(GetMethodID, derived, "<init>", "(JF)V"),
                        (jlong)1 << 40, 0.25);
#define BUMP(Type, name, descriptor, step)                                                         \
    do {                                                                                           \
        jfieldID field = CALL(GetFieldID, derived, name, descriptor);                              \
        CALL(Set##Type##Field, made, field, CALL(Get##Type##Field, made, field) + (step));         \
    } while (0)
    BUMP(Boolean, "flag", "Z", 3);
    BUMP(Byte, "tiny", "B", -2);
    BUMP(Char, "letter", "C", 60000);
    BUMP(Short, "small", "S", -4);
    BUMP(Int, "count", "I", 5);
    BUMP(Long, "large", "J", 6);
    BUMP(Float, "light", "F", 7);
    BUMP(Double, "heavy", "D", 8);
    churn(env);
    CALL(SetObjectField, made, CALL(GetFieldID, derived, "other", "Ljava/lang/Object;"),
         CALL(AllocObject, derived) ? CALL(NewStringUTF, "young") : NULL);
    jfieldID title = CALL(GetStaticFieldID, derived, "title", STRING);
    CALL(SetStaticLongField, derived, CALL(GetStaticFieldID, derived, "total", "J"),
         CALL(GetStringLength, CALL(GetStaticObjectField, derived, title)));
    CALL(SetStaticObjectField, derived, title, CALL(NewStringUTF, "set"));
    churn(env);
    return made;
}

static void append(JNIEnv *env, char *text, jstring more) {
    CALL(GetStringUTFRegion, more, 0, CALL(GetStringLength, more), text + strlen(text));
}

static jobject call_with_list(JNIEnv *env, jmethodID method, ...) {
    va_list list;
    va_start(list, method);
    jobject result = CALL(CallStaticObjectMethodV, natives, method, list);
    va_end(list);
    return result;
}

NATIVE(jstring, calls, jobject base) {
    char text[400] = "";
    jmethodID greet = CALL(GetMethodID, base_class, "greet", "(I)" STRING);
    append(env, text, CALL(CallObjectMethod, base, greet, 1));
    append(env, text, CALL(CallNonvirtualObjectMethod, base, base_class, greet, 2));
    jmethodID mixed = CALL(GetStaticMethodID, self, "mixed", "(ZBCSIJFDLjava/lang/Object;)" STRING);
    append(env, text, call_with_list(env, mixed, 1, -2, 'c', -4, 5, (jlong)-6, 7.5, 8.5, NULL));
    jvalue values[] = {{.z = 0},  {.b = -1},   {.c = 'x'}, {.s = -3},  {.i = 4},
                       {.j = -5}, {.f = 6.5F}, {.d = 7.5}, {.l = self}};
    append(env, text, CALL(CallStaticObjectMethodA, self, mixed, values));
    jclass string = CALL(GetObjectClass, CALL(NewStringUTF, ""));
    jint hash =
        CALL(CallIntMethod, CALL(NewStringUTF, "ab"), CALL(GetMethodID, string, "hashCode", "()I"));
    snprintf(text + strlen(text), 99, " %d %d%d%d%d", hash, CALL(IsInstanceOf, base, base_class),
             CALL(IsInstanceOf, NULL, string), CALL(IsAssignableFrom, base_class, string),
             CALL(IsSameObject, CALL(GetSuperclass, CALL(GetObjectClass, base)), base_class));
    return CALL(NewStringUTF, text);
}

NATIVE(jstring, strings, jstring text) {
    jchar units[40];
    const char *bytes = CALL(GetStringUTFChars, text, NULL);
    jsize count = 0;
    for (; bytes[count]; count++)
        units[count] = (unsigned char)bytes[count];
    jstring copy = CALL(NewStringUTF, bytes);
    CALL(ReleaseStringUTFChars, text, bytes);
    units[count++] = (jchar)CALL(GetStringUTFLength, copy);
    CALL(GetStringRegion, copy, 1, 5, units + count);
    const jchar *critical = CALL(GetStringCritical, text, NULL);
    units[count + 5] = critical[3];
    CALL(ReleaseStringCritical, text, critical);
    return CALL(NewString, units, count + 6);
}

NATIVE(jobjectArray, arrays, jintArray numbers, jdoubleArray held) {
    jint *items = CALL(GetIntArrayElements, numbers, NULL);
    items[0] = 10;
    CALL(ReleaseIntArrayElements, numbers, items, JNI_COMMIT);
    items[1] = 20;
    CALL(ReleaseIntArrayElements, numbers, items, JNI_ABORT);
    CALL(SetIntArrayRegion, numbers, 2, 2, ((jint[]){30, 40}));
    jdouble *pinned = CALL(GetPrimitiveArrayCritical, held, NULL);
    pinned[0] *= 3;
    CALL(ReleasePrimitiveArrayCritical, held, pinned, 0);

    jobjectArray all = CALL(NewObjectArray, 3, CALL(FindClass, "java/lang/Object"), self);
    for (int i = 0; i < 100000; i++)
        CALL(DeleteLocalRef, CALL(NewByteArray, 9));
    CALL(PushLocalFrame, 1);
    jshortArray shorts = CALL(NewShortArray, 2);
    CALL(SetShortArrayRegion, shorts, 1, 1, &(jshort){-7});
    CALL(SetObjectArrayElement, all, 0, CALL(PopLocalFrame, shorts));
    CALL(SetObjectArrayElement, all, 1, CALL(NewBooleanArray, 1));
    return all;
}

NATIVE(jobject, buffers, jobject direct, jobject in_heap) {
    char *bytes = CALL(GetDirectBufferAddress, direct);
    bytes[1] = (char)CALL(GetDirectBufferCapacity, in_heap);
    static char own[4];
    memcpy(own, bytes, sizeof own);
    return CALL(NewDirectByteBuffer, own, CALL(GetDirectBufferCapacity, direct) - 1);
}

NATIVE(jobject, reflect, jobject method, jobject field, jboolean wants_field) {
    return wants_field ? CALL(ToReflectedField, base_class, CALL(FromReflectedField, field), 1)
                       : CALL(ToReflectedMethod, base_class, CALL(FromReflectedMethod, method), 0);
}

NATIVE(void, misuse, jint which, jobjectArray strings) {
    jint room[4];
    switch (which) {
    case 0: CALL(FindClass, "no/Such"); break;
    case 1: CALL(GetMethodID, base_class, "greet", "()V"); break;
    case 2: CALL(GetStaticMethodID, base_class, "greet", "(I)" STRING); break;
    case 3: CALL(GetFieldID, base_class, "count", "J"); break;
    case 4: CALL(GetStaticFieldID, base_class, "count", "I"); break;
    case 5: CALL(GetObjectArrayElement, strings, 1); break;
    case 6: CALL(SetObjectArrayElement, strings, 0, self); break;
    case 7: CALL(GetIntArrayRegion, CALL(NewIntArray, 2), 1, 2, room); break;
    case 8: CALL(NewIntArray, -1); break;
    case 9: CALL(GetStringRegion, CALL(NewStringUTF, "a"), 1, 1, (jchar *)room); break;
    case 10: CALL(MonitorExit, self); break;
    case 11: CALL(AllocObject, CALL(FindClass, "java/lang/Runnable")); break;
    case 12: CALL(ThrowNew, CALL(FindClass, "java/io/IOException"), NULL); break;
    default:
        CALL(ThrowNew, CALL(FindClass, "java/lang/IllegalStateException"), "again");
        jthrowable thrown = (*env)->ExceptionOccurred(env);
        (*env)->ExceptionClear(env);
        churn(env);
        if (!(*env)->ExceptionCheck(env)) CALL(Throw, thrown);
    }
}

NATIVE(jint, recurse, jint depth) {
    jmethodID descend = CALL(GetStaticMethodID, self, "descend", "(I)I");
    return descend ? CALL(CallStaticIntMethod, self, descend, depth) + 1 : 0;
}

NATIVE(void, remember, jobject first, jobject second) {
    strong = CALL(NewGlobalRef, first);
    weak = CALL(NewWeakGlobalRef, second);
    churn(env);
    if (!CALL(IsSameObject, weak, second)) CALL(FatalError, "a weak reference was cleared early");
}

NATIVE(jstring, recall) {
    char text[99] = "";
    jmethodID show = CALL(GetMethodID, CALL(GetObjectClass, strong), "toString", "()" STRING);
    append(env, text, CALL(CallObjectMethod, strong, show));
    snprintf(text + strlen(text), 50, " %d %d%d%d", CALL(IsSameObject, weak, NULL),
             CALL(GetObjectRefType, self), CALL(GetObjectRefType, strong),
             CALL(GetObjectRefType, weak));
    return CALL(NewStringUTF, text);
}

/* The second has a small stack, no name, and ends without detaching itself. */
static void *visit(void *count) {
    static int started;
    JNIEnv *env;
    if ((*machine)->GetEnv(machine, (void **)&env, JNI_VERSION_1_8) != JNI_EDETACHED) return NULL;
    JavaVMAttachArgs arguments = {JNI_VERSION_1_8, "visitor", NULL};
    if (started++ == 0)
        (*machine)->AttachCurrentThread(machine, (void **)&env, &arguments);
    else
        (*machine)->AttachCurrentThreadAsDaemon(machine, (void **)&env, NULL);
    jmethodID method = CALL(GetStaticMethodID, natives, "visit", "(" STRING ")V");
    jstring word = CALL(NewStringUTF, "hello");
    for (jint i = 0; i < *(jint *)count; i++)
        CALL(CallStaticVoidMethod, natives, method, word);
    churn(env);
    if (started > 1) return NULL;
    CALL(MonitorEnter, natives);
    (*machine)->DetachCurrentThread(machine);
    return NULL;
}

NATIVE(void, threads, jint count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    for (int i = 0; i < 2; i++) {
        pthread_t thread;
        pthread_create(&thread, &attributes, visit, &count);
        pthread_join(thread, NULL);
        pthread_attr_setstacksize(&attributes, 256 << 10);
    }
    pthread_attr_destroy(&attributes);
    CALL(MonitorEnter, natives);
    CALL(MonitorExit, natives);
}

NATIVE(jboolean, locks, jobject other) {
    jmethodID holds = CALL(GetStaticMethodID, natives, "holds", "(Ljava/lang/Object;)Z");
    CALL(MonitorEnter, other);
    jboolean has_both = CALL(CallStaticBooleanMethod, natives, holds, self) &&
                        CALL(CallStaticBooleanMethod, natives, holds, other);
    CALL(MonitorExit, other);
    return has_both && !CALL(CallStaticBooleanMethod, natives, holds, other) &&
           (*machine)->DetachCurrentThread(machine) == JNI_ERR;
}

NATIVE(void, unregister) {
    CALL(UnregisterNatives, self);
}

NATIVE(void, crash, jint how, jobject base) {
    jfieldID count = CALL(GetFieldID, base_class, "count", "I");
    jobject text = CALL(NewStringUTF, "text");
    switch (how) {
    case 0: CALL(FatalError, "on purpose"); break;
    case 1: *(volatile char *)(intptr_t)how = 0; break;
    case 2: CALL(GetLongField, base, count); break;
    case 3: CALL(GetIntField, text, count); break;
    case 4: CALL(GetArrayLength, text); break;
    case 5: CALL(GetStringLength, base); break;
    case 6: CALL(DeleteGlobalRef, text); break;
    case 7: CALL(GetSuperclass, base); break;
    case 8:
        CALL(DeleteLocalRef, text);
        CALL(GetStringLength, text);
        break;
    default:
        churn(env);
        CALL(FindClass, "no/Such");
        CALL(GetStringLength, text);
        (*env)->ExceptionClear(env);
    }
}

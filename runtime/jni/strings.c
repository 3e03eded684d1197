/* JNI's functions on strings. Native code always gets a copy, which ends in a zero. */
#include "runtime/jni/entry.h"

#include <stdlib.h>
#include <sys/param.h>

static Ref string_of(jstring reference) {
    Ref string = jni_instance(reference);
    JNI_CHECK(jni_require(aotc_java_jni_is_string(string), "an object is given as a string"));
    return string;
}

/* ---- UTF-16 ---- */

static jstring new_string(JNIEnv *env, const jchar *units, jsize length) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_string(jni_address(units), length));
}

static jsize length_of(JNIEnv *env, jstring string) {
    JNI_ENTER_JAVA(env, 0);
    return aotc_java_jni_string_length(string_of(string));
}

static const jchar *get_units(JNIEnv *env, jstring string, jboolean *is_copy) {
    JNI_ENTER_ALLOWING(env, JNI_CRITICAL);
    THROW_CATCH(NULL);
    int32_t length = aotc_java_jni_string_length(string_of(string));
    jchar *units = jni_allocate(((size_t)length + 1) * sizeof *units, is_copy);
    aotc_java_jni_copy_units(string_of(string), 0, length, jni_address(units));
    units[length] = 0;
    return units;
}

static void release_units(JNIEnv *env, jstring string, const jchar *units) {
    (void)env, (void)string;
    free((void *)units);
}

static void get_region(JNIEnv *env, jstring string, jsize start, jsize count, jchar *units) {
    JNI_ENTER_JAVA(env, );
    aotc_java_jni_copy_units(string_of(string), start, count, jni_address(units));
}

/* ---- Modified UTF-8 ---- */

static jstring new_text(JNIEnv *env, const char *text) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_decode(jni_address(text)));
}

static int64_t encode_whole(jstring reference, char *text) {
    Ref string = string_of(reference);
    return aotc_java_jni_encode(string, 0, aotc_java_jni_string_length(string), jni_address(text));
}

static jlong long_size_of_text(JNIEnv *env, jstring string) {
    JNI_ENTER_JAVA(env, 0);
    return encode_whole(string, NULL);
}

static jsize size_of_text(JNIEnv *env, jstring string) {
    jlong size = long_size_of_text(env, string);
    return (jsize)MIN(size, INT32_MAX - 1);
}

static const char *get_text(JNIEnv *env, jstring string, jboolean *is_copy) {
    JNI_ENTER_JAVA(env, NULL);
    if (!string) return NULL;
    char *text = jni_allocate((size_t)encode_whole(string, NULL) + 1, is_copy);
    encode_whole(string, text);
    return text;
}

static void release_text(JNIEnv *env, jstring string, const char *text) {
    (void)env, (void)string;
    free((void *)text);
}

static void get_text_region(JNIEnv *env, jstring string, jsize start, jsize count, char *text) {
    JNI_ENTER_JAVA(env, );
    aotc_java_jni_encode(string_of(string), start, count, jni_address(text));
}

void jni_add_strings(JniTable *table) {
    table->named.NewString = new_string;
    table->named.GetStringLength = length_of;
    table->named.GetStringChars = table->named.GetStringCritical = get_units;
    table->named.ReleaseStringChars = table->named.ReleaseStringCritical = release_units;
    table->named.GetStringRegion = get_region;
    table->named.NewStringUTF = new_text;
    table->named.GetStringUTFLength = size_of_text;
    table->later.GetStringUTFLengthAsLong = long_size_of_text;
    table->named.GetStringUTFChars = get_text;
    table->named.ReleaseStringUTFChars = release_text;
    table->named.GetStringUTFRegion = get_text_region;
}

/* JNI's functions on arrays and direct buffers. */
#include "runtime/jni/entry.h"

#include <stdlib.h>
#include <string.h>

static size_t size_of_elements(Ref array, int32_t count) {
    return (size_t)count << object_type(array)->element_shift;
}

static jsize length_of(JNIEnv *env, jarray array) {
    JNI_ENTER(env);
    return array_length(jni_object(array));
}

/* ---- Of references ---- */

static jobjectArray new_objects(JNIEnv *env, jsize length, jclass type, jobject element) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_objects(jni_object(type), length, jni_object(element)));
}

static jobject refuse_index(jsize index, jsize length) {
    JNI_CATCH(NULL);
    aotc_java_jni_refuse_index(index, length);
    return NULL;
}

static jobject get_element(JNIEnv *env, jobjectArray reference, jsize index) {
    JNI_ENTER(env);
    Ref array = jni_object(reference);
    if (index < 0 || index >= array_length(array)) return refuse_index(index, array_length(array));
    const uint32_t *elements = array_data(array);
    return jni_local((Ref){__atomic_load_n(&elements[index], __ATOMIC_RELAXED)});
}

static void set_element(JNIEnv *env, jobjectArray array, jsize index, jobject element) {
    JNI_ENTER_JAVA(env, );
    aotc_java_jni_store(jni_object(array), index, jni_object(element));
}

/* ---- Of primitives ---- */

static jarray new_primitives(JNIEnv *env, char kind, jsize length) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_primitives(kind, length));
}

/* Always a copy, as on HotSpot, so that JNI_ABORT undoes what was written. */
static void *get_elements(JNIEnv *env, jarray reference, jboolean *is_copy) {
    JNI_ENTER_JAVA(env, NULL);
    Ref array = jni_object(reference);
    size_t size = size_of_elements(array, array_length(array));
    return memcpy(jni_allocate(size, is_copy), array_data(array), size);
}

static void release_elements(JNIEnv *env, jarray reference, void *elements, jint mode) {
    JNI_ENTER(env);
    Ref array = jni_object(reference);
    if (mode != JNI_ABORT)
        memcpy(array_data(array), elements, size_of_elements(array, array_length(array)));
    if (mode != JNI_COMMIT) free(elements);
}

static void refuse_region(jsize start, jsize count, jsize length) {
    JNI_CATCH();
    aotc_java_jni_refuse_region(start, count, length);
}

/* Copies from the array to `out`, or else from `in` to the array. */
static void copy_region(JNIEnv *env, jarray reference, jsize start, jsize count, void *out,
                        const void *in) {
    JNI_ENTER(env);
    Ref array = jni_object(reference);
    if (start < 0 || count < 0 || count > array_length(array) - start) {
        refuse_region(start, count, array_length(array));
        return;
    }
    void *region = (char *)array_data(array) + size_of_elements(array, start);
    if (count > 0) memcpy(out ? out : region, in ? in : region, size_of_elements(array, count));
}

#define DEFINE_ARRAYS(Name, type, kind)                                                            \
    static jarray New##Name##Array(JNIEnv *env, jsize length) {                                    \
        return new_primitives(env, kind, length);                                                  \
    }                                                                                              \
    static type *Get##Name##ArrayElements(JNIEnv *env, jarray array, jboolean *is_copy) {          \
        return get_elements(env, array, is_copy);                                                  \
    }                                                                                              \
    static void Release##Name##ArrayElements(JNIEnv *env, jarray array, type elements[],           \
                                             jint mode) {                                          \
        release_elements(env, array, elements, mode);                                              \
    }                                                                                              \
    static void Get##Name##ArrayRegion(JNIEnv *env, jarray array, jsize start, jsize count,        \
                                       type out[]) {                                               \
        copy_region(env, array, start, count, out, NULL);                                          \
    }                                                                                              \
    static void Set##Name##ArrayRegion(JNIEnv *env, jarray array, jsize start, jsize count,        \
                                       const type in[]) {                                          \
        copy_region(env, array, start, count, NULL, in);                                           \
    }
JNI_EACH_PRIMITIVE(DEFINE_ARRAYS)

/* The array is pinned, so collections go on. */
static void *get_critical(JNIEnv *env, jarray reference, jboolean *is_copy) {
    JNI_ENTER(env);
    if (is_copy) *is_copy = false;
    return array_data(handles_add(&thread_self->pins, jni_object(reference), HANDLE_LOCAL)->object);
}

static void release_critical(JNIEnv *env, jarray reference, void *elements, jint mode) {
    (void)elements, (void)mode;
    JNI_ENTER(env);
    Handle *pin = thread_self->pins.newest;
    while (pin && pin->object.bits != jni_object(reference).bits)
        pin = pin->older;
    if (pin) handles_remove(&thread_self->pins, pin);
}

/* ---- Direct buffers ---- */

static jobject new_buffer(JNIEnv *env, void *address, jlong capacity) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_buffer(jni_address(address), capacity));
}

static void *address_of_buffer(JNIEnv *env, jobject buffer) {
    JNI_ENTER_JAVA(env, NULL);
    return (void *)(intptr_t)aotc_java_jni_buffer_address(jni_object(buffer));
}

static jlong capacity_of_buffer(JNIEnv *env, jobject buffer) {
    JNI_ENTER_JAVA(env, -1);
    return aotc_java_jni_buffer_capacity(jni_object(buffer));
}

#define ADD_ARRAYS(Name, type, kind)                                                               \
    table->named.New##Name##Array = New##Name##Array;                                              \
    table->named.Get##Name##ArrayElements = Get##Name##ArrayElements;                              \
    table->named.Release##Name##ArrayElements = Release##Name##ArrayElements;                      \
    table->named.Get##Name##ArrayRegion = Get##Name##ArrayRegion;                                  \
    table->named.Set##Name##ArrayRegion = Set##Name##ArrayRegion;

void jni_add_arrays(JniTable *table) {
    JNI_EACH_PRIMITIVE(ADD_ARRAYS)
    table->named.GetArrayLength = length_of;
    table->named.NewObjectArray = new_objects;
    table->named.GetObjectArrayElement = get_element;
    table->named.SetObjectArrayElement = set_element;
    table->named.GetPrimitiveArrayCritical = get_critical;
    table->named.ReleasePrimitiveArrayCritical = release_critical;
    table->named.NewDirectByteBuffer = new_buffer;
    table->named.GetDirectBufferAddress = address_of_buffer;
    table->named.GetDirectBufferCapacity = capacity_of_buffer;
}

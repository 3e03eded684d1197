/* JNI's functions on arrays and direct buffers. */
#include "runtime/jni/entry.h"

#include <stdlib.h>
#include <string.h>

static size_t size_of_elements(Ref array, int32_t count) {
    return (size_t)count << object_type(array)->element_shift;
}

/* A `size` of 0 stands for references, and ANY_SIZE for all primitives. */
enum { ANY_SIZE = 16 };

static Ref array_of(jarray reference, size_t size) {
    Ref array = jni_instance(reference);
    TypeShape shape = size ? SHAPE_PRIMITIVE_ARRAY : SHAPE_REFERENCE_ARRAY;
    JNI_CHECK(jni_require(object_type(array)->shape == shape &&
                              (size % ANY_SIZE == 0 || size == size_of_elements(array, 1)),
                          "an object is given where an array of another type is needed"));
    return array;
}

static jsize length_of(JNIEnv *env, jarray reference) {
    JNI_ENTER(env);
    Ref array = jni_instance(reference);
    JNI_CHECK(jni_require(object_type(array)->shape != SHAPE_INSTANCE,
                          "an object is given where an array is needed"));
    return array_length(array);
}

/* ---- Of references ---- */

static jobjectArray new_objects(JNIEnv *env, jsize length, jclass type, jobject element) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_objects(jni_class(type), length, jni_object(element)));
}

static jobject refuse_index(jsize index, jsize length) {
    THROW_CATCH(NULL);
    aotc_java_jni_refuse_index(index, length);
    return NULL;
}

static jobject get_element(JNIEnv *env, jobjectArray reference, jsize index) {
    JNI_ENTER(env);
    Ref array = array_of(reference, 0);
    if (index < 0 || index >= array_length(array)) return refuse_index(index, array_length(array));
    const uint32_t *elements = array_data(array);
    return jni_local((Ref){__atomic_load_n(&elements[index], __ATOMIC_RELAXED)});
}

static void set_element(JNIEnv *env, jobjectArray array, jsize index, jobject element) {
    JNI_ENTER_JAVA(env, );
    aotc_java_jni_store(array_of(array, 0), index, jni_object(element));
}

/* ---- Of primitives ---- */

static jarray new_primitives(JNIEnv *env, char kind, jsize length) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_new_primitives(kind, length));
}

/* Always a copy, as on HotSpot, so that JNI_ABORT undoes what was written. */
static void *get_elements(JNIEnv *env, jarray reference, size_t width, jboolean *is_copy) {
    JNI_ENTER_JAVA(env, NULL);
    Ref array = array_of(reference, width);
    size_t size = size_of_elements(array, array_length(array));
    return memcpy(jni_allocate(size, is_copy), array_data(array), size);
}

static void release_elements(JNIEnv *env, jarray reference, void *elements, jint mode) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    Ref array = array_of(reference, ANY_SIZE);
    if (mode != JNI_ABORT)
        memcpy(array_data(array), elements, size_of_elements(array, array_length(array)));
    if (mode != JNI_COMMIT) free(elements);
}

static void refuse_region(jsize start, jsize count, jsize length) {
    THROW_CATCH();
    aotc_java_jni_refuse_region(start, count, length);
}

/* Copies from the array to `out`, or else from `in` to the array. */
static void copy_region(JNIEnv *env, jarray reference, size_t width, jsize start, jsize count,
                        void *out, const void *in) {
    JNI_ENTER(env);
    Ref array = array_of(reference, width);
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
        return get_elements(env, array, sizeof(type), is_copy);                                    \
    }                                                                                              \
    static void Release##Name##ArrayElements(JNIEnv *env, jarray array, type elements[],           \
                                             jint mode) {                                          \
        release_elements(env, array, elements, mode);                                              \
    }                                                                                              \
    static void Get##Name##ArrayRegion(JNIEnv *env, jarray array, jsize start, jsize count,        \
                                       type out[]) {                                               \
        copy_region(env, array, sizeof(type), start, count, out, NULL);                            \
    }                                                                                              \
    static void Set##Name##ArrayRegion(JNIEnv *env, jarray array, jsize start, jsize count,        \
                                       const type in[]) {                                          \
        copy_region(env, array, sizeof(type), start, count, NULL, in);                             \
    }
JNI_EACH_PRIMITIVE(DEFINE_ARRAYS)

/* The array is pinned, so collections go on. */
static void *get_critical(JNIEnv *env, jarray reference, jboolean *is_copy) {
    JNI_ENTER_ALLOWING(env, JNI_CRITICAL);
    Ref array = array_of(reference, ANY_SIZE);
    handles_add(&thread_self->pins, array, HANDLE_LOCAL);
    if (is_copy) *is_copy = false;
    return array_data(array);
}

static void release_critical(JNIEnv *env, jarray reference, void *elements, jint mode) {
    (void)elements, (void)mode;
    JNI_ENTER_ALLOWING(env, JNI_CRITICAL | JNI_CLEANING);
    Handle *pin = thread_self->pins.newest;
    while (pin && pin->object.bits != jni_object(reference).bits)
        pin = pin->older;
    JNI_CHECK(jni_require(pin, "an array is released that is not held as critical"));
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

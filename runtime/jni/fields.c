/* JNI's access to fields. A static one has a null `holder`. */
#include "runtime/jni/entry.h"

static void check_access(jobject holder, const JniMember *field, char kind) {
    THROW_CATCH();
    jni_require(field && field->is_static == !holder,
                "a field's ID is null, or is static for an instance or the reverse");
    jni_require(field->kind == kind, "a field is accessed as another type than it has");
    jni_require(!holder ||
                    aotc_java_jni_has_member(jni_instance(holder), jni_object(field->member)),
                "a field is accessed in an object of another class");
}

static void *place_of(jobject holder, jfieldID field, char kind) {
    JNI_CHECK(check_access(holder, (const JniMember *)field, kind));
    const JniMember *member = (const JniMember *)field;
    return object_place(jni_object(holder ? holder : member->base), member->offset);
}

static bool is_volatile(jfieldID field) {
    return ((const JniMember *)field)->is_volatile;
}

/* A load is always made as a volatile one, and a volatile store is a plain one between these. */
static void order_store(jfieldID field) {
    if (is_volatile(field)) atomic_thread_fence(memory_order_seq_cst);
}

static jobject GetObjectField(JNIEnv *env, jobject holder, jfieldID field) {
    JNI_ENTER(env);
    return jni_local(
        (Ref){__atomic_load_n((uint32_t *)place_of(holder, field, 'L'), __ATOMIC_SEQ_CST)});
}

static void SetObjectField(JNIEnv *env, jobject holder, jfieldID field, jobject value) {
    JNI_ENTER(env);
    Ref *slot = place_of(holder, field, 'L');
    order_store(field);
    if (holder || ((const JniMember *)field)->base)
        object_store_reference(slot, jni_object(value));
    else
        __atomic_store_n(&slot->bits, jni_object(value).bits, __ATOMIC_RELAXED);
    order_store(field);
}

/* As on HotSpot, a boolean is the value's lowest bit. */
#define DEFINE_INSTANCE_ACCESS(Name, type, kind)                                                   \
    static type Get##Name##Field(JNIEnv *env, jobject holder, jfieldID field) {                    \
        JNI_ENTER(env);                                                                            \
        type value;                                                                                \
        __atomic_load((type *)place_of(holder, field, kind), &value, __ATOMIC_SEQ_CST);            \
        return value;                                                                              \
    }                                                                                              \
    static void Set##Name##Field(JNIEnv *env, jobject holder, jfieldID field, type value) {        \
        JNI_ENTER(env);                                                                            \
        if ((kind) == 'Z') value = (type)((int)value & 1);                                         \
        order_store(field);                                                                        \
        __atomic_store((type *)place_of(holder, field, kind), &value, __ATOMIC_RELAXED);           \
        order_store(field);                                                                        \
    }

#define DEFINE_STATIC_ACCESS(Name, type, kind)                                                     \
    static type GetStatic##Name##Field(JNIEnv *env, jclass owner, jfieldID field) {                \
        (void)owner;                                                                               \
        return Get##Name##Field(env, NULL, field);                                                 \
    }                                                                                              \
    static void SetStatic##Name##Field(JNIEnv *env, jclass owner, jfieldID field, type value) {    \
        (void)owner;                                                                               \
        Set##Name##Field(env, NULL, field, value);                                                 \
    }

JNI_EACH_PRIMITIVE(DEFINE_INSTANCE_ACCESS)
JNI_EACH_PRIMITIVE(DEFINE_STATIC_ACCESS)
DEFINE_STATIC_ACCESS(Object, jobject, 'L')

#define ADD_ACCESS(Name, type, kind)                                                               \
    table->named.Get##Name##Field = Get##Name##Field;                                              \
    table->named.Set##Name##Field = Set##Name##Field;                                              \
    table->named.GetStatic##Name##Field = GetStatic##Name##Field;                                  \
    table->named.SetStatic##Name##Field = SetStatic##Name##Field;

void jni_add_fields(JniTable *table) {
    JNI_EACH_PRIMITIVE(ADD_ACCESS)
    ADD_ACCESS(Object, jobject, 'L')
}

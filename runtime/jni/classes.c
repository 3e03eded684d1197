/* JNI's functions on classes, on the members that they declare, and on objects as such. */
#include "runtime/jni/entry.h"

#include <string.h>

/* ---- Classes ---- */

static jclass define_class(JNIEnv *env, const char *name, jobject loader, const jbyte *bytes,
                           jsize size) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(
        aotc_java_jni_define(jni_address(name), jni_object(loader), jni_address(bytes), size));
}

static jclass find_class(JNIEnv *env, const char *name) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_find_class(jni_address(name)));
}

static jclass superclass_of(JNIEnv *env, jclass type) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_superclass(jni_class(type)));
}

static jboolean is_assignable(JNIEnv *env, jclass from, jclass to) {
    JNI_ENTER_JAVA(env, false);
    return aotc_java_jni_is_assignable(jni_class(from), jni_class(to));
}

static jobject module_of(JNIEnv *env, jclass type) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_module(jni_class(type)));
}

static jint register_natives(JNIEnv *env, jclass type, const JNINativeMethod *methods, jint count) {
    JNI_ENTER_JAVA(env, JNI_ERR);
    for (jint i = 0; i < count; i++)
        aotc_java_jni_register(jni_class(type), jni_address(methods[i].name),
                               jni_address(methods[i].signature), jni_address(methods[i].fnPtr));
    return JNI_OK;
}

static jint unregister_natives(JNIEnv *env, jclass type) {
    return register_natives(env, type, &(JNINativeMethod){0}, 1);
}

/* ---- Members ---- */

int64_t aotc_jni_new_member(Ref member, int32_t kind, Ref kinds, Ref base, int64_t offset,
                            int32_t is_static, int32_t is_volatile) {
    int32_t count = array_length(kinds);
    JniMember *made = jni_allocate(sizeof *made + (size_t)count, NULL);
    *made = (JniMember){jni_global(member, HANDLE_GLOBAL),
                        jni_global(base, HANDLE_GLOBAL),
                        offset,
                        is_static,
                        is_volatile,
                        (char)kind,
                        count};
    memcpy(made->kinds, array_data(kinds), (size_t)count);
    return jni_address(made);
}

#define LOOKUP(function, Id, find, is_static)                                                      \
    static Id function(JNIEnv *env, jclass type, const char *name, const char *descriptor) {       \
        JNI_ENTER_JAVA(env, NULL);                                                                 \
        return (Id)(intptr_t)find(jni_class(type), jni_address(name), jni_address(descriptor),     \
                                  is_static);                                                      \
    }
LOOKUP(find_method, jmethodID, aotc_java_jni_method, false)
LOOKUP(find_static_method, jmethodID, aotc_java_jni_method, true)
LOOKUP(find_field, jfieldID, aotc_java_jni_field, false)
LOOKUP(find_static_field, jfieldID, aotc_java_jni_field, true)

static jmethodID unreflect_method(JNIEnv *env, jobject reflected) {
    JNI_ENTER_JAVA(env, NULL);
    return (jmethodID)(intptr_t)aotc_java_jni_unreflect(jni_object(reflected));
}

static jfieldID unreflect_field(JNIEnv *env, jobject reflected) {
    return (jfieldID)unreflect_method(env, reflected);
}

static jobject reflect_method(JNIEnv *env, jclass type, jmethodID method, jboolean is_static) {
    (void)type, (void)is_static;
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_reflect(jni_object(((const JniMember *)method)->member)));
}

static jobject reflect_field(JNIEnv *env, jclass type, jfieldID field, jboolean is_static) {
    return reflect_method(env, type, (jmethodID)field, is_static);
}

/* ---- Objects ---- */

static jobject allocate_object(JNIEnv *env, jclass type) {
    JNI_ENTER_JAVA(env, NULL);
    return jni_local(aotc_java_jni_allocate(jni_class(type)));
}

static jclass class_of(JNIEnv *env, jobject object) {
    JNI_ENTER(env);
    return jni_local(object_type(jni_instance(object))->class_object);
}

static jboolean is_instance(JNIEnv *env, jobject reference, jclass type) {
    JNI_ENTER_JAVA(env, false);
    Ref object = jni_object(reference);
    return ref_is_null(object) ||
           aotc_java_jni_is_assignable(object_type(object)->class_object, jni_class(type));
}

static jboolean is_virtual_thread(JNIEnv *env, jobject object) {
    JNI_ENTER_JAVA(env, false);
    return aotc_java_jni_is_virtual_thread(jni_object(object));
}

static jint enter_monitor(JNIEnv *env, jobject reference) {
    JNI_ENTER_JAVA(env, JNI_ERR);
    Ref object = jni_object(reference);
    if (ref_is_null(object)) aotc_java_jni_check_owner(object); /* which throws */
    aotc_monitor_enter(object);
    return JNI_OK;
}

static jint exit_monitor(JNIEnv *env, jobject reference) {
    JNI_ENTER_ALLOWING(env, JNI_CLEANING);
    THROW_CATCH(JNI_ERR);
    aotc_java_jni_check_owner(jni_object(reference));
    aotc_monitor_exit(jni_object(reference));
    return JNI_OK;
}

void jni_add_classes(JniTable *table) {
    table->named.DefineClass = define_class;
    table->named.FindClass = find_class;
    table->named.GetSuperclass = superclass_of;
    table->named.IsAssignableFrom = is_assignable;
    table->named.GetModule = module_of;
    table->named.RegisterNatives = register_natives;
    table->named.UnregisterNatives = unregister_natives;
    table->named.GetMethodID = find_method;
    table->named.GetStaticMethodID = find_static_method;
    table->named.GetFieldID = find_field;
    table->named.GetStaticFieldID = find_static_field;
    table->named.FromReflectedMethod = unreflect_method;
    table->named.FromReflectedField = unreflect_field;
    table->named.ToReflectedMethod = reflect_method;
    table->named.ToReflectedField = reflect_field;
    table->named.AllocObject = allocate_object;
    table->named.GetObjectClass = class_of;
    table->named.IsInstanceOf = is_instance;
    table->later.IsVirtualThread = is_virtual_thread;
    table->named.MonitorEnter = enter_monitor;
    table->named.MonitorExit = exit_monitor;
}

/* What the runtime's JNI and the Java code of the jni plugin ask of each other. An int64_t that is
 * called a handle is a jobject. */
#ifndef AOTC_RUNTIME_JNI_INTERFACE_H
#define AOTC_RUNTIME_JNI_INTERFACE_H

#include "runtime/layout.h"

/* ---- Exported from aotc.jni.Callbacks. Any may throw. Texts are addresses of modified UTF-8. ----
 */

Ref aotc_java_jni_find_class(int64_t name);
Ref aotc_java_jni_define(int64_t name, Ref loader, int64_t bytes, int32_t size);
Ref aotc_java_jni_superclass(Ref type);
int32_t aotc_java_jni_is_assignable(Ref from, Ref to);
Ref aotc_java_jni_module(Ref type);
Ref aotc_java_jni_allocate(Ref type);
int32_t aotc_java_jni_is_virtual_thread(Ref object);
Ref aotc_java_jni_new_phantom(Ref object);
/* An address of 0 unbinds the method, and without a name all of the class's. */
void aotc_java_jni_register(Ref type, int64_t name, int64_t descriptor, int64_t address);

/* These give the address of a JniMember, which is the same each time. */
int64_t aotc_java_jni_method(Ref type, int64_t name, int64_t descriptor, int32_t is_static);
int64_t aotc_java_jni_field(Ref type, int64_t name, int64_t descriptor, int32_t is_static);
int64_t aotc_java_jni_unreflect(Ref reflected);
Ref aotc_java_jni_reflect(Ref member);
/* True for null too. */
int32_t aotc_java_jni_has_member(Ref object, Ref member);
/* `values` is the address of the arguments as jvalues, and a primitive result replaces the first.
 */
Ref aotc_java_jni_call(Ref member, Ref receiver, int64_t values, int32_t is_direct);

Ref aotc_java_jni_new_exception(Ref type, int64_t message);
void aotc_java_jni_describe(Ref exception);
void aotc_java_jni_check_owner(Ref monitor);
void aotc_java_jni_fail_for_memory(void);

int32_t aotc_java_jni_is_string(Ref object);
Ref aotc_java_jni_new_string(int64_t units, int32_t length);
Ref aotc_java_jni_decode(int64_t text);
int32_t aotc_java_jni_string_length(Ref string);
void aotc_java_jni_copy_units(Ref string, int32_t start, int32_t count, int64_t address);
/* Gives the size as modified UTF-8, and writes that and a NUL unless the address is 0. */
int64_t aotc_java_jni_encode(Ref string, int32_t start, int32_t count, int64_t address);

Ref aotc_java_jni_new_primitives(int32_t kind, int32_t length);
Ref aotc_java_jni_new_objects(Ref element_type, int32_t length, Ref element);
void aotc_java_jni_store(Ref array, int32_t index, Ref element);
void aotc_java_jni_refuse_index(int32_t index, int32_t length);
void aotc_java_jni_refuse_region(int32_t start, int32_t count, int32_t length);
Ref aotc_java_jni_new_buffer(int64_t address, int64_t capacity);
int64_t aotc_java_jni_buffer_address(Ref buffer);
int64_t aotc_java_jni_buffer_capacity(Ref buffer);

/* ---- For aotc.jni.Jni ---- */

/* Comes first. `version` is what GetVersion says. Returns the JavaVM, or 0 without memory. */
int64_t aotc_jni_start(int32_t version);
int32_t aotc_jni_supports(int32_t version);

/* Around each call of native code. The first returns the JNIEnv. The second frees the local
 * handles, and throws the pending exception or returns the handle's object. Both are needless
 * while the JNIEnv is not busy. */
int64_t aotc_jni_begin(void);
Ref aotc_jni_end(int64_t handle);
/* The reference for an argument, which the caller keeps alive until the call has ended. */
int64_t aotc_jni_pass(Ref object);
Ref aotc_jni_object_of(int64_t handle);

/* `kinds` are those of a method's parameters. Without a `base`, a static field's `offset` is its
 * address. */
int64_t aotc_jni_new_member(Ref member, int32_t kind, Ref kinds, Ref base, int64_t offset,
                            int32_t is_static, int32_t is_volatile);

#endif

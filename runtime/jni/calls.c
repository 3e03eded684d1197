/* JNI's calls of methods and constructors: ten kinds of result, three ways to choose the method and
 * three to pass its arguments, all through one function. */
#include "runtime/jni/entry.h"

typedef enum { VIRTUAL, NONVIRTUAL, STATIC, CONSTRUCTOR } Selection;

/* One of the two is set, unless there are no arguments. */
typedef struct {
    const jvalue *array;
    va_list *list;
} Arguments;

static jvalue take_argument(va_list *list, char kind) {
    jvalue value = {.j = 0};
    switch (kind) {
    case 'L': value.l = va_arg(*list, jobject); break;
    case 'J': value.j = va_arg(*list, jlong); break;
    case 'F': value.f = (jfloat)va_arg(*list, double); break;
    case 'D': value.d = va_arg(*list, double); break;
    case 'Z': value.z = va_arg(*list, int) != 0; break;
    default: value.i = va_arg(*list, int); /* targets are little-endian */
    }
    return value;
}

/* `target` is the receiver, or the class to make an instance of. */
static jvalue call(JNIEnv *env, Selection selection, jobject target, jmethodID id,
                   Arguments arguments) {
    const JniMember *method = (const JniMember *)id;
    JNI_CHECK(jni_require(method && method->is_static == (selection == STATIC),
                          "a method's ID is null, or is static for an instance or the reverse"));
    jvalue values[method->parameter_count + 1];
    for (int32_t i = 0; i < method->parameter_count; i++) {
        char kind = method->kinds[i];
        values[i] = arguments.list ? take_argument(arguments.list, kind) : arguments.array[i];
        if (kind == 'Z') values[i].z = values[i].z != 0;
    }
    JNI_ENTER_JAVA(env, (jvalue){.j = 0});
    Ref receiver = selection == STATIC ? REF_NULL : jni_object(target);
    if (selection == CONSTRUCTOR) receiver = aotc_java_jni_allocate(jni_class(target));
    JNI_CHECK(jni_require(aotc_java_jni_has_member(receiver, jni_object(method->member)),
                          "a method is called on an object of another class"));
    Ref result = aotc_java_jni_call(jni_object(method->member), receiver, jni_address(values),
                                    selection == NONVIRTUAL);
    if (selection == CONSTRUCTOR) result = receiver;
    JNI_CHECK(jni_check_expect_question(selection != CONSTRUCTOR));
    return ref_is_null(result) ? values[0] : (jvalue){.l = jni_local(result)};
}

static jvalue call_with_list(JNIEnv *env, Selection selection, jobject target, jmethodID id,
                             va_list given) {
    va_list list;
    va_copy(list, given);
    jvalue result = call(env, selection, target, id, (Arguments){.list = &list});
    va_end(list);
    return result;
}

/* How a function of each type gives back a jvalue. */
#define RETURN_void(value) (void)(value)
#define RETURN_jobject(value) return (value).l
#define RETURN_jboolean(value) return (value).z
#define RETURN_jbyte(value) return (value).b
#define RETURN_jchar(value) return (value).c
#define RETURN_jshort(value) return (value).s
#define RETURN_jint(value) return (value).i
#define RETURN_jlong(value) return (value).j
#define RETURN_jfloat(value) return (value).f
#define RETURN_jdouble(value) return (value).d

/* The last arguments declare the parameters before the method's ID. */
#define DEFINE_FAMILY(name, type, selection, ...)                                                  \
    static type name(JNIEnv *env, __VA_ARGS__, jmethodID id, ...) {                                \
        va_list list;                                                                              \
        va_start(list, id);                                                                        \
        jvalue result = call(env, selection, target, id, (Arguments){.list = &list});              \
        va_end(list);                                                                              \
        RETURN_##type(result);                                                                     \
    }                                                                                              \
    static type name##V(JNIEnv *env, __VA_ARGS__, jmethodID id, va_list list) {                    \
        RETURN_##type(call_with_list(env, selection, target, id, list));                           \
    }                                                                                              \
    static type name##A(JNIEnv *env, __VA_ARGS__, jmethodID id, const jvalue *array) {             \
        RETURN_##type(call(env, selection, target, id, (Arguments){.array = array}));              \
    }

#define DEFINE_CALLS(Name, type, kind)                                                             \
    DEFINE_FAMILY(Call##Name##Method, type, VIRTUAL, jobject target)                               \
    DEFINE_FAMILY(CallNonvirtual##Name##Method, type, NONVIRTUAL, jobject target,                  \
                  __attribute__((unused)) jclass owner)                                            \
    DEFINE_FAMILY(CallStatic##Name##Method, type, STATIC, jclass target)

#define EACH_RESULT(X) JNI_EACH_PRIMITIVE(X) X(Object, jobject, 'L') X(Void, void, 'V')

EACH_RESULT(DEFINE_CALLS)
DEFINE_FAMILY(NewObject, jobject, CONSTRUCTOR, jclass target)

#define ADD_FAMILY(name)                                                                           \
    table->named.name = name;                                                                      \
    table->named.name##V = name##V;                                                                \
    table->named.name##A = name##A;

#define ADD_CALLS(Name, type, kind)                                                                \
    ADD_FAMILY(Call##Name##Method)                                                                 \
    ADD_FAMILY(CallNonvirtual##Name##Method)                                                       \
    ADD_FAMILY(CallStatic##Name##Method)

void jni_add_calls(JniTable *table) {
    EACH_RESULT(ADD_CALLS)
    ADD_FAMILY(NewObject)
}

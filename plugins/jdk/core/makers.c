/* Defines the subclasses of aotc.jdk.Maker, which stand for constructors that the JDK would find by
 * reflection. */
#include "core/makers.h"
#include "emit.h"

#include <string.h>

#define MAKER "aotc/jdk/Maker"
#define HTTP "jdk/internal/net/http/"

/* Classes that the JDK makes by name, each with a method without which it is not needed. The
 * security providers among them make their implementations themselves. */
static const struct {
    const char *name, *owner, *method;
} named_classes[] = {
    {HTTP "AuthenticationFilter", HTTP "FilterFactory", "getFilterChain"},
    {HTTP "CookieFilter", HTTP "FilterFactory", "getFilterChain"},
    {HTTP "RedirectFilter", HTTP "FilterFactory", "getFilterChain"},
    {"sun/security/pkcs12/PKCS12KeyStore", "sun/security/util/KeyStoreDelegator", "<init>"},
    {"sun/security/provider/JavaKeyStore$JKS", "sun/security/util/KeyStoreDelegator", "<init>"},
    {"sun/security/ec/SunEC", "java/security/AlgorithmParameters", "getInstance"},
    {"sun/security/ec/SunEC", "java/security/KeyFactory", "getInstance"},
    {"sun/security/ec/SunEC", "java/security/KeyPairGenerator", "getInstance"},
    {"sun/security/ec/SunEC", "java/security/Signature", "getInstance"},
    {"sun/security/ec/SunEC", "javax/crypto/KeyAgreement", "getInstance"},
    {"com/sun/security/sasl/Provider", "javax/security/sasl/Sasl", "getFactories"},
    {"com/sun/security/sasl/Provider", "javax/security/sasl/Sasl", "createSaslClient"},
    {"com/sun/security/sasl/Provider", "javax/security/sasl/Sasl", "createSaslServer"},
    {"org/jcp/xml/dsig/internal/dom/XMLDSigRI", "javax/xml/crypto/dsig/XMLSignatureFactory",
     "getInstance"},
    {"org/jcp/xml/dsig/internal/dom/XMLDSigRI", "javax/xml/crypto/dsig/keyinfo/KeyInfoFactory",
     "getInstance"},
    {"org/jcp/xml/dsig/internal/dom/XMLDSigRI", "javax/xml/crypto/dsig/TransformService",
     "getInstance"},
    {"sun/security/jgss/SunProvider", "org/ietf/jgss/GSSManager", "getInstance"},
};

static void emit_make(aotc_build *build, aotc_graph *graph, void *constructor) {
    const char *descriptor = aotc_method_descriptor(constructor);
    size_t count = jdk_parameter_count(build, descriptor);
    aotc_value *arguments[JDK_ARGUMENT_LIMIT];
    arguments[0] = aotc_emit_new(build, graph, aotc_method_owner(constructor));
    for (size_t i = 0; i < count; i++) {
        aotc_value *index = aotc_emit_integer(build, graph, 'I', (int64_t)i);
        aotc_value *value =
            aotc_emit_load_element(build, graph, 'L', aotc_graph_argument(graph, 1), index);
        arguments[i + 1] = jdk_emit_adapt(build, graph, value, "Ljava/lang/Object;",
                                          aotc_parameter_descriptor(build, descriptor, i));
    }
    aotc_emit_call(build, graph, constructor, arguments, count + 1);
    aotc_emit_return(build, graph, arguments[0]);
}

aotc_object *makers_new(aotc_build *build, aotc_method *constructor) {
    const char *made = aotc_type_name(aotc_method_owner(constructor));
    size_t count = jdk_parameter_count(build, aotc_method_descriptor(constructor));
    const char *name =
        aotc_format(build, MAKER "$%s$%zu", aotc_replace_character(build, made, '/', '_'), count);
    aotc_type *base = jdk_type(build, MAKER);
    aotc_type *maker =
        aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC, base, NULL, 0, base);
    if (!maker) return NULL;
    aotc_method *make = aotc_add_method(build, maker, "make",
                                        "([Ljava/lang/Object;)Ljava/lang/Object;", AOTC_ACC_PUBLIC);
    aotc_add_method_flags(build, make, AOTC_METHOD_HIDDEN);
    aotc_build_body(build, make, emit_make, constructor);
    return jdk_initialize(build, maker) ? aotc_new_instance(build, maker) : NULL;
}

void makers_list(aotc_build *build, aotc_method *constructor) {
    if (!constructor || aotc_recall(build, constructor, MAKER)) return;
    aotc_remember(build, constructor, MAKER, build);
    aotc_object *maker = makers_new(build, constructor);
    if (!maker) return;
    const char *name =
        aotc_replace_character(build, aotc_type_name(aotc_method_owner(constructor)), '/', '.');
    size_t count = jdk_parameter_count(build, aotc_method_descriptor(constructor));
    aotc_field *first = jdk_field(build, MAKER, "first");
    aotc_set_field(build, maker, jdk_field(build, MAKER, "className"),
                   (aotc_constant){.object = aotc_string(build, name)});
    aotc_set_field(build, maker, jdk_field(build, MAKER, "parameterCount"),
                   (aotc_constant){.integer = (int64_t)count});
    aotc_set_field(build, maker, jdk_field(build, MAKER, "next"),
                   aotc_get_field(build, NULL, first));
    aotc_set_field(build, NULL, first, (aotc_constant){.object = maker});
}

static void list_named_classes(aotc_build *build) {
    if (!aotc_reaches_method(build, MAKER, "find")) return;
    for (size_t i = 0; i < JDK_COUNT(named_classes); i++)
        if (aotc_reaches_method(build, named_classes[i].owner, named_classes[i].method))
            makers_list(build, jdk_method(build, named_classes[i].name, "<init>", "()V"));
}

static void setup(aotc_build *build) {
    for (size_t i = 0; i < JDK_COUNT(named_classes); i++) {
        aotc_rely_on(build, named_classes[i].name, "<init>", "()V");
        aotc_rely_on(build, named_classes[i].owner, named_classes[i].method, NULL);
    }
}

const JdkFeature jdk_makers_feature = {.setup = setup, .during_analysis = list_named_classes};

/* The JDK's parts lead to each other: a URL may be https, and any XML may name a schema. So a
 * program that only reads a file gets TLS and a validator. Such a part is *dormant* until the
 * program itself calls its API, and stays bytecode. The table has only parts whose work comes once
 * for a connection or a document. What they call for each byte, such as a cipher, is compiled. */
#include "interpretable.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define XERCES "com/sun/org/apache/xerces/internal/"
#define TLS_APIS " java/net/http/ java/net/HttpURLConnection java/security/cert/ javax/net/"

/* Each list has the starts of the names of classes, with a space before each. */
static const struct {
    const char *classes, *apis;
} parts[] = {
    {" sun/security/ssl/ sun/security/validator/ sun/security/provider/certpath/"
     " sun/net/www/protocol/http sun/net/www/http/",
     TLS_APIS},
    {" sun/security/x509/ sun/security/pkcs/ sun/security/pkcs10/ sun/security/pkcs12/"
     " sun/security/timestamp/",
     TLS_APIS " java/security/Key java/security/Signature javax/crypto/ javax/xml/crypto/"},
    {" sun/net/ftp/ sun/net/www/protocol/ftp/ sun/net/smtp/ com/sun/security/ntlm/", ""},
    {" sun/security/krb5/ sun/security/jgss/ com/sun/security/sasl/",
     " javax/security/auth/kerberos/ javax/security/sasl/ org/ietf/jgss/"},
    {" " XERCES "impl/xs/ " XERCES "impl/dv/xs/ " XERCES "impl/xpath/ " XERCES "jaxp/validation/",
     " javax/xml/validation/"},
    {" " XERCES "xinclude/ " XERCES "xpointer/ javax/xml/catalog/", " javax/xml/catalog/"},
};

static bool starts_with_any(const char *name, const char *starts) {
    for (size_t length; *starts; starts += length) {
        length = strcspn(++starts, " ");
        if (strncmp(name, starts, length) == 0) return true;
    }
    return false;
}

typedef struct Link {
    void *item;
    struct Link *next;
} Link;

/* Each part has the lists "classes" and "callers". */
static void add_to(aotc_build *build, size_t part, const char *list, void *item) {
    Link *link = aotc_allocate(build, sizeof *link);
    *link = (Link){item, aotc_recall(build, &parts[part], list)};
    aotc_remember(build, &parts[part], list, link);
}

static void flag_methods(aotc_build *build, aotc_type *type, uint32_t flags) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        aotc_add_method_flags(build, method, flags);
}

/* ---- What could be interpreted ---- */

/* The linker stands on java.base, but on none of these parts of it. */
static const char outer_base[] =
    " com/sun/crypto/ com/sun/security/ java/math/ java/text/ java/time/ javax/ jdk/internal/icu/"
    " jdk/internal/org/ sun/net/ftp/ sun/net/www/http/ sun/net/www/protocol/http sun/security/pkcs"
    " sun/security/provider/ sun/security/rsa/ sun/security/ssl/ sun/security/util/"
    " sun/security/validator/ sun/security/x509/ sun/text/";

/* An image has the natives and the tools of these only as far as analysis follows their code. */
static const char followed_modules[] =
    " java.compiler java.desktop jdk.compiler jdk.internal. jdk.j";

/* A profile tells what of the application is needed. Without one, all of it is. */
static uint32_t flags_for(aotc_build *build, const aotc_type *type) {
    if (aotc_type_origin(type) == AOTC_FROM_APPLICATION)
        return strcmp(aotc_setting(build, "optimization"), "s") == 0 ? AOTC_METHOD_INTERPRETABLE
                                                                     : 0;
    if (aotc_type_origin(type) != AOTC_FROM_JDK) return 0;
    const char *module = aotc_type_entry(type) ? aotc_entry_module(aotc_type_entry(type)) : NULL;
    if (!module || strcmp(module, "java.base") == 0)
        return starts_with_any(aotc_type_name(type), outer_base) ? AOTC_METHOD_INTERPRETABLE : 0;
    return AOTC_METHOD_INTERPRETABLE |
           (starts_with_any(module, followed_modules) ? AOTC_METHOD_FOLLOWED : 0);
}

void interpretable_note_class(aotc_build *build, aotc_type *type) {
    /* The flags of an aliased class would go to the one that it stands for. */
    if (aotc_descriptor_type(build, aotc_type_descriptor(build, type)) != type) return;
    flag_methods(build, type, flags_for(build, type));
    for (size_t i = 0; i < COUNT_OF(parts) && aotc_type_origin(type) == AOTC_FROM_JDK; i++)
        if (starts_with_any(aotc_type_name(type), parts[i].classes))
            add_to(build, i, "classes", type);
}

/* ---- What is dormant ---- */

void interpretable_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_method *caller = aotc_graph_method(graph);
    if (aotc_type_origin(aotc_method_owner(caller)) != AOTC_FROM_APPLICATION ||
        aotc_type_origin(call->named_type) != AOTC_FROM_JDK)
        return;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (starts_with_any(aotc_type_name(call->named_type), parts[i].apis))
            add_to(build, i, "callers", caller);
}

static bool is_dormant(aotc_build *build, size_t part) {
    for (Link *link = aotc_recall(build, &parts[part], "callers"); link; link = link->next)
        if (aotc_method_is_reachable(build, link->item)) return false;
    return true;
}

void interpretable_after_analysis(aotc_build *build) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!is_dormant(build, i)) continue;
        for (Link *link = aotc_recall(build, &parts[i], "classes"); link; link = link->next)
            flag_methods(build, link->item, AOTC_METHOD_INTERPRETABLE | AOTC_METHOD_UNLIKELY);
    }
}

/* What the features that adapt the class library share. */
#ifndef AOTC_JDK_LIBRARY_H
#define AOTC_JDK_LIBRARY_H

#include "emit.h"

#define LIBRARY_STRING "Ljava/lang/String;"

/* A module of the JDK, or NULL. */
aotc_entry *library_module(aotc_build *build, const char *name);

/* Evaluates an initialiser that must run at build time, and reports it if it cannot. */
bool library_initialize(aotc_build *build, aotc_type *type);

/* A reference field that the object's own class declares. */
aotc_object *library_get(aotc_build *build, aotc_object *object, const char *field);
void library_set(aotc_build *build, aotc_object *object, const char *field, aotc_object *value);

/* "a.b.C" as "a/b/C". */
char *library_internal_name(aotc_build *build, const char *binary_name);

/* A new aotc.jdk.Maker, or NULL after an error. */
aotc_object *library_new_maker(aotc_build *build, aotc_method *constructor);
/* Lets Maker.find give the maker of a constructor, if that is not NULL. */
void library_list_maker(aotc_build *build, aotc_method *constructor);

aotc_object *library_new_bytes(aotc_build *build, aotc_bytes bytes);
/* Makes bytes an item of aotc.jdk.Embedded. */
void library_embed(aotc_build *build, const char *name, aotc_bytes bytes);

/* The settings in one of the JDK's properties files, such as "/conf/net.properties", as far as they
 * may be in an image. */
aotc_bytes library_filter_settings(aotc_build *build, const char *name, aotc_bytes file);
/* The JDK's own root certificates in its cacerts, one after another; or none. */
aotc_bytes library_own_roots(aotc_build *build, aotc_bytes key_store);

/* A parameter whose argument tells what a program needs. A list of them ends with no owner. A row
 * with no name exempts the calls in classes whose names start with its owner. */
typedef struct {
    const char *owner, *name;
    const char *parameters; /* the descriptors up to and including this one */
    size_t argument;        /* its place, where a receiver is first */
} LibraryParameter;

void library_rely_on_parameters(aotc_build *build, const LibraryParameter *list);
/* The argument that a call gives for one of the parameters, or NULL. The parameters' own classes
 * only hand on what they were given, so their calls do not count. */
aotc_value *library_argument(const LibraryParameter *list, const aotc_graph *graph,
                             const aotc_invocation *call);
/* Whether an application's class has a reference, such as String::format, to one of the methods. */
bool library_has_reference(const LibraryParameter *list, const aotc_type *type);

/* A name that a method mentions. The wish counts once that method proves reachable. */
typedef struct LibraryWish {
    const char *name;
    aotc_method *method;
    struct LibraryWish *next;
} LibraryWish;

void library_add_wish(aotc_build *build, LibraryWish **wishes, aotc_graph *graph, const char *name);
/* Removes a wish that counts and gives its name, or NULL when none is left. */
const char *library_take_wish(aotc_build *build, LibraryWish **wishes);

#endif

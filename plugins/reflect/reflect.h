/* What the files of the reflect plugin share.
 *
 * Hooks gather facts: the constants that flow to lookups, and the strings that code holds. Each
 * time analysis runs out of work, the other parts keep what those facts ask for. When it is over,
 * they fill the fields of aotc.reflect.Tables. */
#ifndef AOTC_REFLECT_H
#define AOTC_REFLECT_H

#include "aotc/plugin.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    ACC_PUBLIC = 0x0001,
    ACC_PRIVATE = 0x0002,
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_TRANSIENT = 0x0080,
    ACC_INTERFACE = 0x0200,
    ACC_ABSTRACT = 0x0400,
    ACC_SYNTHETIC = 0x1000,
    ACC_ANNOTATION = 0x2000,
    ACC_ENUM = 0x4000,
};

/* Tags in the constant pool (JVMS 4.4). */
enum {
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_DOUBLE = 6,
    CONSTANT_CLASS,
    CONSTANT_STRING,
    CONSTANT_METHOD_HANDLE = 15,
    CONSTANT_INVOKE_DYNAMIC = 18,
};

/* A zeroed list is empty. */
typedef struct {
    void **items;
    size_t count, capacity;
} List;

/* What a value may be used for. The first four take a String, and the others a Class. */
typedef enum {
    LOOKUP_CLASS,
    LOOKUP_RESOURCE,
    LOOKUP_RELATIVE, /* a resource in the package of some class, unless it starts with a slash */
    LOOKUP_BUNDLE,
    LOOKUP_SERVICE,
    LOOKUP_ARRAY,
    LOOKUP_NESTED_ARRAY,
    LOOKUP_COUNT
} Lookup;

typedef struct {
    List constants; /* the aotc_objects that flow here, each once */
    bool computed_by_application, computed_by_jdk;
} Flow;

/* A parameter of a method, and where its arguments come from: see flows.c. */
typedef struct Parameter Parameter;

/* An argument. One that is neither a constant nor a parameter is computed. */
typedef struct {
    aotc_method *caller;
    aotc_object *constant;
    Parameter *parameter;
    bool is_unseen; /* the caller stands for whoever calls it by reflection or a method reference */
} Source;

typedef struct {
    const char *name;
    aotc_entry *entry;
    size_t entry_index;
    bool is_requested; /* by metadata, or by a name that is put together */
    bool is_embedded;
} File;

/* The first three are as in ClassData.java. */
typedef enum { FIELDS, METHODS, CONSTRUCTORS, COMPONENTS, MEMBER_KIND_COUNT } MemberKind;

/* A member that is *listed* can be found. One that is *usable* can be called, read or written. */
typedef struct {
    aotc_type *owner;
    aotc_field *field;
    aotc_method *method;
    aotc_bytes component; /* its attributes, if it is a record's component */
    const char *name, *descriptor;
    uint16_t access;
    bool is_listed, is_usable, is_directly_callable; /* what is asked for */
    aotc_object *data;                               /* its MemberData, once that is made */
    unsigned done;                                   /* see descriptions.c */
} Member;

/* What is asked for of a class. */
typedef struct {
    aotc_type *type;
    List members[MEMBER_KIND_COUNT];
    unsigned whole_kinds; /* a bit for each MemberKind of which all are listed */
    bool has_names;       /* it can tell a member that is left out from one that never was */
    bool has_nesting;     /* it lists its member classes and its nest */
    bool has_prototype;   /* it can be allocated */
    bool is_proxy, is_kept_for_streams;

    size_t guesses_seen;                /* see lookups.c */
    List constants;                     /* see attributes.c */
    aotc_object *data;                  /* its ClassData, once that is made */
    size_t written[MEMBER_KIND_COUNT];  /* the lengths of the lists there */
    size_t constants_written, invokers; /* counts */
    unsigned done;
} Description;

/* What is looked up on classes that the application computes. */
typedef struct {
    bool all[MEMBER_KIND_COUNT];
    List names[MEMBER_KIND_COUNT];
    bool plain_constructors, nesting, prototypes;
    size_t count; /* grows with every change */
} Guesses;

typedef struct {
    /* Facts. */
    Flow flows[LOOKUP_COUNT];
    List lookup_parameters; /* see flows.c */
    List lookups;           /* of members: see lookups.c */
    List proxy_makers;      /* the methods that ask for proxy classes */
    List methods;           /* the application's reachable ones */
    List rules, documents;  /* see metadata.h */
    List types;             /* those that are reachable */
    List mentions;          /* the reachable strings that the application's classes spell out */
    size_t string_count;    /* of all reachable strings */

    /* What is kept, and how far each part has come through the facts. */
    List unloadable;   /* pairs of a name and a message */
    List files;        /* the Files of the whole class path, once they are needed */
    List proxy_wishes; /* Lists of interfaces */
    List proxies;      /* the classes made for the first of those */
    Guesses guesses;
    bool computes_proxies; /* the application asks for lists that it does not write out */
    bool has_new_wishes;   /* something was asked for since descriptions were brought up to date */
    size_t request_count, methods_seen_by_proxies, methods_seen_by_templates, prefixes_seen;
    size_t class_names_seen, mentions_seen, facts_seen_by_resources;
} State;

/* ---- support.c ---- */

void list_push(aotc_build *build, List *list, const void *item);
/* Sets of a handle and a name, either of which may be NULL. True when the pair was not there. */
bool reflect_mark(aotc_build *build, const void *handle, const char *name);
bool reflect_starts_with(const char *text, const char *prefix);
bool reflect_ends_with(const char *text, const char *suffix);
char *reflect_replace(aotc_build *build, const char *text, char from, char to);
/* Whether the name matches one of the comma-separated globs given for the option. */
bool reflect_option_matches(aotc_build *build, const char *option, const char *name);
bool reflect_is_application(const aotc_type *type);
/* Whether the user has turned guessing off. */
bool reflect_is_exact(aotc_build *build);
/* Whether to guess at what the application computes for a flow. */
bool reflect_guesses(aotc_build *build, const Flow *flow);
bool reflect_is_subtype(aotc_build *build, aotc_type *type, const char *supertype);
/* Whether the first method of this name in the class is reachable. */
bool reflect_reaches(aotc_build *build, const char *owner, const char *name);
/* The `index`th pair of bytes, or 0 past the end. */
uint16_t reflect_u2(aotc_bytes bytes, size_t index);
aotc_object *reflect_class_array(aotc_build *build, const List *types);
aotc_value *reflect_emit_integer(aotc_build *build, aotc_graph *graph, char kind, int64_t value);

/* The plugin's Java classes, by their simple names. */
aotc_type *reflect_type(aotc_build *build, const char *name);
bool reflect_is_read(aotc_build *build, const char *owner, const char *field);
void reflect_set(aotc_build *build, aotc_object *object, aotc_type *owner, const char *field,
                 aotc_constant value);
void reflect_set_object(aotc_build *build, aotc_object *object, const char *field,
                        aotc_object *value);
void reflect_set_integer(aotc_build *build, aotc_object *object, const char *field, int64_t value);
/* Lets a table be made once analysis is over, if code reads it. True then. */
bool reflect_prepare_table(aotc_build *build, const char *table);
/* Makes the array for a field of Tables. NULL when no code reads the field. */
aotc_object *reflect_new_table(aotc_build *build, const char *table, size_t length);
void reflect_write_strings(aotc_build *build, const char *table, const List *texts);

/* ---- facts.c ---- */

void facts_note_type(aotc_build *build, aotc_type *type);
void facts_note_method(aotc_build *build, aotc_method *method);
void facts_note_object(aotc_build *build, aotc_object *object);
bool facts_has_string(aotc_build *build, const char *text);
bool facts_has_mention(aotc_build *build, const char *text);
/* Whether a class in this folder, such as "java/lang/" or "", is reachable. */
bool facts_has_package(aotc_build *build, const char *folder);

/* ---- flows.c ---- */

void flows_note_class(aotc_build *build, aotc_type *type);
void flows_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
void flows_note_unseen_call(aotc_build *build, aotc_method *method);
Source flows_source_of(aotc_build *build, aotc_graph *graph, aotc_value *value);
/* Adds to the flow what can reach the source through the callers that are reachable so far. */
void flows_trace(aotc_build *build, const Source *source, Flow *flow);
/* Whether the application hands the class's Class object to some method, as a constant. */
bool flows_is_literal(aotc_build *build, aotc_type *type);
/* Brings the state's flows up to date. */
void flows_propagate(aotc_build *build);
bool flows_has_name(aotc_build *build, Lookup lookup, const char *name);

/* ---- files.c ---- */

const List *files_of_class_path(aotc_build *build);
/* The binary name of the class in a file, or NULL. */
const char *files_class_name(aotc_build *build, const File *file);
void files_write_tables(aotc_build *build);

/* ---- classes.c ---- */

/* The class of this binary name, if `java` has one. */
aotc_type *classes_named(aotc_build *build, const char *text);
bool classes_is_kept_by_name(aotc_build *build, aotc_type *type);
/* Lets code find the class by its binary name, initialise it and instantiate it. */
void classes_keep_named(aotc_build *build, const char *name);
aotc_value *classes_fold_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
void classes_keep(aotc_build *build);
void classes_write_tables(aotc_build *build);

/* ---- class_objects.c ---- */

void class_objects_fill(aotc_build *build, aotc_object *object, aotc_type *type);
void class_objects_keep_arrays(aotc_build *build);

/* ---- members.c: asking for members. Nothing is kept unless reachable code can use it. ---- */

Description *members_of(aotc_build *build, aotc_type *type);
/* Lists the members of this name, or with NULL all, in the class and those it may inherit from. */
void members_list(aotc_build *build, aotc_type *type, MemberKind kind, const char *name);
void members_use(aotc_build *build, Member *member);

typedef bool MemberTest(const Member *member);
bool members_any(const Member *member);
bool members_public(const Member *member);
bool members_without_parameters(const Member *member);

/* Lists members, and makes those usable that the class declares and that pass the test. */
void members_keep(aotc_build *build, aotc_type *type, MemberKind kind, const char *name,
                  MemberTest *test);
/* Likewise, with the members of its supertypes. */
void members_keep_inherited(aotc_build *build, aotc_type *type, MemberKind kind, const char *name,
                            MemberTest *test);
/* Keeps all that reflection can do with the class. */
void members_preserve(aotc_build *build, aotc_type *type);
aotc_bytes members_attribute(const Member *member, const char *name);

/* ---- lookups.c ---- */

void lookups_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Says that the application may call the method where no hook sees it, with any arguments. */
void lookups_note_unseen_call(aotc_build *build, aotc_method *method);
void lookups_keep(aotc_build *build);

/* ---- descriptions.c ---- */

/* Puts what has been asked for into the image heap. */
void descriptions_update(aotc_build *build);
/* The parameter types of a method descriptor. Sets `missing` if one cannot be loaded. */
aotc_object *descriptions_parameter_types(aotc_build *build, const char *descriptor,
                                          const char **missing);

/* ---- attributes.c ---- */

/* These copy from a member, or with NULL from the class, and keep all that the copy refers to. They
 * give NULL when there is nothing to copy. */
aotc_object *attributes_signature(aotc_build *build, Description *class, const Member *member);
aotc_object *attributes_annotations(aotc_build *build, Description *class, const Member *member);

/* ---- invokers.c ---- */

/* Gives the data of each Member an Invoker. A direct one does not dispatch. */
void invokers_make(aotc_build *build, Description *class, const List *members, bool are_direct);

/* ---- proxies.c ---- */

void proxies_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Asks for a proxy class, unless the interfaces cannot have one. */
void proxies_wish(aotc_build *build, const List *interfaces);
void proxies_wish_one(aotc_build *build, aotc_type *interface);
void proxies_infer(aotc_build *build);

/* ---- proxy_classes.c ---- */

void proxy_classes_define(aotc_build *build);
void proxy_classes_write_table(aotc_build *build);

/* ---- serialization.c ---- */

void serialization_keep(aotc_build *build, aotc_type *type);
void serialization_infer(aotc_build *build);

/* ---- metadata.c and rules.c ---- */

void metadata_read(aotc_build *build);
void metadata_free(aotc_build *build);
/* Applies the rules whose conditions have come to hold. */
void rules_apply(aotc_build *build);

/* ---- resources.c ---- */

void resources_keep(aotc_build *build);
void resources_write_table(aotc_build *build);

/* ---- templates.c ---- */

void templates_request(aotc_build *build);

/* ---- providers.c ---- */

void providers_keep(aotc_build *build);

/* ---- services.c ---- */

/* Whether reachable code may look up the service that a file of META-INF/services is named for. */
bool services_is_looked_up(aotc_build *build, const char *service_name);
void services_keep_listed(aotc_build *build, aotc_bytes listing);
aotc_value *services_fold_bundle_control(aotc_build *build, aotc_graph *graph,
                                         const aotc_invocation *call);
void services_keep(aotc_build *build);
void services_write_table(aotc_build *build);

#endif

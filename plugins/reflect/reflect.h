/* What the files of the reflect plugin share.
 *
 * Hooks gather facts: the constants that flow to lookups, and the strings that code holds. Each
 * time analysis runs out of work, the other parts keep what those facts ask for. When it is over,
 * they fill the fields of aotc.reflect.Tables. */
#ifndef AOTC_REFLECT_H
#define AOTC_REFLECT_H

#include "flows.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Tags in the constant pool (JVMS 4.4). */
enum {
    TAG_UTF8 = 1,
    TAG_INTEGER = 3,
    TAG_DOUBLE = 6,
    TAG_CLASS,
    TAG_STRING,
    TAG_METHOD_HANDLE = 15,
    TAG_INVOKE_DYNAMIC = 18,
};

typedef struct {
    const char *name;
    aotc_entry *entry;
    size_t entry_index; /* for the application's, among those */
    bool is_requested;  /* by metadata, or by a name that is put together */
    bool is_guessed;    /* by the latter */
    bool is_embedded;
    bool is_searched; /* for names */
} File;

/* The first three are as in ClassData.java. */
typedef enum { FIELDS, METHODS, CONSTRUCTORS, COMPONENTS, MEMBER_KIND_COUNT } MemberKind;

/* A member that is *listed* can be found. One that is *usable* can be called, read or written. */
typedef struct {
    aotc_type *owner;
    aotc_field *field;
    aotc_method *method;
    aotc_declaration declaration;
    const char *name, *descriptor;
    uint16_t access;
    bool is_listed, is_usable, is_directly_callable; /* what is asked for */
    bool is_open;                                    /* see reflect_is_open */
    bool is_likely;    /* more than a guess at all members has made it usable */
    aotc_object *data; /* its MemberData, once that is made */
    unsigned done;     /* see descriptions.c */
} Member;

/* What is asked for of a class. */
typedef struct {
    aotc_type *type;
    List members[MEMBER_KIND_COUNT];
    unsigned whole_kinds; /* a bit for each MemberKind of which all are listed */
    bool has_names;       /* it can tell a member that is left out from one that never was */
    bool has_nesting;     /* it lists its member classes and its nest */
    bool has_prototype;   /* it can be allocated */
    bool is_open, is_proxy, is_kept_for_streams;

    size_t guesses_seen;                /* see member_guesses.c */
    List constants;                     /* see attributes.c */
    aotc_object *data;                  /* its ClassData, once that is made */
    size_t written[MEMBER_KIND_COUNT];  /* the lengths of the lists there */
    size_t constants_written, invokers; /* counts */
    unsigned done;
} Description;

/* A call that looks up members. */
enum {
    LOOKS_BY_NAME = 1 << 0,
    LOOKS_BY_PARAMETERS = 1 << 1, /* its second argument is the parameter types */
    LOOKS_FOR_PLAIN = 1 << 2,     /* it needs only the constructor without parameters */
    LOOKS_AT_INHERITED = 1 << 3,
    LOOKS_AT_NESTING = 1 << 4,
    LOOKS_TO_ALLOCATE = 1 << 5,
    LOOKS_TO_LINK = 1 << 6,     /* as the JVM does, so inherited members need not be public */
    LOOKS_FOR_SPECIAL = 1 << 7, /* it calls without dispatch */
};

typedef struct {
    MemberKind kind;
    unsigned traits;
    Source owner, name;
    Flow owners, names;
} MemberLookup;

typedef struct {
    /* Facts. */
    Flow flows[LOOKUP_COUNT];
    List lookup_parameters; /* see flows.c */
    List lookups;           /* of members: see lookups.c */
    List proxy_makers;      /* the methods that ask for proxy classes */
    List methods;           /* the application's that are reachable, or ran at build time */
    List rules, documents;  /* see metadata.h */
    List types;             /* those that are reachable */
    List mentions;          /* see facts.c */
    size_t string_count;    /* of all reachable strings */

    /* What is kept, and how far each part has come through the facts. */
    List unloadable;       /* triples of a name, the class of its error, and a message */
    List files;            /* the Files of the whole class path, once they are needed */
    List open_proxy_lists; /* Lists of interfaces, in which NULL stands for one that is computed */
    List proxy_wishes;     /* Lists of interfaces */
    List proxies;          /* the classes made for the first of those */
    List guesses;          /* see member_guesses.c */
    List all_classes;      /* see class_guesses.c */
    bool uses_streams;     /* the application does, and not only the JDK */
    bool computes_owners;  /* members are looked up in classes that the application computes */
    bool computes_proxies; /* the application asks for lists that it does not write out */
    bool has_new_wishes;   /* something was asked for since descriptions were brought up to date */
    size_t request_count, methods_seen_by_proxies, methods_seen_by_casts, trace_count;
    size_t reached_count; /* of methods */
    size_t guess_count, facts_seen_by_names;
    size_t class_names_seen, mentions_seen, facts_seen_by_resources;
} State;

/* ---- support.c ---- */

/* The list that a handle has under a name. It starts empty. */
List *reflect_list(aotc_build *build, const void *handle, const char *name);
/* Sets of a handle and a name, either of which may be NULL. True when the pair was not there. */
bool reflect_mark(aotc_build *build, const void *handle, const char *name);
bool reflect_starts_with(const char *text, const char *prefix);
bool reflect_ends_with(const char *text, const char *suffix);
/* Whether the name matches one of the comma-separated globs given for the option. */
bool reflect_option_matches(aotc_build *build, const char *option, const char *name);
bool reflect_is_application(const aotc_type *type);
/* Whether the application may use the members that are not public. */
bool reflect_is_open(aotc_build *build, const aotc_type *type);
/* Whether the user has turned guessing off. */
bool reflect_is_exact(aotc_build *build);
/* Whether to guess at what the application computes for a flow. */
bool reflect_guesses(aotc_build *build, const Flow *flow);
bool reflect_is_subtype(aotc_build *build, aotc_type *type, const char *supertype);
aotc_object *reflect_class_array(aotc_build *build, const List *types);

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
void facts_note_method(aotc_build *build, aotc_graph *graph);
void facts_note_object(aotc_build *build, aotc_object *object);
/* Says that the application spells the text out, so that it is a mention once it is reachable. */
void facts_note_spelling(aotc_build *build, const char *text);
/* Makes mentions of the words in a resource. */
void facts_note_words(aotc_build *build, aotc_bytes contents);
/* Says that reflection hands the type's Class object to the program. */
void facts_note_described(aotc_build *build, aotc_type *type);
/* Whether the application's code has the Class object as a constant. */
bool facts_is_literal(aotc_build *build, aotc_type *type);
/* Whether the program is likely to get hold of the Class object. */
bool facts_is_at_hand(aotc_build *build, aotc_type *type);
/* Whether a reachable class of the application refers to the type. */
bool facts_is_referred_to(aotc_build *build, aotc_type *type);
/* Whether the class is the program's rather than a library's: it is in a directory, or beside the
 * main class or below its package. */
bool facts_is_own(aotc_build *build, const aotc_type *type);
/* The same for the class in a file. */
bool facts_is_own_file(aotc_build *build, const aotc_entry *entry, const char *name);
/* The main class, or in a shared library the first that has an entry point. */
aotc_type *facts_main_type(aotc_build *build);
bool facts_has_string(aotc_build *build, const char *text);
bool facts_has_mention(aotc_build *build, const char *text);
/* Whether it is a mention that comes from a resource. */
bool facts_has_word(aotc_build *build, const char *text);
/* Whether a class in this folder, such as "java/lang/" or "", is reachable. */
bool facts_has_package(aotc_build *build, const char *folder);

/* ---- open_world.c ---- */

bool open_world_is_on(aotc_build *build);
/* Then what only a guess at a class or a member would keep stays bytecode. */
bool open_world_has_guessed_enough(aotc_build *build);
/* True if the build is to start again, for an open image. */
bool open_world_decide(aotc_build *build);
void open_world_decide_early(aotc_build *build, aotc_method *reached);
/* Stands for descriptions_update there. */
void open_world_compile(aotc_build *build);

/* ---- files.c ---- */

const List *files_of_class_path(aotc_build *build);
/* The binary name of the class in a file, or NULL. */
const char *files_class_name(aotc_build *build, const File *file);
void files_write_tables(aotc_build *build);

/* ---- tree.c ---- */

/* For a call in the application's code. */
void tree_note_call(aotc_build *build, const aotc_method *method);
void tree_keep(aotc_build *build);

/* ---- classes.c ---- */

/* The class of this binary name, if `java` has one. */
aotc_type *classes_named(aotc_build *build, const char *text);
bool classes_is_kept_by_name(aotc_build *build, aotc_type *type);
/* Lets code find the class by its binary name, initialise it and instantiate it. The reason is
 * for --why. */
void classes_keep_named(aotc_build *build, const char *name, const char *reason);
aotc_value *classes_fold_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* True if that has made a class reachable. */
bool classes_keep_mentioned(aotc_build *build);
void classes_keep(aotc_build *build);
void classes_write_tables(aotc_build *build);

/* ---- class_guesses.c ---- */

/* Keeps the classes that the names which the application computes are likely to be. */
void class_guesses_keep(aotc_build *build);

/* ---- class_objects.c ---- */

void class_objects_fill(aotc_build *build, aotc_object *object, aotc_type *type);
void class_objects_keep_arrays(aotc_build *build);

/* ---- members.c: asking for members. Nothing is kept unless reachable code can use it. ---- */

Description *members_of(aotc_build *build, aotc_type *type);
/* Lists the members of this name, or with NULL all, in the class and those it may inherit from. */
void members_list(aotc_build *build, aotc_type *type, MemberKind kind, const char *name);
void members_use(aotc_build *build, Member *member);
/* Likewise, for a member that will probably not be used. */
void members_use_in_case(aotc_build *build, Member *member);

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
/* Serves aotc_keep_for_lookup. */
void members_keep_for_lookup(aotc_build *build, aotc_type *type, aotc_field *field,
                             aotc_method *method);
/* Lets the class, and with `is_inherited` its superclasses, list member classes and nests. */
void members_keep_nesting(aotc_build *build, aotc_type *type, bool is_inherited);

/* ---- lookups.c ---- */

void lookups_rely_on_jdk(aotc_build *build);
void lookups_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Says that the application may call the method where no hook sees it, with any arguments. */
void lookups_note_unseen_call(aotc_build *build, aotc_method *method);
/* Whether it may find any member of its kind. */
bool lookups_wants_all(const MemberLookup *lookup);
void lookups_keep(aotc_build *build);

/* ---- member_guesses.c ---- */

/* Takes note of a lookup in classes that the application computes. */
void member_guesses_add(aotc_build *build, const MemberLookup *lookup);
void member_guesses_keep(aotc_build *build);

/* ---- conventions.c ---- */

void conventions_keep(aotc_build *build);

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

/* Gives the data of each Member an Invoker. All or none must be likely. A direct invoker does not
 * dispatch. */
void invokers_make(aotc_build *build, Description *class, const List *members, bool are_direct);

/* ---- proxies.c ---- */

void proxies_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Asks for a proxy class, unless the interfaces cannot have one. */
void proxies_wish(aotc_build *build, const List *interfaces);
void proxies_wish_one(aotc_build *build, aotc_type *interface);
void proxies_infer(aotc_build *build);

/* ---- callers.c ---- */

aotc_value *callers_fold(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);

/* ---- proxy_classes.c ---- */

void proxy_classes_define(aotc_build *build);
void proxy_classes_write_table(aotc_build *build);

/* ---- serialization.c ---- */

/* Says that the application calls the method. */
void serialization_note_call(aotc_build *build, aotc_method *method);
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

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
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_ABSTRACT = 0x0400,
    ACC_SYNTHETIC = 0x1000,
    ACC_ENUM = 0x4000,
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
    LOOKUP_CONSTRUCTOR,
    LOOKUP_ARRAY,
    LOOKUP_NESTED_ARRAY,
    LOOKUP_COUNT
} Lookup;

typedef struct {
    List constants; /* the aotc_objects that flow here, each once */
    bool computed_by_application, computed_by_jdk;
} Flow;

typedef struct {
    const char *name;
    aotc_entry *entry;
    size_t entry_index;
    bool is_embedded;
} File;

typedef struct {
    /* Facts. */
    Flow flows[LOOKUP_COUNT];
    List lookup_parameters; /* see flows.c */
    List types;             /* those that are reachable */
    List mentions;          /* the reachable strings that the application's classes spell out */
    size_t string_count;    /* of all reachable strings */

    /* What is kept, and how far each part has come through the facts. */
    List named_types; /* the classes that code may get by name, and then instantiate */
    List unloadable;  /* pairs of a name and a message */
    List files;       /* the Files of the whole class path, once they are needed */
    size_t class_names_seen, mentions_seen, bundles_seen, facts_seen_by_resources;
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

/* The plugin's Java classes, by their simple names. */
aotc_type *reflect_type(aotc_build *build, const char *name);
bool reflect_is_read(aotc_build *build, const char *owner, const char *field);
void reflect_set(aotc_build *build, aotc_object *object, aotc_type *owner, const char *field,
                 aotc_constant value);
/* Lets a table be made once analysis is over, if code reads it. True then. */
bool reflect_prepare_table(aotc_build *build, const char *table);
/* Makes the array for a field of Tables. NULL when no code reads the field. */
aotc_object *reflect_new_table(aotc_build *build, const char *table, size_t length);
void reflect_write_strings(aotc_build *build, const char *table, const List *texts);

/* ---- facts.c ---- */

void facts_note_type(aotc_build *build, aotc_type *type);
void facts_note_object(aotc_build *build, aotc_object *object);
bool facts_has_string(aotc_build *build, const char *text);
bool facts_has_mention(aotc_build *build, const char *text);
/* Whether a class in this folder, such as "java/lang/" or "", is reachable. */
bool facts_has_package(aotc_build *build, const char *folder);

/* ---- flows.c ---- */

void flows_note_class(aotc_build *build, aotc_type *type);
void flows_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Brings the state's flows up to date. */
void flows_propagate(aotc_build *build);
bool flows_has_name(aotc_build *build, Lookup lookup, const char *name);

/* ---- files.c ---- */

const List *files_of_class_path(aotc_build *build);
void files_write_tables(aotc_build *build);

/* ---- classes.c ---- */

/* Lets code find the class by its binary name, initialise it and instantiate it. */
void classes_keep_named(aotc_build *build, const char *name);
aotc_value *classes_fold_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
void classes_keep(aotc_build *build);
void classes_write_tables(aotc_build *build);

/* ---- members.c ---- */

void members_fill_class_object(aotc_build *build, aotc_object *object, aotc_type *type);
void members_keep(aotc_build *build);

/* ---- resources.c ---- */

void resources_keep(aotc_build *build);
void resources_write_table(aotc_build *build);

/* ---- services.c ---- */

/* Whether reachable code may look up the service that a file of META-INF/services is named for. */
bool services_is_looked_up(aotc_build *build, const char *service_name);
void services_keep_listed(aotc_build *build, aotc_bytes listing);
aotc_value *services_fold_bundle_control(aotc_build *build, aotc_graph *graph,
                                         const aotc_invocation *call);
void services_keep(aotc_build *build);
void services_write_table(aotc_build *build);

#endif

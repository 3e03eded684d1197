/* The aotc plugin API.
 *
 * A plugin is a shared object that exports one `aotc_plugin` named `aotc_plugin_descriptor`. Its
 * hooks run on one thread, in a fixed order of elements and then in the order of loading.
 *
 * Ownership. Handles, and all memory that a call returns, belong to the build and last until the
 * cleanup hook has run. Graphs, values and labels last until their method is parsed, or until
 * the hook that may rewrite them returns. Calls copy the text that they are given.
 *
 * Errors. A call that is wrong, or made in the wrong stage, reports an error that names the plugin,
 * the call and the stage, and returns zero or NULL. The build then stops at the end of the stage.
 * A lookup that finds nothing returns NULL, and is no error.
 *
 * Names are spelt as in class files, in modified UTF-8: "java/lang/String", "[I", "(I)V". A kind is
 * a descriptor character, one of "VZBCSIJFDL", with 'L' for every reference. Lists are read by
 * index, until the call returns NULL. */
#ifndef AOTC_PLUGIN_H
#define AOTC_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AOTC_API_MAJOR 1
#define AOTC_API_MINOR 1

#ifdef __GNUC__
#define AOTC_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define AOTC_PRINTF(text, first)
#endif

typedef struct aotc_build aotc_build; /* the build, as one plugin sees it */
typedef struct aotc_entry aotc_entry; /* a directory, jar or JDK module on the class path */
typedef struct aotc_type aotc_type;
typedef struct aotc_field aotc_field;
typedef struct aotc_method aotc_method;
typedef struct aotc_object aotc_object; /* an object made at build time; NULL is null */
typedef struct aotc_graph aotc_graph;   /* a method's graph, while it is built or rewritten */
typedef struct aotc_block aotc_block;
typedef struct aotc_value aotc_value; /* a node of a graph, whether or not it has a result */
typedef struct aotc_label aotc_label;
typedef struct aotc_hosted_type aotc_hosted_type;
typedef struct aotc_hosted_field aotc_hosted_field;
typedef struct aotc_hosted_method aotc_hosted_method;

typedef struct {
    const uint8_t *data; /* NULL when there is no such thing */
    size_t size;
} aotc_bytes;

/* A Java value, of a kind that its place gives. */
typedef union {
    int64_t integer; /* Z, B, C, S, I, J */
    double real;     /* F, D */
    aotc_object *object;
} aotc_constant;

/* The access flags of JVMS 4.1, 4.5 and 4.6. */
enum {
    AOTC_ACC_PUBLIC = 0x0001,
    AOTC_ACC_PRIVATE = 0x0002,
    AOTC_ACC_PROTECTED = 0x0004,
    AOTC_ACC_STATIC = 0x0008,
    AOTC_ACC_FINAL = 0x0010,
    AOTC_ACC_SUPER = 0x0020,
    AOTC_ACC_SYNCHRONIZED = 0x0020,
    AOTC_ACC_VOLATILE = 0x0040,
    AOTC_ACC_BRIDGE = 0x0040,
    AOTC_ACC_TRANSIENT = 0x0080,
    AOTC_ACC_VARARGS = 0x0080,
    AOTC_ACC_NATIVE = 0x0100,
    AOTC_ACC_INTERFACE = 0x0200,
    AOTC_ACC_ABSTRACT = 0x0400,
    AOTC_ACC_STRICT = 0x0800,
    AOTC_ACC_SYNTHETIC = 0x1000,
    AOTC_ACC_ANNOTATION = 0x2000,
    AOTC_ACC_ENUM = 0x4000,
};

/* ---- The build: any stage ---- */

/* The plugin's own `state_size` bytes, zeroed at the start. */
void *aotc_state(aotc_build *build);
/* Zeroed memory, and formatted text. */
void *aotc_allocate(aotc_build *build, size_t size);
char *aotc_format(aotc_build *build, const char *format, ...) AOTC_PRINTF(2, 3);
/* A copy of `text` with each `from` replaced, as between "a.B" and "a/B". */
char *aotc_replace_character(aotc_build *build, const char *text, char from, char to);

/* Has `job` called with each index below `count`, on the build's other threads, while the build
 * goes on. A job calls nothing of this API. A plugin's earlier jobs are awaited first. */
void aotc_start_jobs(aotc_build *build, size_t count, void (*job)(void *context, size_t index),
                     void *context);
/* Helps with the plugin's jobs until all are done. That happens after `cleanup` at the latest. */
void aotc_await_jobs(aotc_build *build);

/* One table for each plugin, from a handle or NULL, and a name or NULL, to a pointer. */
void aotc_remember(aotc_build *build, const void *handle, const char *name, void *value);
void *aotc_recall(aotc_build *build, const void *handle, const char *name);

/* The values given for an option that the plugin declares. A bare key has the value "". */
const char *aotc_option(aotc_build *build, const char *key, size_t index);
/* What the build was asked for, or NULL where that is unset.
 *
 *   aotc-version                 as "0.1.0"
 *   jdk-home  jdk-release  jdk-version    the last two as "17" and "17.0.15"
 *   output  architecture  cpu  sysroot
 *   main-class                   a shared library has none
 *   main-module  module-limits   those of -m and --limit-modules
 *   source-date                  $SOURCE_DATE_EPOCH
 *   main-descriptor              that of the main method, from stage 2 on
 *   optimization                 "0", "2" or "s"
 *   world                        "open"; "closed" under --world=closed; NULL if closed so far
 *   assertions  check-bindings  debug-info  instrument  preview  shared  static
 *                                "" under those options
 *   add-exports  add-opens       each MODULE/PACKAGE, with spaces between
 *   run-time-options             the image's defaults, such as -Xmx1g, with line feeds between
 *   plugin-directory             that of this plugin's file
 *   api-jar */
const char *aotc_setting(aotc_build *build, const char *name);

/* Whether the build has a plugin whose descriptor gives this name. */
bool aotc_plugin_is_loaded(aotc_build *build, const char *name);

typedef enum { AOTC_DETAIL, AOTC_NOTE, AOTC_WARNING, AOTC_ERROR } aotc_severity;

/* Details show under -v. With a `method`, the message starts with its source file and `line`, or
 * with its first line when that is 0, and an error shows the chain of calls to it. */
void aotc_report(aotc_build *build, aotc_severity severity, aotc_method *method, uint32_t line,
                 const char *format, ...) AOTC_PRINTF(5, 6);

/* What a plugin did to one thing, or why it keeps it. */
typedef struct {
    const char *kind; /* the list that it goes in: "method", "resource", "woven" */
    const char *text; /* "its name is in a string" */

    /* The thing is one of these three. A method that is not reachable is left out of the lists. */
    aotc_method *method;
    aotc_type *type;
    const char *name;

    /* The rest may be zero. */
    aotc_method *cause; /* the code that it is kept for, at `line` */
    uint32_t line;
    aotc_object
        *contents; /* an object whose bytes are counted under `name`, as a file of `entry` */
    aotc_entry *entry;
} aotc_remark;

/* Tells --why and --report. Unless `aotc_wants_remarks`, it does nothing. */
void aotc_add_remark(aotc_build *build, const aotc_remark *remark);
bool aotc_wants_remarks(aotc_build *build);
/* How many characters must be added, dropped, changed or swapped, for "the nearest match is". */
size_t aotc_edit_distance(const char *first, const char *second);

/* In each, `*` is any run of characters. */
typedef enum {
    AOTC_GLOB_PLAIN, /* and `?` is any one; nothing else is special */
    AOTC_GLOB_SHELL, /* and `[a-z]` is one of a set, too */
    /* For files. A `*` stays within a name, `**` crosses folders, and a backslash quotes. */
    AOTC_GLOB_PATH,
    /* For classes. `*` and `?` stay within a part, and `..` is any number of whole parts. A dot, a
     * slash and a dollar sign are all the same. */
    AOTC_GLOB_DOTTED,
} aotc_glob_syntax;

/* Whether the whole text matches. No glob takes exponential time. */
bool aotc_glob_matches(aotc_glob_syntax syntax, const char *glob, const char *text);

/* Reads a file, which --depfile then lists if that is before the link. A NUL follows the data. If
 * it cannot be read, the data is NULL, errno says why, and nothing is reported. */
aotc_bytes aotc_read_file(aotc_build *build, const char *path);
/* Whether a file or a folder can be read. The build then counts as changed when that does, or the
 * list of the folder's files. */
bool aotc_file_exists(aotc_build *build, const char *path);
/* Adds an object file, an archive or "-lNAME" to the link. Before stage 8. C that goes into the
 * image may use <aotc/image.h>. */
void aotc_add_link_input(aotc_build *build, const char *path);

/* Says, in stage 1, that the plugin will write a file. The build then refuses a path that it cannot
 * write or that is an input, and puts the old file back if it fails. */
void aotc_declare_output(aotc_build *build, const char *path);
/* Replaces a file in one step. False after an error, which it reports. */
bool aotc_write_file(aotc_build *build, const char *path, aotc_bytes contents);

/* Native code that the image has: a file that the linker has read, or a shared library that the
 * image carries as data. The former are listed in `after_write`, and have no contents. */
typedef struct {
    const char *path;
    aotc_bytes contents;
    bool is_linked;
} aotc_library;

const aotc_library *aotc_library_at(aotc_build *build, size_t index);
/* Tells of one that the plugin has the image carry. The contents must last. Before stage 8. */
void aotc_note_library(aotc_build *build, const char *path, aotc_bytes contents);

/* ---- The class path: stages 1 and 2 ---- */

typedef enum { AOTC_FROM_PLUGIN, AOTC_FROM_JDK, AOTC_FROM_APPLICATION } aotc_origin;

/* Adds a jar or directory that is searched before the JDK, and whose classes count as the boot
 * loader's. In the `configure` hook only. */
void aotc_add_classes(aotc_build *build, const char *path);

/* Adds a file to the end of the application's class path, as if a jar had it. In `configure` and
 * `setup`. Classes go through aotc_define_class instead. */
void aotc_add_resource(aotc_build *build, const char *name, aotc_bytes contents);

aotc_entry *aotc_entry_at(aotc_build *build, size_t index);
aotc_origin aotc_entry_origin(const aotc_entry *entry);
const char *aotc_entry_path(const aotc_entry *entry);
const char *aotc_entry_module(const aotc_entry *entry); /* NULL outside the JDK */
bool aotc_entry_is_directory(const aotc_entry *entry);
/* Whether it is a directory that the user did not name, and so may hold anything: the working one
 * for a class path or an element that is empty, or a jar's own for a "." in its manifest. */
bool aotc_entry_is_implied(const aotc_entry *entry);
/* The names of its files, sorted. */
const char *aotc_entry_file(aotc_build *build, aotc_entry *entry, size_t index);
aotc_bytes aotc_entry_read(aotc_build *build, aotc_entry *entry, const char *name);
/* The whole file, if the entry is a jar, and no folder of one. */
aotc_bytes aotc_entry_archive(const aotc_entry *entry);
/* A key in a package's section starts with the section's name, as in "a/b/Sealed". */
const char *aotc_entry_manifest_value(aotc_build *build, aotc_entry *entry, const char *key);

/* A named module, of the JDK or from the module path. */
typedef struct {
    const char *name;
    const char *version, *main_class; /* or NULL */
    bool is_automatic;
} aotc_module;

/* False if the entry is of the class path. */
bool aotc_entry_declaration(const aotc_entry *entry, aotc_module *module);

/* A package that a module exports or opens to just one other, which may be "ALL-UNNAMED". */
typedef struct {
    const char *package, *module;
    bool is_open;
} aotc_grant;

const aotc_grant *aotc_entry_grant(aotc_build *build, aotc_entry *entry, size_t index);
const char *aotc_entry_used_service(aotc_build *build, aotc_entry *entry, size_t index);
/* The packages of a module from the module path, and the modules that it reads. */
const char *aotc_entry_package(aotc_build *build, aotc_entry *entry, size_t index);
const char *aotc_entry_read_module(aotc_build *build, aotc_entry *entry, size_t index);

/* A class that a module declares as a provider of a service. */
typedef struct {
    const char *service, *provider;
} aotc_provision;

const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index);
/* The packages that a module exports to every module, and those that it opens to every one. */
const char *aotc_entry_exported_package(aotc_build *build, aotc_entry *entry, size_t index);
const char *aotc_entry_opened_package(aotc_build *build, aotc_entry *entry, size_t index);

/* Loads and visits each class outside the JDK whose file holds `text`, such as the descriptor of
 * an annotation. This is much quicker than loading them all. */
typedef void aotc_type_visitor(aotc_build *build, aotc_type *type, void *data);
void aotc_scan_classes(aotc_build *build, const char *text, aotc_type_visitor *visit, void *data);

/* ---- Types, fields and methods: calls that take the build may load, in stages 1 and 2 ---- */

aotc_type *aotc_find_type(aotc_build *build, const char *name);
/* Why aotc_find_type gives NULL, as the class of the JVM's error and its message; or else NULL. */
const char *aotc_load_failure(aotc_build *build, const char *name, const char **message);
/* The type that code means by a field descriptor, or by "V": aliases are followed. */
aotc_type *aotc_descriptor_type(aotc_build *build, const char *descriptor);
/* The type if it is loaded already. */
aotc_type *aotc_loaded_type(aotc_build *build, const char *name);
/* A class as its file has it, which the program does not get and no hook sees; or NULL. Give it and
 * its members only to calls that do not take the build. All of it goes at aotc_stop_peeking. */
aotc_type *aotc_peek_type(aotc_build *build, const char *name);
void aotc_stop_peeking(aotc_build *build);
aotc_type *aotc_array_type(aotc_build *build, aotc_type *component);

const char *aotc_type_name(const aotc_type *type); /* a primitive's is its keyword */
const char *aotc_type_descriptor(aotc_build *build, const aotc_type *type);
char aotc_type_kind(const aotc_type *type);
uint16_t aotc_type_access(const aotc_type *type);
aotc_origin aotc_type_origin(const aotc_type *type);
/* NULL only for a primitive, and for an array of one. A class that was made beside no other has an
 * entry without files. */
aotc_entry *aotc_type_entry(const aotc_type *type);
aotc_type *aotc_type_super(const aotc_type *type);
aotc_type *aotc_type_component(const aotc_type *type);
aotc_type *aotc_type_interface(const aotc_type *type, size_t index);
/* The type itself, and then all that it inherits from: each once, and before its own supertypes. */
aotc_type *aotc_type_supertype(const aotc_type *type, size_t index);
aotc_field *aotc_type_field(const aotc_type *type, size_t index);
aotc_method *aotc_type_method(const aotc_type *type, size_t index);
bool aotc_is_subtype(const aotc_type *type, const aotc_type *supertype);

/* Declared members. A NULL descriptor matches any. */
aotc_field *aotc_find_field(aotc_build *build, aotc_type *type, const char *name);
aotc_method *aotc_find_method(aotc_build *build, aotc_type *type, const char *name,
                              const char *descriptor);
/* Members as the JVM resolves them: inherited ones too, and with aliases followed. */
aotc_field *aotc_resolve_field(aotc_build *build, aotc_type *type, const char *name,
                               const char *descriptor);
aotc_method *aotc_resolve_method(aotc_build *build, aotc_type *type, const char *name,
                                 const char *descriptor);

aotc_type *aotc_field_owner(const aotc_field *field);
const char *aotc_field_name(const aotc_field *field);
const char *aotc_field_descriptor(const aotc_field *field);
uint16_t aotc_field_access_flags(const aotc_field *field);
bool aotc_field_is_added(const aotc_field *field); /* by the build: no class file declares it */

aotc_type *aotc_method_owner(const aotc_method *method);
const char *aotc_method_name(const aotc_method *method);
const char *aotc_method_descriptor(const aotc_method *method);
uint16_t aotc_method_access(const aotc_method *method);
bool aotc_method_is_added(const aotc_method *method);
/* False for an abstract method, and for a native one that no plugin has given a body. */
bool aotc_method_has_body(const aotc_method *method);

/* For messages, as in source: "a.B[]", "a.B.count", "a.B.run(int, java.lang.String)". */
const char *aotc_type_display_name(aotc_build *build, const aotc_type *type);
const char *aotc_field_display_name(aotc_build *build, const aotc_field *field);
const char *aotc_method_display_name(aotc_build *build, const aotc_method *method);

/* The field descriptors within a method descriptor. */
const char *aotc_parameter_descriptor(aotc_build *build, const char *descriptor, size_t index);
const char *aotc_result_descriptor(aotc_build *build, const char *descriptor);

/* ---- Annotations and attributes: any stage ---- */

typedef struct aotc_annotation aotc_annotation;

/* An element value (JVMS 4.7.16.1). */
typedef struct aotc_element {
    const char *name; /* NULL inside an array */
    char tag;
    aotc_constant number;
    const char *text;      /* a string, an enum constant's name, or a class's descriptor */
    const char *enum_type; /* a descriptor */
    const aotc_annotation *annotation;
    const struct aotc_element *items;
    size_t item_count;
} aotc_element;

struct aotc_annotation {
    const char *descriptor;
    bool is_visible;              /* at run time */
    const aotc_element *elements; /* those written out, without defaults */
    size_t element_count;
};

const aotc_annotation *aotc_type_annotation(aotc_build *build, aotc_type *type,
                                            const char *descriptor);
const aotc_annotation *aotc_field_annotation(aotc_build *build, aotc_field *field,
                                             const char *descriptor);
const aotc_annotation *aotc_method_annotation(aotc_build *build, aotc_method *method,
                                              const char *descriptor);
const aotc_element *aotc_annotation_element(const aotc_annotation *annotation, const char *name);
/* The default of an annotation interface's element, or NULL. */
const aotc_element *aotc_method_default(aotc_build *build, aotc_method *method);

/* What a class file says of a class, a member or a record's component. It is passed by value, and
 * is empty for what the build has added. */
typedef struct {
    const void *file, *attributes; /* private */
} aotc_declaration;

aotc_declaration aotc_type_declaration(const aotc_type *type);
aotc_declaration aotc_field_declaration(const aotc_field *field);
aotc_declaration aotc_method_declaration(const aotc_method *method);

/* All annotations, the visible ones first. The receiver is not among the parameters. */
const aotc_annotation *aotc_annotation_at(aotc_build *build, aotc_declaration declaration,
                                          size_t index);
const aotc_annotation *aotc_parameter_annotation(aotc_build *build, aotc_method *method,
                                                 size_t parameter, size_t index);
/* This reads none of them, and so is quick. */
bool aotc_has_visible_annotations(aotc_declaration declaration);

/* Gives the index that an entry of the class's pool has in another pool. The role is '@' for the
 * type of an annotation, 'e' for that of an enum constant, 'c' for a class, 's' for a string, and
 * otherwise 0. */
typedef uint16_t aotc_relocator(aotc_build *build, size_t index, char role, void *data);
/* A copy of an attribute, for a reader at run time that has another pool: MethodParameters,
 * AnnotationDefault, or one of the RuntimeVisible ones. A damaged one ends at the fault. */
aotc_bytes aotc_relocate_attribute(aotc_build *build, aotc_declaration declaration,
                                   const char *name, aotc_relocator *relocate, void *data);

/* A type in a generic signature (JVMS 4.7.9.1). */
typedef struct aotc_generic_type aotc_generic_type;
typedef struct {
    const aotc_generic_type *const *items;
    size_t count;
} aotc_generic_types;

struct aotc_generic_type {
    /* A kind; '[' for an array; 'T' for a variable; '*', '+' and '-' for the wildcards `?`,
     * `? extends` and `? super`. */
    char tag;
    const char *name;                 /* of a class, as "a/B$C"; or of a variable */
    const aotc_generic_type *element; /* an array's component, or a wildcard's bound */
    const aotc_generic_type *outer;   /* `B<T>` in `B<T>.C` */
    aotc_generic_types arguments;
    aotc_generic_types bounds; /* of a variable, where it is declared */
};

typedef struct {
    const char *text;
    aotc_generic_types variables; /* that it declares */
    /* A class's superclass and then its interfaces; a field's type; a method's parameters. */
    aotc_generic_types types;
    const aotc_generic_type *result; /* of a method */
    aotc_generic_types exceptions;
} aotc_signature;

/* NULL where there is none. One that is malformed has only its text. */
const aotc_signature *aotc_generic_signature(aotc_build *build, aotc_declaration declaration);

/* A row of InnerClasses, which lists every nested class that the file mentions. */
typedef struct {
    const char *name;
    const char *outer;       /* NULL unless it is a member */
    const char *simple_name; /* NULL when it is anonymous */
    uint16_t access;
} aotc_inner_class;

/* False past the end. */
bool aotc_type_inner_class(const aotc_type *type, size_t index, aotc_inner_class *row);

typedef struct {
    const char *owner;             /* NULL unless the class is local or anonymous */
    const char *name, *descriptor; /* NULL in an initialiser */
} aotc_enclosing_method;

aotc_enclosing_method aotc_type_enclosing_method(const aotc_type *type);

/* Each is NULL where the class file has none. Nothing is loaded. */
const char *aotc_type_source_file(const aotc_type *type);
const char *aotc_type_nest_host(const aotc_type *type);
const char *aotc_type_nest_member(const aotc_type *type, size_t index);
const char *aotc_type_permitted_subclass(const aotc_type *type, size_t index);
const char *aotc_method_exception(const aotc_method *method, size_t index); /* after `throws` */

typedef struct {
    const char *name, *descriptor;
    aotc_declaration declaration;
} aotc_record_component;

/* Of its class file. For a type that has none, that of the JDK's own classes. */
uint16_t aotc_type_major_version(aotc_build *build, const aotc_type *type);
bool aotc_type_is_record(const aotc_type *type);
/* False past the end. */
bool aotc_type_record_component(const aotc_type *type, size_t index,
                                aotc_record_component *component);

/* A constant-pool entry, with its indirections followed. */
typedef struct {
    uint8_t tag;          /* JVMS 4.4; 0 when there is no such entry */
    uint8_t handle_kind;  /* JVMS 5.4.3.5 */
    uint16_t bootstrap;   /* of a dynamic constant or call site: its row in BootstrapMethods */
    aotc_constant number; /* of an Integer, Long, Float or Double */
    const char *text; /* of a Utf8, String, Class or MethodType; the class of a member or handle */
    const char *name, *descriptor;
} aotc_pool_entry;

/* A row of BootstrapMethods: its method handle at 0, and then its arguments. */
aotc_pool_entry aotc_type_bootstrap(const aotc_type *type, size_t row, size_t index);

/* The bytes of an attribute, for those that have no call above. */
aotc_bytes aotc_type_attribute(const aotc_type *type, const char *name);
aotc_bytes aotc_field_attribute(const aotc_field *field, const char *name);
aotc_bytes aotc_method_attribute(const aotc_method *method, const char *name);
size_t aotc_type_pool_size(const aotc_type *type);
aotc_pool_entry aotc_type_pool_entry(const aotc_type *type, size_t index);

/* What `javac -parameters` or `-g` recorded, or NULL. The receiver is not counted. */
const char *aotc_parameter_name(aotc_build *build, aotc_method *method, size_t index);

typedef struct {
    const char *mnemonic;     /* as in the JVM specification: "aload_1" */
    uint32_t offset, next;    /* its own, and that of the instruction after it */
    uint32_t line;            /* 0 when unknown */
    int32_t local;            /* the variable that it loads, stores or increments, or -1 */
    aotc_pool_entry constant; /* the one that it names */
    const char *caught;       /* the class of a catch clause that starts here, or NULL */
} aotc_instruction;

/* Reads the bytecode that is the method's body, beneath any wrappers, without parsing it. The first
 * offset is 0. False past the end, where it is malformed, and when the body is not bytecode. */
bool aotc_method_instruction(const aotc_method *method, uint32_t offset,
                             aotc_instruction *instruction);

/* A row of the exception table of that same bytecode. */
typedef struct {
    uint32_t start, end, handler; /* offsets */
    const char *class_name;       /* NULL for any, as in a `finally` */
} aotc_catch;

/* False past the end. */
bool aotc_method_catch(const aotc_method *method, size_t index, aotc_catch *row);

/* An instruction as numbers, for a plugin that interprets much code. */
typedef struct {
    uint8_t opcode;  /* after `wide`, the one that is widened */
    int32_t operand; /* a number, a variable or an index into the pool, implied ones too */
    uint32_t target; /* of a jump */
    uint32_t next;
    uint16_t max_stack, max_locals; /* of the method */
} aotc_bytecode;

/* The same, but of the code in the class file, whatever body the method has now. */
bool aotc_method_bytecode(const aotc_method *method, uint32_t offset, aotc_bytecode *bytecode);

/* ---- Changing the program: stages 1 and 2, before the element is used ---- */

/* A new class lies beside `host`, with its origin, or among the plugins' classes if that is NULL.
 */
aotc_type *aotc_define_class(aotc_build *build, aotc_bytes class_file, aotc_type *host);
aotc_type *aotc_new_class(aotc_build *build, const char *name, uint16_t access, aotc_type *super,
                          aotc_type *const *interfaces, size_t interface_count, aotc_type *host);
/* An instance field can be added until the class is instantiated or an offset in it is known. */
aotc_field *aotc_add_field(aotc_build *build, aotc_type *owner, const char *name,
                           const char *descriptor, uint16_t access);
aotc_method *aotc_add_method(aotc_build *build, aotc_type *owner, const char *name,
                             const char *descriptor, uint16_t access);

/* Until the type, or a subtype, is reachable. The plugin adds whatever methods it then lacks. */
void aotc_add_interface(aotc_build *build, aotc_type *type, aotc_type *interface);

/* Code that names the first element gets the second. An aliased type keeps its own members. A
 * member's flags, present and future, go to its target too. */
void aotc_alias_type(aotc_build *build, aotc_type *type, const char *target_name);
void aotc_alias_field(aotc_build *build, aotc_field *field, aotc_field *target);
void aotc_alias_method(aotc_build *build, aotc_method *method, aotc_method *target);

/* A variant is another body for a method, under a key, which only direct calls reach. It starts as
 * a copy of the body that the method has now. */
aotc_method *aotc_add_variant(aotc_build *build, aotc_method *method, const char *key);
/* A variant with the method's bytecode from `offset` on. There the stack must be empty, and no
 * variable may be live but the arguments. */
aotc_method *aotc_add_tail_variant(aotc_build *build, aotc_method *method, const char *key,
                                   uint32_t offset);
aotc_method *aotc_find_variant(aotc_build *build, aotc_method *method, const char *key);

typedef enum {
    AOTC_PLAIN,
    AOTC_OPAQUE,
    AOTC_ACQUIRE,
    AOTC_RELEASE,
    AOTC_VOLATILE,
} aotc_order;

typedef void aotc_body_builder(aotc_build *build, aotc_graph *graph, void *data);

/* These replace a method's body. It is an error if the method is parsed already, or if another
 * plugin has replaced it. */

/* The body and the flags that `donor` has now; the old body's effects are forgotten. Arguments,
 * the receiver among them, and result must be of the same kinds. */
void aotc_replace_body(aotc_build *build, aotc_method *method, aotc_method *donor);
/* `builder` is called at most once, and must end every path with a return or a throw. */
void aotc_build_body(aotc_build *build, aotc_method *method, aotc_body_builder *builder,
                     void *data);
/* One operation on the arguments: see aotc_emit_operation. Memory has the kind of the result, or
 * else of the last parameter. A receiver that the operation has no input for is dropped. */
void aotc_bind_operation(aotc_build *build, aotc_method *method, const char *operation,
                         aotc_order order);
/* A C function, for a static method. It takes and returns uint32_t for a reference, and int32_t
 * for what is narrower than int. The objects that it is given do not move until it returns. */
void aotc_bind_c_function(aotc_build *build, aotc_method *method, const char *symbol);
/* The same for the function whose address is the first argument, a long. It gets the others, and
 * neither they nor the result may be references. It may be any foreign code, and take any time:
 * collections go on meanwhile, and it may not use <aotc/image.h>. */
void aotc_bind_c_pointer(aotc_build *build, aotc_method *method);
/* For a static method of the type "()J": it gives the address of a C function. */
void aotc_bind_c_address(aotc_build *build, aotc_method *method, const char *symbol);

/* Puts a built body around the method's own, which becomes the variant that is returned, for
 * `builder` to call. Any plugins may wrap one method, until it is parsed. The wrapper is hidden and
 * takes over the method's lock. Flags and replacements, past and future, go to the variant. */
aotc_method *aotc_wrap_body(aotc_build *build, aotc_method *method, const char *key,
                            aotc_body_builder *builder, void *data);

typedef enum {
    AOTC_METHOD_HIDDEN = 1 << 0, /* absent from stack traces */
    AOTC_METHOD_ALWAYS_INLINE = 1 << 1,
    AOTC_METHOD_NEVER_INLINE = 1 << 2,
    AOTC_METHOD_COLD = 1 << 3,
    AOTC_METHOD_NO_RETURN = 1 << 4,
    AOTC_METHOD_LEAF = 1 << 5,      /* never throws, blocks, allocates or calls Java */
    AOTC_METHOD_PURE = 1 << 6,      /* a leaf whose result follows from its arguments' values */
    AOTC_METHOD_EVALUATED = 1 << 7, /* at build time, the `evaluate` hook runs in its place */
    AOTC_METHOD_COLLECTS = 1 << 8, /* asks for a collection, so its callers' locals count exactly */
    /* It does nothing but box its argument as JLS 5.1.7 has it: in an object with one field, which
     * is shared for -128 to 127 and otherwise new. */
    AOTC_METHOD_BOXES = 1 << 9,
    AOTC_METHOD_RARE = 1 << 10, /* a branch seldom takes the way that calls it */
    AOTC_METHOD_RUNS_ONCE =
        1 << 13, /* it starts a program or a task: its unused locals stay alive */
    AOTC_METHOD_UNLIKELY = 1 << 12, /* kept in case: it may never run, nor what only it calls */
    /* It runs Java code on another stack. Where it is reachable, any call may return on another
     * thread, except inside a call of a plugin's C. */
    AOTC_METHOD_SWITCHES_STACKS = 1 << 14,
    /* Its built body does just what its class file's code does, so an interpreter may run that. */
    AOTC_METHOD_FAITHFUL = 1 << 15,
    /* The interpreter does not itself need it, so an open image may leave it as bytecode. */
    AOTC_METHOD_INTERPRETABLE = 1 << 16,
    /* Even then, analysis must follow its code: it leads to what only the build can supply. */
    AOTC_METHOD_FOLLOWED = 1 << 17,
} aotc_method_flag;

/* An initialiser is evaluated at build time only while it changes nothing but its own class and
 * objects, and reads nothing else that could change. Two of these flags widen that. */
typedef enum {
    AOTC_FIELD_STABLE =
        1 << 0,                /* it, its array and its rows never change once the holder is made */
    AOTC_FIELD_CACHE = 1 << 1, /* when it is set makes no difference, so any initialiser may */
    AOTC_FIELD_MUTABLE = 1 << 2, /* it can change although it is final */
} aotc_field_flag;

void aotc_add_method_flags(aotc_build *build, aotc_method *method, uint32_t flags);
void aotc_add_field_flags(aotc_build *build, aotc_field *field, uint32_t flags);

/* ---- Reachability: stages 1 and 2; the questions, in any stage ---- */

void aotc_reach_type(aotc_build *build, aotc_type *type);
void aotc_reach_instances(aotc_build *build, aotc_type *type);
void aotc_reach_method(aotc_build *build, aotc_method *method);
/* Lets the image initialise the type when only its Class object is at hand. */
void aotc_reach_initializer(aotc_build *build, aotc_type *type);
/* Lets the program find the type by its name at run time, and with `field` or `method` also find
 * and use that member of it. The reflect plugin does the keeping. Stage 2. */
void aotc_keep_for_lookup(aotc_build *build, aotc_type *type, aotc_field *field,
                          aotc_method *method);
/* Makes a static method an entry point that C can call as `symbol`: see <aotc/image.h>. A shared
 * library exports it. Symbols that start with "aotc_java_" are for the runtime. */
void aotc_export_method(aotc_build *build, aotc_method *method, const char *symbol);
/* Provides one of the static methods that compiled code relies on: see docs/architecture.md. */
void aotc_provide_service(aotc_build *build, const char *name, aotc_method *method);
/* The offset of an instance field, for the raw operations. It then counts as read and written. */
uint32_t aotc_field_offset(aotc_build *build, aotc_field *field);
/* Where an array's elements start, for the raw operations. A reference takes four bytes. */
uint32_t aotc_array_base_offset(aotc_build *build);

bool aotc_type_is_reachable(aotc_build *build, aotc_type *type);
bool aotc_type_is_instantiated(aotc_build *build, aotc_type *type);
bool aotc_field_is_read(aotc_build *build, aotc_field *field);
bool aotc_method_is_reachable(aotc_build *build, aotc_method *method);

/* In a template, this stands for any text: "pages/" + name gives "pages/" AOTC_ANY_TEXT. */
#define AOTC_ANY_TEXT "\1"

/* What the code passes for a parameter. Its lists stay as they are when analysis finds more. */
typedef struct {
    aotc_object *const *constants; /* Strings or Class objects, each once */
    size_t constant_count;
    const char *const *templates; /* of the strings that are put together at run time */
    size_t template_count;
    bool is_open; /* some call passes more than the constants */
} aotc_trace;

/* Traces a String or Class parameter back through the calls that are reachable so far, and through
 * the application's fields, results and concatenations. The receiver is at 0. It tells what to
 * keep, and proves nothing: it misses calls that a plugin has replaced, and those from C. The
 * reflect plugin does the tracing; any other parameter is open. Stage 2. */
aotc_trace aotc_trace_argument(aotc_build *build, aotc_method *method, size_t position);

/* Tries to evaluate the type's initialiser at build time. Returns NULL when that is done, and
 * otherwise why it must wait for run time. Stage 2, outside parsing and `evaluate`. */
const char *aotc_initialize(aotc_build *build, aotc_type *type);
/* In `evaluate`: the class whose initialiser, innermost of those running, has led to the call. */
aotc_type *aotc_evaluated_type(aotc_build *build);

/* ---- Open images: stages 1 and 2 ----
 *
 * An open image interprets the methods that were not compiled. The interpreter follows aliases,
 * replaced bodies and added members, and a body that a plugin has built is always compiled.
 * No hook sees interpreted code, so these calls say what a hook would have done there.
 * All but the first do nothing in a closed image. */

/* Says that the program needs an open image, since `cause`, which may be NULL, does what `deed`
 * says: "defines a class". The build then starts again, and the call returns true. It returns false
 * if the image is open already, or must stay closed. */
bool aotc_open_world(aotc_build *build, aotc_method *cause, const char *deed);
/* Compiled code that calls the method enters the interpreter. Any body but bytecode stays compiled.
 */
void aotc_leave_as_bytecode(aotc_build *build, aotc_method *method);
/* The instruction at `offset`, a call or a read, calls a static method with the same operands. If
 * `call` is NULL, it reads a static field. */
void aotc_interpret_instead(aotc_build *build, aotc_method *method, uint32_t offset,
                            aotc_method *call, aotc_field *read);
/* Each read of the field calls a static method, with the object if there is one. */
void aotc_interpret_reads_as(aotc_build *build, aotc_field *field, aotc_method *getter);

/* ---- Bindings to the JDK: stages 1 and 2 ----
 *
 * The JDK's private members change even between patch levels. A mismatch with them is an error at
 * the end of stage 2, which names the JDK's version, but only if the program has reached it. Under
 * --check-bindings all count. What a plugin's bytecode refers to in the JDK is checked unasked. */

/* Says that the plugin needs the class to declare a field or method of this name, whose descriptor
 * begins as given. Either may be NULL. It counts as reached when the class is. Loads nothing. */
void aotc_rely_on(aotc_build *build, const char *owner, const char *name,
                  const char *descriptor_start);
/* Whether any method of this name in the class is reachable. The plugin relies on there being one.
 */
bool aotc_reaches_method(aotc_build *build, const char *owner, const char *name);
/* A mismatch that the plugin has found. It counts as reached when `method` is, or else `type`. */
void aotc_report_mismatch(aotc_build *build, aotc_type *type, aotc_method *method,
                          const char *format, ...) AOTC_PRINTF(4, 5);

/* ---- The image heap: stage 2 ----
 *
 * An object is in the image if reachable code can get to it. In `after_analysis`, new objects must
 * be of types that are instantiated already. */

/* No constructor runs, and the class should be one that is initialised at build time. */
aotc_object *aotc_new_instance(aotc_build *build, aotc_type *type);
aotc_object *aotc_new_array(aotc_build *build, aotc_type *array_type, size_t length);
aotc_object *aotc_string(aotc_build *build, const char *text); /* interned */
aotc_object *aotc_class_object(aotc_build *build, aotc_type *type);

aotc_type *aotc_object_type(const aotc_object *object);
aotc_type *aotc_object_mirrored_type(const aotc_object *object); /* NULL unless it is a Class */
const char *aotc_object_text(const aotc_object *object); /* NULL unless it is an interned String */
int32_t aotc_identity_hash(aotc_build *build, aotc_object *object);

/* `object` is NULL for a static field, which should be set after its class is initialised. */
aotc_constant aotc_get_field(aotc_build *build, aotc_object *object, aotc_field *field);
void aotc_set_field(aotc_build *build, aotc_object *object, aotc_field *field, aotc_constant value);
size_t aotc_array_length(const aotc_object *array);
aotc_object *aotc_get_element(aotc_build *build, aotc_object *array, size_t index);
void aotc_set_element(aotc_build *build, aotc_object *array, size_t index, aotc_object *value);
/* The elements of an array of primitives, to read or write. */
void *aotc_array_data(aotc_object *array);

/* Between modified UTF-8 and UTF-16. */
const uint16_t *aotc_to_utf16(aotc_build *build, const char *text, size_t *length);
const char *aotc_from_utf16(aotc_build *build, const uint16_t *units, size_t length);

/* ---- Graphs: in the parsing hooks and in body builders ----
 *
 * Each call adds what the bytecode of the same name would do, checks and initialisation included.
 * After a return, throw or jump, calls add nothing until a label is bound.
 *
 * A method may be parsed only to be evaluated, and parts of it may prove dead. So a hook should
 * make things reachable by emitting code that uses them, where it can.
 *
 * Whatever a plugin builds is verified. It is an error to use a value where some path has not
 * computed it, or a reference that cannot be of the type that its place has. One that may or may
 * not be gets a cast. */

aotc_method *aotc_graph_method(const aotc_graph *graph);
uint32_t aotc_graph_line(const aotc_graph *graph);
aotc_value *aotc_graph_argument(const aotc_graph *graph, size_t index); /* the receiver is first */
/* In the `block` hook: the exception, if the block is the start of a handler; or NULL. */
aotc_value *aotc_graph_exception(const aotc_graph *graph);

char aotc_value_kind(const aotc_value *value);
bool aotc_value_constant(aotc_build *build, aotc_value *value, aotc_constant *constant);
/* Whether two values are known to be one, whatever checks or casts lie between them. */
bool aotc_same_value(aotc_value *first, aotc_value *second);
/* The sharpest type that a reference is known to have, or NULL. */
aotc_type *aotc_value_type(aotc_build *build, aotc_value *value);

/* What makes a value, whatever checks or casts lie between. */
typedef struct {
    /* As --dump-graph names it: "call", "dispatch", "load_field", "load_static", "new"... A "phi"
     * is one of its inputs, or inside a loop perhaps a value that is not parsed yet. */
    const char *operation;
    aotc_method *method; /* that it calls, or NULL */
    aotc_field *field;   /* that it loads, or NULL */
    aotc_value *const *inputs;
    size_t input_count;
} aotc_definition;

aotc_definition aotc_value_definition(aotc_build *build, aotc_value *value);

/* Kind 'V' gives the value that a hook returns for an instruction without a result. */
aotc_value *aotc_emit_constant(aotc_build *build, aotc_graph *graph, char kind,
                               aotc_constant value);
aotc_value *aotc_emit_integer(aotc_build *build, aotc_graph *graph, char kind, int64_t value);
aotc_value *aotc_emit_object(aotc_build *build, aotc_graph *graph, aotc_object *object);
aotc_value *aotc_emit_convert(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind);

typedef enum {
    AOTC_LESS = 1,
    AOTC_EQUAL = 2,
    AOTC_GREATER = 4,
    AOTC_NOT_EQUAL = AOTC_LESS | AOTC_GREATER,
} aotc_outcome;

/* 1 when the outcome is among `outcomes`, else 0. A NaN gives 0. */
aotc_value *aotc_emit_compare(aotc_build *build, aotc_graph *graph, unsigned outcomes,
                              aotc_value *left, aotc_value *right);

/* An operation by name, with no checks. `kind` is that of the result, or of what a store stores.
 *
 *   add subtract multiply divide remainder negate and or xor shift_left shift_right shift_unsigned
 *   sqrt abs floor ceil rint fma multiply_high reverse_bytes count_ones leading_zeros
 *   trailing_zeros                       as Java's operators, and Math, Integer and Long
 *   reinterpret(x)                       the same bits as another kind
 *   select(test, then, else)
 *   length(array)  class_of(object)  clone(object)  is_subtype(class, superclass)
 *   new_array_of(array class, length)    the type's instances must be reachable
 *   copy_elements(from, index, to, index, count)
 *   load_raw(object, long offset)        with a null object, the offset is an address
 *   store_raw(.., value)  exchange(.., value)  fetch_add(.., value)
 *   compare_exchange(.., expected, value)   the three updates give the old value
 *   fence()  keep_alive(object)  current_thread()  check_null(object)
 *   freeze(object)                       publishes its final fields, as a constructor's end does
 *   at_build_time()                      1 while an initialiser is evaluated, 0 in the image */
aotc_value *aotc_emit_operation(aotc_build *build, aotc_graph *graph, const char *operation,
                                char kind, aotc_order order, aotc_value *const *inputs,
                                size_t count);

void aotc_emit_initialize(aotc_build *build, aotc_graph *graph, aotc_type *type);
aotc_value *aotc_emit_new(aotc_build *build, aotc_graph *graph, aotc_type *type);
aotc_value *aotc_emit_new_array(aotc_build *build, aotc_graph *graph, aotc_type *array_type,
                                aotc_value *length);
aotc_value *aotc_emit_cast(aotc_build *build, aotc_graph *graph, aotc_value *object,
                           aotc_type *type);
aotc_value *aotc_emit_instance_of(aotc_build *build, aotc_graph *graph, aotc_value *object,
                                  aotc_type *type);

/* `object` is NULL for a static field. Other plugins' `field_access` hooks may replace these. */
aotc_value *aotc_emit_load_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                                 aotc_value *object);
void aotc_emit_store_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                           aotc_value *object, aotc_value *value);
/* A long, for the raw operations. The field then counts as read and written. */
aotc_value *aotc_emit_static_address(aotc_build *build, aotc_graph *graph, aotc_field *field);
aotc_value *aotc_emit_load_element(aotc_build *build, aotc_graph *graph, char kind,
                                   aotc_value *array, aotc_value *index);
void aotc_emit_store_element(aotc_build *build, aotc_graph *graph, char kind, aotc_value *array,
                             aotc_value *index, aotc_value *value);

/* A call runs exactly `method`. A dispatch runs what the receiver selects, and is the same as a
 * call for a static method. Neither goes through the `invocation` hook. */
aotc_value *aotc_emit_call(aotc_build *build, aotc_graph *graph, aotc_method *method,
                           aotc_value *const *arguments, size_t count);
aotc_value *aotc_emit_dispatch(aotc_build *build, aotc_graph *graph, aotc_method *method,
                               aotc_value *const *arguments, size_t count);

/* `value` is NULL in a void method. */
void aotc_emit_return(aotc_build *build, aotc_graph *graph, aotc_value *value);
void aotc_emit_throw(aotc_build *build, aotc_graph *graph, aotc_value *exception);
/* Throws a new exception of the named class, made by the constructor that takes a String. */
void aotc_emit_failure(aotc_build *build, aotc_graph *graph, const char *class_name,
                       const char *message);

/* A value may be used wherever every path has computed it. Variables carry values otherwise. */
size_t aotc_new_variable(aotc_build *build, aotc_graph *graph, aotc_value *value);
aotc_value *aotc_get_variable(aotc_build *build, aotc_graph *graph, size_t variable);
void aotc_set_variable(aotc_build *build, aotc_graph *graph, size_t variable, aotc_value *value);

/* Only a loop label may be jumped to after it is bound. Binding falls into the label. */
aotc_label *aotc_new_label(aotc_build *build, aotc_graph *graph, bool is_loop);
void aotc_bind_label(aotc_build *build, aotc_graph *graph, aotc_label *label);
void aotc_emit_goto(aotc_build *build, aotc_graph *graph, aotc_label *target);
void aotc_emit_branch(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *nonzero,
                      aotc_label *zero);
/* Goes to `otherwise` when the test is zero, and else carries on. */
void aotc_emit_guard(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *otherwise);

/* Emits `body`, and after it goes to `done`. If it throws, building continues here instead, and the
 * result is the exception. */
aotc_value *aotc_emit_try(aotc_build *build, aotc_graph *graph, aotc_body_builder *body, void *data,
                          aotc_label *done);

typedef struct {
    aotc_method *method;    /* as resolved, or as selected when the call is direct */
    aotc_type *named_type;  /* the class in the instruction */
    const char *descriptor; /* the instruction's; it differs for a signature-polymorphic method */
    bool is_direct;         /* invokestatic or invokespecial */
    aotc_value *const *arguments;
    size_t argument_count;
} aotc_invocation;

typedef struct {
    aotc_field *field;
    aotc_value *object; /* NULL for a static field */
    aotc_value *value;  /* NULL for a load */
} aotc_field_access;

/* These add the instruction as the parser would, through the hook of the same name. */
aotc_value *aotc_emit_invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
aotc_value *aotc_emit_field_access(aotc_build *build, aotc_graph *graph,
                                   const aotc_field_access *access);

/* A call, a field access or a `new`. One of the three pointers is set. */
typedef struct {
    uint32_t offset; /* of the instruction */
    const aotc_invocation *call;
    const aotc_field_access *access;
    aotc_type *allocated;
} aotc_interception;

/* An invokedynamic, or an ldc of a method handle, a method type or a dynamic constant. */
typedef struct {
    aotc_type *caller;         /* the class whose file holds the instruction */
    uint32_t offset;           /* of the instruction */
    aotc_pool_entry constant;  /* its tag tells which of the four this is */
    aotc_pool_entry bootstrap; /* a method handle, where there is one */
    const aotc_pool_entry *bootstrap_arguments;
    size_t bootstrap_argument_count;
    aotc_value *const *arguments;
    size_t argument_count;
} aotc_dynamic_site;

/* One way out of a conditional jump, where 0 is the jump and 1 the next instruction; or out of a
 * switch, where the default is last. */
typedef struct {
    uint32_t offset; /* of the instruction */
    uint32_t index, count;
} aotc_branch;

/* ---- Reading and rewriting a graph: in the hooks `graph_parsed` and `optimize` ----
 *
 * A graph is blocks of nodes in SSA form, as --dump-graph prints it. The lists below show it as it
 * was when the hook began, so a plugin may change it while it walks them.
 *
 * `graph_parsed` may emit anything, and change what the method does. `optimize` sees the method
 * with its callees inlined, when other code already relies on what it does. It may emit only
 * numbers, null, comparisons, conversions, jumps, and the operations that cannot throw. */

/* The entry is first, and each block comes after those that dominate it. */
aotc_block *aotc_graph_block(aotc_graph *graph, size_t index);
/* Its phis are first, and the node that ends it is last. */
aotc_value *aotc_block_node(const aotc_block *block, size_t index);
/* Of an "if": where it goes for nonzero, and for zero. Of a "try": on, and to the handler. */
aotc_block *aotc_block_successor(const aotc_block *block, size_t index);
aotc_block *aotc_block_predecessor(const aotc_block *block, size_t index); /* as a phi's inputs */

typedef struct {
    const char *operation; /* as --dump-graph names it */
    char kind;             /* of its result */
    aotc_value *const *inputs;
    size_t input_count;

    /* What it names, if anything. */
    aotc_method *method;
    aotc_field *field;
    aotc_type *type;
    unsigned outcomes; /* for which a "compare" gives 1 */

    aotc_method *origin; /* whose code it is, which differs from the graph's after inlining */
    uint32_t line;       /* there; or 0 */
} aotc_node;

aotc_node aotc_describe_node(aotc_build *build, aotc_graph *graph, aotc_value *node);

/* Whether a node fits a pattern, such as "multiply($0, 2)" or "call@java/lang/Math.pow($0, $1)".
 *
 *   name  name(a, b)    the operation, with any inputs or with these; either way round if it
 * commutes name@glob           one whose type, or whose member's "owner.name", matches 2  -0.5 null
 * a constant of that value _                   anything $0  $0=pattern      the same, stored in
 * `captures`; a digit that recurs is the same value
 *
 * Casts and checks between nodes are passed over. `captures` has room for the highest digit. */
bool aotc_match(aotc_build *build, aotc_graph *graph, aotc_value *node, const char *pattern,
                aotc_value **captures);

/* What is emitted from now on runs just before the node, which is no phi or "catch". Within a `try`
 * it may not leave the method, and may throw only if that node is itself one that can. */
void aotc_move_before(aotc_build *build, aotc_graph *graph, aotc_value *node);
/* Takes out a node that does not end its block. Its users get `value`, which is NULL if it has no
 * result. All that was known of a reference must be known of the new one. */
void aotc_replace_node(aotc_build *build, aotc_graph *graph, aotc_value *node, aotc_value *value);
/* A constant for the input of an "if" or a "switch" removes the other ways. */
void aotc_set_input(aotc_build *build, aotc_graph *graph, aotc_value *node, size_t index,
                    aotc_value *value);

/* ---- The hosted universe: from stage 3 on. It cannot be changed. ---- */

aotc_type *aotc_hosted_type_source(const aotc_hosted_type *type);
uint32_t aotc_hosted_type_id(const aotc_hosted_type *type);
uint32_t aotc_hosted_type_size(const aotc_hosted_type *type); /* of an instance, in bytes */
aotc_field *aotc_hosted_field_source(const aotc_hosted_field *field);
aotc_method *aotc_hosted_method_source(const aotc_hosted_method *method);
/* The methods that its graph calls or dispatches on. In `graph_ready`, for that method. */
const aotc_hosted_method *aotc_hosted_method_callee(aotc_build *build,
                                                    const aotc_hosted_method *method, size_t index);

/* ---- The descriptor ---- */

typedef struct {
    /* Given as --plugin=NAME,key=value. A key that starts with "--" may also stand alone. */
    const char *key;
    const char *value_name; /* NULL when it takes no value */
    const char *summary;
} aotc_option_declaration;

/* Any hook may be NULL. */
typedef struct {
    uint16_t api_major, api_minor;
    uint32_t size; /* of this struct */
    const char *name, *summary;
    const aotc_option_declaration *options; /* NULL, or ended by a NULL key */
    size_t state_size;

    /* Stage 1. Nothing may be loaded in `configure`, and all plugins' classes are there after it.
     */
    void (*configure)(aotc_build *build);
    void (*setup)(aotc_build *build);
    /* From `setup` on, whenever a class file has been read. */
    void (*class_loaded)(aotc_build *build, aotc_type *type);

    /* Stage 2. `during_analysis` runs each time the work runs out, until it adds none. */
    void (*before_analysis)(aotc_build *build);
    void (*during_analysis)(aotc_build *build);
    void (*after_analysis)(aotc_build *build);
    void (*type_reachable)(aotc_build *build, aotc_type *type);
    void (*type_instantiated)(aotc_build *build, aotc_type *type);
    void (*method_reachable)(aotc_build *build, aotc_method *method);
    void (*object_reachable)(aotc_build *build, aotc_object *object);

    /* Fill in the fields of a new String or Class. The core adds the int field Class.typeId. */
    void (*string_created)(aotc_build *build, aotc_object *string, const char *text);
    void (*class_object_created)(aotc_build *build, aotc_object *object, aotc_type *type);
    /* Runs a native, C or AOTC_METHOD_EVALUATED method for an initialiser. If no plugin returns
     * true, the class is initialised at run time. */
    bool (*evaluate)(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result);

    /* Graph parsing. `method_exit` runs before each return, with NULL in a void method. The last
     * three run before the instruction's checks. They return NULL to leave it alone, or its result
     * once they have emitted a replacement; later plugins are then not asked. */
    void (*method_entry)(aotc_build *build, aotc_graph *graph);
    void (*method_exit)(aotc_build *build, aotc_graph *graph, aotc_value *result);
    aotc_value *(*invocation)(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
    aotc_value *(*field_access)(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access);
    aotc_value *(*dynamic)(aotc_build *build, aotc_graph *graph, const aotc_dynamic_site *site);
    /* Answers likewise, but is asked before any plugin's `invocation` or `field_access`, so that it
     * can put code around an instruction whoever replaces that. For a constructor's call it may
     * return an object, which then stands for the copy of the receiver on top of the stack. */
    aotc_value *(*intercept)(aotc_build *build, aotc_graph *graph, const aotc_interception *site);

    /* Stage 3. */
    void (*before_universe)(aotc_build *build);
    void (*hosted_type)(aotc_build *build, const aotc_hosted_type *type);
    void (*hosted_field)(aotc_build *build, const aotc_hosted_field *field);
    void (*hosted_method)(aotc_build *build, const aotc_hosted_method *method);
    void (*after_universe)(aotc_build *build);

    /* Stages 4, 6 and 8. `cleanup` runs even when the build fails. */
    void (*graph_ready)(aotc_build *build, const aotc_hosted_method *method);
    void (*before_compilation)(aotc_build *build);
    void (*after_compilation)(aotc_build *build);
    void (*before_write)(aotc_build *build);
    void (*after_write)(aotc_build *build);
    void (*cleanup)(aotc_build *build);

    /* Graph parsing, of bytecode: at the start of each basic block, before the first instruction of
     * each run of one source line, and on each way out of a branch. Dead code has none. */
    void (*block)(aotc_build *build, aotc_graph *graph, uint32_t offset);
    void (*line)(aotc_build *build, aotc_graph *graph);
    void (*branch)(aotc_build *build, aotc_graph *graph, const aotc_branch *branch);
    /* Stage 2, when a method's graph is whole. */
    void (*graph_parsed)(aotc_build *build, aotc_graph *graph);
    /* Stage 5: a pass of the optimiser, at any level, after inlining and before loops are treated.
     * With such a plugin, that stage uses one thread. */
    void (*optimize)(aotc_build *build, aotc_graph *graph);
    /* Answers aotc_trace_argument, or returns false to leave that to later plugins. */
    bool (*trace_argument)(aotc_build *build, aotc_method *method, size_t position,
                           aotc_trace *trace);
    /* Serves aotc_keep_for_lookup. */
    void (*keep_for_lookup)(aotc_build *build, aotc_type *type, aotc_field *field,
                            aotc_method *method);

    /* The plugin vouches that a reference which may be of the type of its place is, so no casts are
     * added. They would make more types reachable. */
    bool omits_casts;
    /* What its hooks do is right in an open image, where they do not see all classes and code. An
     * image stays closed if a plugin without this has `class_loaded`, or any hook for graphs; and
     * if any calls aotc_define_class. */
    bool allows_open_world;
    /* It affects only the image, and depends only on what this API tells it. If all plugins say so,
     * a build whose inputs have not changed takes its image from the cache, and runs no hook. */
    bool is_repeatable;
} aotc_plugin;

/* The start of a descriptor's initialiser. */
#define AOTC_PLUGIN_HEADER                                                                         \
    .api_major = AOTC_API_MAJOR, .api_minor = AOTC_API_MINOR, .size = sizeof(aotc_plugin)

extern const aotc_plugin aotc_plugin_descriptor;

/* The compiler's command line. Returns the exit status. */
int aotc_main(int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif

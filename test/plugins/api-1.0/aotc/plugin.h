/* The declarations of version 1.0 of the plugin API, as released. They must never change. */
#ifndef AOTC_PLUGIN_H
#define AOTC_PLUGIN_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
#define AOTC_API_MAJOR 1
#define AOTC_API_MINOR 0
#ifdef __GNUC__
#define AOTC_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define AOTC_PRINTF(text, first)
#endif
typedef struct aotc_build aotc_build;
typedef struct aotc_entry aotc_entry;
typedef struct aotc_type aotc_type;
typedef struct aotc_field aotc_field;
typedef struct aotc_method aotc_method;
typedef struct aotc_object aotc_object;
typedef struct aotc_graph aotc_graph;
typedef struct aotc_value aotc_value;
typedef struct aotc_label aotc_label;
typedef struct aotc_hosted_type aotc_hosted_type;
typedef struct aotc_hosted_field aotc_hosted_field;
typedef struct aotc_hosted_method aotc_hosted_method;
typedef struct {
    const uint8_t *data;
    size_t size;
} aotc_bytes;
typedef union {
    int64_t integer;
    double real;
    aotc_object *object;
} aotc_constant;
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
void *aotc_state(aotc_build *build);
void *aotc_allocate(aotc_build *build, size_t size);
char *aotc_format(aotc_build *build, const char *format, ...) AOTC_PRINTF(2, 3);
char *aotc_replace_character(aotc_build *build, const char *text, char from, char to);
void aotc_remember(aotc_build *build, const void *handle, const char *name, void *value);
void *aotc_recall(aotc_build *build, const void *handle, const char *name);
const char *aotc_option(aotc_build *build, const char *key, size_t index);
const char *aotc_setting(aotc_build *build, const char *name);
bool aotc_plugin_is_loaded(aotc_build *build, const char *name);
typedef enum { AOTC_DETAIL, AOTC_NOTE, AOTC_WARNING, AOTC_ERROR } aotc_severity;
void aotc_report(aotc_build *build, aotc_severity severity, aotc_method *method, uint32_t line,
                 const char *format, ...) AOTC_PRINTF(5, 6);
typedef struct {
    const char *kind;
    const char *text;
    aotc_method *method;
    aotc_type *type;
    const char *name;
    aotc_method *cause;
    uint32_t line;
    aotc_object *contents;
    aotc_entry *entry;
} aotc_remark;
void aotc_add_remark(aotc_build *build, const aotc_remark *remark);
bool aotc_wants_remarks(aotc_build *build);
size_t aotc_edit_distance(const char *first, const char *second);
aotc_bytes aotc_read_file(aotc_build *build, const char *path);
void aotc_add_link_input(aotc_build *build, const char *path);
typedef enum { AOTC_FROM_PLUGIN, AOTC_FROM_JDK, AOTC_FROM_APPLICATION } aotc_origin;
void aotc_add_classes(aotc_build *build, const char *path);
aotc_entry *aotc_entry_at(aotc_build *build, size_t index);
aotc_origin aotc_entry_origin(const aotc_entry *entry);
const char *aotc_entry_path(const aotc_entry *entry);
const char *aotc_entry_module(const aotc_entry *entry);
bool aotc_entry_is_directory(const aotc_entry *entry);
const char *aotc_entry_file(aotc_build *build, aotc_entry *entry, size_t index);
aotc_bytes aotc_entry_read(aotc_build *build, aotc_entry *entry, const char *name);
const char *aotc_entry_manifest_value(aotc_build *build, aotc_entry *entry, const char *key);
typedef struct {
    const char *service, *provider;
} aotc_provision;
const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index);
const char *aotc_entry_exported_package(aotc_build *build, aotc_entry *entry, size_t index);
const char *aotc_entry_opened_package(aotc_build *build, aotc_entry *entry, size_t index);
typedef void aotc_type_visitor(aotc_build *build, aotc_type *type, void *data);
void aotc_scan_classes(aotc_build *build, const char *text, aotc_type_visitor *visit, void *data);
aotc_type *aotc_find_type(aotc_build *build, const char *name);
const char *aotc_load_failure(aotc_build *build, const char *name, const char **message);
aotc_type *aotc_descriptor_type(aotc_build *build, const char *descriptor);
aotc_type *aotc_loaded_type(aotc_build *build, const char *name);
aotc_type *aotc_array_type(aotc_build *build, aotc_type *component);
const char *aotc_type_name(const aotc_type *type);
const char *aotc_type_descriptor(aotc_build *build, const aotc_type *type);
char aotc_type_kind(const aotc_type *type);
uint16_t aotc_type_access(const aotc_type *type);
aotc_origin aotc_type_origin(const aotc_type *type);
aotc_entry *aotc_type_entry(const aotc_type *type);
aotc_type *aotc_type_super(const aotc_type *type);
aotc_type *aotc_type_component(const aotc_type *type);
aotc_type *aotc_type_interface(const aotc_type *type, size_t index);
aotc_type *aotc_type_supertype(const aotc_type *type, size_t index);
aotc_field *aotc_type_field(const aotc_type *type, size_t index);
aotc_method *aotc_type_method(const aotc_type *type, size_t index);
bool aotc_is_subtype(const aotc_type *type, const aotc_type *supertype);
aotc_field *aotc_find_field(aotc_build *build, aotc_type *type, const char *name);
aotc_method *aotc_find_method(aotc_build *build, aotc_type *type, const char *name,
                              const char *descriptor);
aotc_field *aotc_resolve_field(aotc_build *build, aotc_type *type, const char *name,
                               const char *descriptor);
aotc_method *aotc_resolve_method(aotc_build *build, aotc_type *type, const char *name,
                                 const char *descriptor);
aotc_type *aotc_field_owner(const aotc_field *field);
const char *aotc_field_name(const aotc_field *field);
const char *aotc_field_descriptor(const aotc_field *field);
uint16_t aotc_field_access_flags(const aotc_field *field);
bool aotc_field_is_added(const aotc_field *field);
aotc_type *aotc_method_owner(const aotc_method *method);
const char *aotc_method_name(const aotc_method *method);
const char *aotc_method_descriptor(const aotc_method *method);
uint16_t aotc_method_access(const aotc_method *method);
bool aotc_method_is_added(const aotc_method *method);
const char *aotc_type_display_name(aotc_build *build, const aotc_type *type);
const char *aotc_field_display_name(aotc_build *build, const aotc_field *field);
const char *aotc_method_display_name(aotc_build *build, const aotc_method *method);
const char *aotc_parameter_descriptor(aotc_build *build, const char *descriptor, size_t index);
const char *aotc_result_descriptor(aotc_build *build, const char *descriptor);
typedef struct aotc_annotation aotc_annotation;
typedef struct aotc_element {
    const char *name;
    char tag;
    aotc_constant number;
    const char *text;
    const char *enum_type;
    const aotc_annotation *annotation;
    const struct aotc_element *items;
    size_t item_count;
} aotc_element;
struct aotc_annotation {
    const char *descriptor;
    bool is_visible;
    const aotc_element *elements;
    size_t element_count;
};
const aotc_annotation *aotc_type_annotation(aotc_build *build, aotc_type *type,
                                            const char *descriptor);
const aotc_annotation *aotc_field_annotation(aotc_build *build, aotc_field *field,
                                             const char *descriptor);
const aotc_annotation *aotc_method_annotation(aotc_build *build, aotc_method *method,
                                              const char *descriptor);
const aotc_element *aotc_annotation_element(const aotc_annotation *annotation, const char *name);
const aotc_element *aotc_method_default(aotc_build *build, aotc_method *method);
typedef struct {
    uint8_t tag;
    uint8_t handle_kind;
    uint16_t bootstrap;
    aotc_constant number;
    const char *text;
    const char *name, *descriptor;
} aotc_pool_entry;
aotc_bytes aotc_type_attribute(const aotc_type *type, const char *name);
aotc_bytes aotc_field_attribute(const aotc_field *field, const char *name);
aotc_bytes aotc_method_attribute(const aotc_method *method, const char *name);
size_t aotc_type_pool_size(const aotc_type *type);
aotc_pool_entry aotc_type_pool_entry(const aotc_type *type, size_t index);
const char *aotc_parameter_name(aotc_build *build, aotc_method *method, size_t index);
typedef struct {
    const char *mnemonic;
    uint32_t offset, next;
    uint32_t line;
    int32_t local;
    aotc_pool_entry constant;
    const char *caught;
} aotc_instruction;
bool aotc_method_instruction(const aotc_method *method, uint32_t offset,
                             aotc_instruction *instruction);
aotc_type *aotc_define_class(aotc_build *build, aotc_bytes class_file, aotc_type *host);
aotc_type *aotc_new_class(aotc_build *build, const char *name, uint16_t access, aotc_type *super,
                          aotc_type *const *interfaces, size_t interface_count, aotc_type *host);
aotc_field *aotc_add_field(aotc_build *build, aotc_type *owner, const char *name,
                           const char *descriptor, uint16_t access);
aotc_method *aotc_add_method(aotc_build *build, aotc_type *owner, const char *name,
                             const char *descriptor, uint16_t access);
void aotc_alias_type(aotc_build *build, aotc_type *type, const char *target_name);
void aotc_alias_field(aotc_build *build, aotc_field *field, aotc_field *target);
void aotc_alias_method(aotc_build *build, aotc_method *method, aotc_method *target);
aotc_method *aotc_add_variant(aotc_build *build, aotc_method *method, const char *key);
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
void aotc_replace_body(aotc_build *build, aotc_method *method, aotc_method *donor);
void aotc_build_body(aotc_build *build, aotc_method *method, aotc_body_builder *builder,
                     void *data);
void aotc_bind_operation(aotc_build *build, aotc_method *method, const char *operation,
                         aotc_order order);
void aotc_bind_c_function(aotc_build *build, aotc_method *method, const char *symbol);
aotc_method *aotc_wrap_body(aotc_build *build, aotc_method *method, const char *key,
                            aotc_body_builder *builder, void *data);
typedef enum {
    AOTC_METHOD_HIDDEN = 1 << 0,
    AOTC_METHOD_ALWAYS_INLINE = 1 << 1,
    AOTC_METHOD_NEVER_INLINE = 1 << 2,
    AOTC_METHOD_COLD = 1 << 3,
    AOTC_METHOD_NO_RETURN = 1 << 4,
    AOTC_METHOD_LEAF = 1 << 5,
    AOTC_METHOD_PURE = 1 << 6,
    AOTC_METHOD_EVALUATED = 1 << 7,
    AOTC_METHOD_COLLECTS = 1 << 8,
    AOTC_METHOD_BOXES = 1 << 9,
    AOTC_METHOD_RARE = 1 << 10,
    AOTC_METHOD_UNLIKELY = 1 << 12,
} aotc_method_flag;
typedef enum {
    AOTC_FIELD_STABLE = 1 << 0,
    AOTC_FIELD_CACHE = 1 << 1,
    AOTC_FIELD_MUTABLE = 1 << 2,
} aotc_field_flag;
void aotc_add_method_flags(aotc_build *build, aotc_method *method, uint32_t flags);
void aotc_add_field_flags(aotc_build *build, aotc_field *field, uint32_t flags);
void aotc_reach_type(aotc_build *build, aotc_type *type);
void aotc_reach_instances(aotc_build *build, aotc_type *type);
void aotc_reach_method(aotc_build *build, aotc_method *method);
void aotc_reach_initializer(aotc_build *build, aotc_type *type);
void aotc_export_method(aotc_build *build, aotc_method *method, const char *symbol);
void aotc_provide_service(aotc_build *build, const char *name, aotc_method *method);
uint32_t aotc_field_offset(aotc_build *build, aotc_field *field);
uint32_t aotc_array_base_offset(aotc_build *build);
bool aotc_type_is_reachable(aotc_build *build, aotc_type *type);
bool aotc_type_is_instantiated(aotc_build *build, aotc_type *type);
bool aotc_field_is_read(aotc_build *build, aotc_field *field);
bool aotc_method_is_reachable(aotc_build *build, aotc_method *method);
const char *aotc_initialize(aotc_build *build, aotc_type *type);
aotc_type *aotc_evaluated_type(aotc_build *build);
aotc_object *aotc_new_instance(aotc_build *build, aotc_type *type);
aotc_object *aotc_new_array(aotc_build *build, aotc_type *array_type, size_t length);
aotc_object *aotc_string(aotc_build *build, const char *text);
aotc_object *aotc_class_object(aotc_build *build, aotc_type *type);
aotc_type *aotc_object_type(const aotc_object *object);
aotc_type *aotc_object_mirrored_type(const aotc_object *object);
const char *aotc_object_text(const aotc_object *object);
int32_t aotc_identity_hash(aotc_build *build, aotc_object *object);
aotc_constant aotc_get_field(aotc_build *build, aotc_object *object, aotc_field *field);
void aotc_set_field(aotc_build *build, aotc_object *object, aotc_field *field, aotc_constant value);
size_t aotc_array_length(const aotc_object *array);
aotc_object *aotc_get_element(aotc_build *build, aotc_object *array, size_t index);
void aotc_set_element(aotc_build *build, aotc_object *array, size_t index, aotc_object *value);
void *aotc_array_data(aotc_object *array);
const uint16_t *aotc_to_utf16(aotc_build *build, const char *text, size_t *length);
const char *aotc_from_utf16(aotc_build *build, const uint16_t *units, size_t length);
aotc_method *aotc_graph_method(const aotc_graph *graph);
uint32_t aotc_graph_line(const aotc_graph *graph);
aotc_value *aotc_graph_argument(const aotc_graph *graph, size_t index);
char aotc_value_kind(const aotc_value *value);
bool aotc_value_constant(aotc_build *build, aotc_value *value, aotc_constant *constant);
bool aotc_same_value(aotc_value *first, aotc_value *second);
aotc_type *aotc_value_type(aotc_build *build, aotc_value *value);
typedef struct {
    const char *operation;
    aotc_method *method;
    aotc_field *field;
    aotc_value *const *inputs;
    size_t input_count;
} aotc_definition;
aotc_definition aotc_value_definition(aotc_build *build, aotc_value *value);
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
aotc_value *aotc_emit_compare(aotc_build *build, aotc_graph *graph, unsigned outcomes,
                              aotc_value *left, aotc_value *right);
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
aotc_value *aotc_emit_load_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                                 aotc_value *object);
void aotc_emit_store_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                           aotc_value *object, aotc_value *value);
aotc_value *aotc_emit_static_address(aotc_build *build, aotc_graph *graph, aotc_field *field);
aotc_value *aotc_emit_load_element(aotc_build *build, aotc_graph *graph, char kind,
                                   aotc_value *array, aotc_value *index);
void aotc_emit_store_element(aotc_build *build, aotc_graph *graph, char kind, aotc_value *array,
                             aotc_value *index, aotc_value *value);
aotc_value *aotc_emit_call(aotc_build *build, aotc_graph *graph, aotc_method *method,
                           aotc_value *const *arguments, size_t count);
aotc_value *aotc_emit_dispatch(aotc_build *build, aotc_graph *graph, aotc_method *method,
                               aotc_value *const *arguments, size_t count);
void aotc_emit_return(aotc_build *build, aotc_graph *graph, aotc_value *value);
void aotc_emit_throw(aotc_build *build, aotc_graph *graph, aotc_value *exception);
void aotc_emit_failure(aotc_build *build, aotc_graph *graph, const char *class_name,
                       const char *message);
size_t aotc_new_variable(aotc_build *build, aotc_graph *graph, aotc_value *value);
aotc_value *aotc_get_variable(aotc_build *build, aotc_graph *graph, size_t variable);
void aotc_set_variable(aotc_build *build, aotc_graph *graph, size_t variable, aotc_value *value);
aotc_label *aotc_new_label(aotc_build *build, aotc_graph *graph, bool is_loop);
void aotc_bind_label(aotc_build *build, aotc_graph *graph, aotc_label *label);
void aotc_emit_goto(aotc_build *build, aotc_graph *graph, aotc_label *target);
void aotc_emit_branch(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *nonzero,
                      aotc_label *zero);
void aotc_emit_guard(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *otherwise);
aotc_value *aotc_emit_try(aotc_build *build, aotc_graph *graph, aotc_body_builder *body, void *data,
                          aotc_label *done);
typedef struct {
    aotc_method *method;
    aotc_type *named_type;
    const char *descriptor;
    bool is_direct;
    aotc_value *const *arguments;
    size_t argument_count;
} aotc_invocation;
typedef struct {
    aotc_field *field;
    aotc_value *object;
    aotc_value *value;
} aotc_field_access;
aotc_value *aotc_emit_invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
aotc_value *aotc_emit_field_access(aotc_build *build, aotc_graph *graph,
                                   const aotc_field_access *access);
typedef struct {
    uint32_t offset;
    const aotc_invocation *call;
    const aotc_field_access *access;
    aotc_type *allocated;
} aotc_interception;
typedef struct {
    aotc_type *caller;
    uint32_t offset;
    aotc_pool_entry constant;
    aotc_pool_entry bootstrap;
    const aotc_pool_entry *bootstrap_arguments;
    size_t bootstrap_argument_count;
    aotc_value *const *arguments;
    size_t argument_count;
} aotc_dynamic_site;
aotc_type *aotc_hosted_type_source(const aotc_hosted_type *type);
uint32_t aotc_hosted_type_id(const aotc_hosted_type *type);
uint32_t aotc_hosted_type_size(const aotc_hosted_type *type);
aotc_field *aotc_hosted_field_source(const aotc_hosted_field *field);
aotc_method *aotc_hosted_method_source(const aotc_hosted_method *method);
const aotc_hosted_method *aotc_hosted_method_callee(aotc_build *build,
                                                    const aotc_hosted_method *method, size_t index);
typedef struct {
    const char *key;
    const char *value_name;
    const char *summary;
} aotc_option_declaration;
typedef struct {
    uint16_t api_major, api_minor;
    uint32_t size;
    const char *name, *summary;
    const aotc_option_declaration *options;
    size_t state_size;
    void (*configure)(aotc_build *build);
    void (*setup)(aotc_build *build);
    void (*class_loaded)(aotc_build *build, aotc_type *type);
    void (*before_analysis)(aotc_build *build);
    void (*during_analysis)(aotc_build *build);
    void (*after_analysis)(aotc_build *build);
    void (*type_reachable)(aotc_build *build, aotc_type *type);
    void (*type_instantiated)(aotc_build *build, aotc_type *type);
    void (*method_reachable)(aotc_build *build, aotc_method *method);
    void (*object_reachable)(aotc_build *build, aotc_object *object);
    void (*string_created)(aotc_build *build, aotc_object *string, const char *text);
    void (*class_object_created)(aotc_build *build, aotc_object *object, aotc_type *type);
    bool (*evaluate)(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result);
    void (*method_entry)(aotc_build *build, aotc_graph *graph);
    void (*method_exit)(aotc_build *build, aotc_graph *graph, aotc_value *result);
    aotc_value *(*invocation)(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
    aotc_value *(*field_access)(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access);
    aotc_value *(*dynamic)(aotc_build *build, aotc_graph *graph, const aotc_dynamic_site *site);
    aotc_value *(*intercept)(aotc_build *build, aotc_graph *graph, const aotc_interception *site);
    void (*before_universe)(aotc_build *build);
    void (*hosted_type)(aotc_build *build, const aotc_hosted_type *type);
    void (*hosted_field)(aotc_build *build, const aotc_hosted_field *field);
    void (*hosted_method)(aotc_build *build, const aotc_hosted_method *method);
    void (*after_universe)(aotc_build *build);
    void (*graph_ready)(aotc_build *build, const aotc_hosted_method *method);
    void (*before_compilation)(aotc_build *build);
    void (*after_compilation)(aotc_build *build);
    void (*before_write)(aotc_build *build);
    void (*after_write)(aotc_build *build);
    void (*cleanup)(aotc_build *build);
} aotc_plugin;
#define AOTC_PLUGIN_HEADER                                                                         \
    .api_major = AOTC_API_MAJOR, .api_minor = AOTC_API_MINOR, .size = sizeof(aotc_plugin)
extern const aotc_plugin aotc_plugin_descriptor;
int aotc_main(int argc, char **argv);
#ifdef __cplusplus
}
#endif
#endif

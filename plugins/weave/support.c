/* Lists, descriptors, and what class files say of methods. */
#include "support.h"

void *weave_make_room(aotc_build *build, void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) return items;
    void *larger = aotc_allocate(build, (count ? 2 * count : 1) * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

/* ---- Descriptors ---- */

static const Primitive primitives[] = {
    {'Z', "boolean", "Ljava/lang/Boolean;"}, {'B', "byte", "Ljava/lang/Byte;"},
    {'C', "char", "Ljava/lang/Character;"},  {'S', "short", "Ljava/lang/Short;"},
    {'I', "int", "Ljava/lang/Integer;"},     {'J', "long", "Ljava/lang/Long;"},
    {'F', "float", "Ljava/lang/Float;"},     {'D', "double", "Ljava/lang/Double;"},
    {'V', "void", "Ljava/lang/Void;"},
};

const Primitive *weave_primitive(const char *descriptor) {
    for (size_t index = 0; index < COUNT(primitives); index++)
        if (primitives[index].kind == descriptor[0]) return &primitives[index];
    return NULL;
}

const Primitive *weave_primitive_named(const char *keyword) {
    for (size_t index = 0; index < COUNT(primitives); index++)
        if (weave_equal(primitives[index].keyword, keyword)) return &primitives[index];
    return NULL;
}

char weave_kind(const char *descriptor) {
    return (char)(descriptor[0] == '[' ? 'L' : descriptor[0]);
}

const Shape *weave_shape(aotc_build *build, const char *descriptor) {
    static const char shapes;
    Shape *shape = aotc_recall(build, &shapes, descriptor);
    if (shape) return shape;
    shape = NEW(build, Shape);
    const char *parameter;
    while ((parameter = aotc_parameter_descriptor(build, descriptor, shape->parameters.count)))
        PUSH(build, shape->parameters, parameter);
    shape->result = aotc_result_descriptor(build, descriptor);
    aotc_remember(build, &shapes, descriptor, shape);
    return shape;
}

const char *weave_descriptor_name(aotc_build *build, const char *descriptor) {
    if (descriptor[0] == '[')
        return aotc_format(build, "%s[]", weave_descriptor_name(build, descriptor + 1));
    const Primitive *primitive = weave_primitive(descriptor);
    if (primitive) return primitive->keyword;
    char *name = aotc_replace_character(build, descriptor + 1, '/', '.');
    name[strlen(name) - 1] = '\0';
    return name;
}

/* ---- Classes and methods ---- */

bool weave_is_static(const aotc_method *method) {
    return aotc_method_access(method) & AOTC_ACC_STATIC;
}

bool weave_is_constructor(const aotc_method *method) {
    return weave_equal(aotc_method_name(method), "<init>");
}

Texts weave_exceptions(aotc_build *build, const aotc_method *method) {
    Texts names = {0};
    for (const char *name; (name = aotc_method_exception(method, names.count));)
        PUSH(build, names, name);
    return names;
}

aotc_type *weave_enclosing_type(aotc_build *build, const aotc_type *type) {
    const char *outer = aotc_type_enclosing_method(type).owner;
    aotc_inner_class row;
    for (size_t i = 0; !outer && aotc_type_inner_class(type, i, &row); i++)
        if (weave_equal(row.name, aotc_type_name(type))) outer = row.outer;
    return outer ? aotc_find_type(build, outer) : NULL;
}

int32_t weave_parameter_local(aotc_build *build, const aotc_method *method, size_t index) {
    const Shape *shape = weave_shape(build, aotc_method_descriptor(method));
    int32_t local = !weave_is_static(method);
    for (size_t before = 0; before < index; before++)
        local += strchr("JD", shape->parameters.items[before][0]) ? 2 : 1;
    return local;
}

bool weave_reads_parameter(aotc_build *build, const aotc_method *method, size_t index) {
    int32_t local = weave_parameter_local(build, method, index);
    aotc_instruction instruction = {0};
    while (aotc_method_instruction(method, instruction.next, &instruction))
        if (instruction.local == local) return true;
    return instruction.next == 0;
}

const char *weave_element_text(const aotc_annotation *annotation, const char *name,
                               const char *absent) {
    const aotc_element *element = aotc_annotation_element(annotation, name);
    return element && element->text ? element->text : absent;
}

/* ---- Messages ---- */

static uint32_t first_line(const aotc_method *method) {
    aotc_instruction instruction;
    return aotc_method_instruction(method, 0, &instruction) ? instruction.line : 0;
}

/* A class file has no line for a method without code, so that gets the first one of its class. */
static uint32_t nearest_line(const aotc_method *method) {
    uint32_t line = first_line(method);
    if (line) return line;
    const aotc_method *sibling;
    for (size_t index = 0; (sibling = aotc_type_method(aotc_method_owner(method), index)); index++)
        if (first_line(sibling) && (!line || first_line(sibling) < line))
            line = first_line(sibling);
    return line;
}

void weave_report(aotc_build *build, aotc_severity severity, aotc_method *method,
                  const char *text) {
    aotc_report(build, severity, method, nearest_line(method), "%s: %s",
                aotc_method_display_name(build, method), text);
}

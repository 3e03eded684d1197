/* Reads and changes Rewritten.java through the calls on declarations and graphs. It prints what it
 * reads, and fault=NAME makes it commit one mistake. */
#include <aotc/plugin.h>

#include <stdio.h>
#include <string.h>

static bool has_fault(aotc_build *build, const char *name) {
    const char *fault = aotc_option(build, "fault", 0);
    return fault && strcmp(fault, name) == 0;
}

static aotc_type *nested(aotc_build *build, const char *name) {
    return aotc_find_type(build, aotc_format(build, "Rewritten%s%s", *name ? "$" : "", name));
}

static aotc_method *own(aotc_build *build, const char *name) {
    return aotc_find_method(build, nested(build, ""), name, NULL);
}

/* ---- Declarations ---- */

static void print_types(const char *opening, aotc_generic_types types, const char *closing);

static void print_type(const aotc_generic_type *type) {
    printf("%c%s", type->tag, type->name ? type->name : "");
    if (type->element) print_type(type->element);
    print_types("<", type->arguments, ">");
    print_types(":", type->bounds, "");
}

static void print_types(const char *opening, aotc_generic_types types, const char *closing) {
    for (size_t i = 0; i < types.count; i++) {
        fputs(i == 0 ? opening : ",", stdout);
        print_type(types.items[i]);
    }
    if (types.count) fputs(closing, stdout);
}

static void print_declaration(aotc_build *build, const char *name, aotc_declaration declaration) {
    fputs(name, stdout);
    const aotc_annotation *found;
    for (size_t i = 0; (found = aotc_annotation_at(build, declaration, i)); i++)
        printf(" %s%s", found->is_visible ? "@" : "", found->descriptor);
    const aotc_signature *signature = aotc_generic_signature(build, declaration);
    if (signature) {
        print_types(" <", signature->variables, ">");
        print_types(" (", signature->types, ")");
        if (signature->result) print_type(signature->result);
    }
    putchar('\n');
}

static void print_declarations(aotc_build *build) {
    aotc_method *method = own(build, "described");
    print_declaration(build, "described", aotc_method_declaration(method));
    printf("throws %s %s\n", aotc_method_exception(method, 0), aotc_method_exception(method, 1));
    aotc_record_component component;
    for (size_t i = 0; aotc_type_record_component(nested(build, "Point"), i, &component); i++)
        print_declaration(build, component.name, component.declaration);

    aotc_method *constructor = aotc_find_method(build, nested(build, "Inner"), "<init>", NULL);
    const aotc_annotation *found;
    for (size_t parameter = 0; parameter < 4; parameter++)
        for (size_t i = 0; (found = aotc_parameter_annotation(build, constructor, parameter, i));
             i++)
            printf("parameter %zu %s\n", parameter, found->descriptor);

    aotc_type *local = nested(build, "1Local");
    aotc_inner_class row;
    aotc_type_inner_class(local, 0, &row);
    printf("%s in %s of %s, %s; %s\n", row.simple_name, aotc_type_enclosing_method(local).name,
           aotc_type_nest_host(local), aotc_type_source_file(local),
           aotc_type_permitted_subclass(nested(build, "Shape"), 0));
    printf("aotc %s at -O%s with %s\n", aotc_setting(build, "aotc-version") ? "known" : "unknown",
           aotc_setting(build, "optimization"), aotc_setting(build, "run-time-options"));
}

/* ---- Building ---- */

static void build_measure(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_value *text = aotc_graph_argument(graph, 0);
    if (has_fault(build, "type"))
        text = aotc_emit_object(build, graph, aotc_class_object(build, nested(build, "")));
    aotc_label *joined = aotc_new_label(build, graph, false);
    if (has_fault(build, "path")) {
        aotc_value *is_string =
            aotc_emit_instance_of(build, graph, text, aotc_find_type(build, "java/lang/String"));
        aotc_emit_guard(build, graph, is_string, joined);
    }
    aotc_value *length = aotc_emit_call(build, graph, own(build, "length"), &text, 1);
    aotc_bind_label(build, graph, joined);
    aotc_emit_return(build, graph, length);
}

static void build_greet(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_field *out = aotc_find_field(build, aotc_find_type(build, "java/lang/System"), "out");
    aotc_method *println = aotc_find_method(build, aotc_find_type(build, "java/io/PrintStream"),
                                            "println", "(Ljava/lang/String;)V");
    aotc_value *arguments[] = {aotc_emit_load_field(build, graph, out, NULL),
                               aotc_emit_object(build, graph, aotc_string(build, "greetings"))};
    aotc_emit_dispatch(build, graph, println, arguments, 2);
    aotc_emit_return(build, graph, NULL);
}

static void setup(aotc_build *build) {
    print_declarations(build);
    aotc_define_class(build, aotc_read_file(build, "Defined.class"), nested(build, ""));
    aotc_add_resource(build, "a/b.txt", (aotc_bytes){(const uint8_t *)"a resource", 10});
    nested(build, "Heir"); /* a subclass that is loaded already gets the interface too */
    aotc_add_interface(build, nested(build, "Plain"), nested(build, "Named"));

    aotc_build_body(build, own(build, "measure"), build_measure, NULL);
    aotc_build_body(build, own(build, "greet"), build_greet, NULL);
    aotc_bind_c_function(build, own(build, "shout"), "rewritten_shout");
    aotc_export_method(build, own(build, "echo"), "rewritten_echo");
    aotc_export_method(build, own(build, "count"), "rewritten_count");
    if (!has_fault(build, "function")) aotc_add_link_input(build, "shout.o");
    aotc_add_link_input(build, has_fault(build, "library") ? "-labsent" : "-lz");
}

static void print_trace(aotc_build *build, const char *name, size_t position) {
    aotc_trace trace = aotc_trace_argument(build, own(build, name), position);
    printf("%s %zu gets", name, position);
    for (size_t i = 0; i < trace.constant_count; i++) {
        aotc_type *type = aotc_object_mirrored_type(trace.constants[i]);
        printf(" %s", type ? aotc_type_name(type) : aotc_object_text(trace.constants[i]));
    }
    for (size_t i = 0; i < trace.template_count; i++)
        printf(" %s", aotc_replace_character(build, trace.templates[i], AOTC_ANY_TEXT[0], '*'));
    puts(trace.is_open ? " and more" : "");
}

static void after_analysis(aotc_build *build) {
    for (size_t position = 0; position < (has_fault(build, "position") ? 4U : 3U); position++)
        print_trace(build, "traced", position);
    if (has_fault(build, "interface"))
        aotc_add_interface(build, nested(build, "Plain"),
                           aotc_find_type(build, "java/lang/Cloneable"));
}

static void method_reachable(aotc_build *build, aotc_method *method) {
    if (!aotc_type_entry(aotc_method_owner(method)))
        aotc_report(build, AOTC_ERROR, method, 0, "its class has no entry");
}

/* ---- Rewriting ---- */

static void block(aotc_build *build, aotc_graph *graph, uint32_t offset) {
    (void)offset;
    if (aotc_graph_method(graph) != own(build, "formula")) return;
    aotc_field *blocks = aotc_find_field(build, nested(build, ""), "blocks");
    aotc_value *terms[] = {aotc_emit_load_field(build, graph, blocks, NULL),
                           aotc_emit_integer(build, graph, 'I', 1)};
    aotc_emit_store_field(build, graph, blocks, NULL,
                          aotc_emit_operation(build, graph, "add", 'I', AOTC_PLAIN, terms, 2));
}

static void rewrite_node(aotc_build *build, aotc_graph *graph, aotc_value *node) {
    aotc_value *found[3];
    if (aotc_match(build, graph, node, "call@Rewritten.watched($0)", found)) {
        if (!has_fault(build, "nowhere")) aotc_move_before(build, graph, node);
        aotc_emit_call(build, graph, own(build, "check"), found, 1);
        aotc_value *terms[] = {found[0], found[0]};
        aotc_set_input(build, graph, node, 0,
                       aotc_emit_operation(build, graph, "add", 'I', AOTC_PLAIN, terms, 2));
    } else if (aotc_match(build, graph, node, "add($0=multiply($2, $2), $1)", found)) {
        aotc_move_before(build, graph, node);
        if (has_fault(build, "cycle")) found[1] = node;
        aotc_replace_node(build, graph, node,
                          aotc_emit_operation(build, graph, "subtract", 'I', AOTC_PLAIN, found, 2));
    } else if (has_fault(build, "handler") && aotc_graph_method(graph) == own(build, "locked") &&
               aotc_match(build, graph, node, "multiply($0, _)", found)) {
        aotc_move_before(build, graph, node);
        aotc_emit_call(build, graph, own(build, "check"), found, 1);
    } else if (has_fault(build, "pattern")) {
        aotc_match(build, graph, node, "add($0, sum)", found);
    }
}

static void graph_parsed(aotc_build *build, aotc_graph *graph) {
    if (aotc_method_owner(aotc_graph_method(graph)) != nested(build, "")) return;
    const aotc_block *each, *next;
    for (size_t i = 0; (each = aotc_graph_block(graph, i)); i++) {
        aotc_value *node;
        for (size_t j = 0; (node = aotc_block_node(each, j)); j++)
            rewrite_node(build, graph, node);
        if (i == 0 && (next = aotc_block_successor(each, 0)) &&
            aotc_block_predecessor(next, 0) != each)
            aotc_report(build, AOTC_ERROR, aotc_graph_method(graph), 0, "its edges disagree");
    }
}

/* It inserts where it can, and changes nothing. */
static void optimize(aotc_build *build, aotc_graph *graph) {
    const aotc_block *each;
    for (size_t i = 0; (each = aotc_graph_block(graph, i)); i++) {
        aotc_value *node;
        for (size_t j = 0; (node = aotc_block_node(each, j)); j++) {
            aotc_node described = aotc_describe_node(build, graph, node);
            if (!described.field || strcmp(aotc_field_name(described.field), "blocks") != 0)
                continue;
            aotc_move_before(build, graph, node);
            aotc_emit_operation(build, graph, "fence", 'V', AOTC_VOLATILE, NULL, 0);
            if (has_fault(build, "call")) aotc_emit_call(build, graph, described.origin, NULL, 0);
        }
    }
}

/* ---- The hosted universe ---- */

static void hosted_type(aotc_build *build, const aotc_hosted_type *type) {
    (void)build;
    if (strcmp(aotc_type_name(aotc_hosted_type_source(type)), "Rewritten$Heir") == 0)
        printf("an heir has %u bytes, and %s id\n", aotc_hosted_type_size(type),
               aotc_hosted_type_id(type) ? "an" : "no");
}

static void hosted_field(aotc_build *build, const aotc_hosted_field *field) {
    const aotc_field *source = aotc_hosted_field_source(field);
    if (aotc_type_origin(aotc_field_owner(source)) == AOTC_FROM_APPLICATION)
        printf("field %s\n", aotc_field_display_name(build, source));
}

static const aotc_option_declaration options[] = {
    {"fault", "NAME", "commit this mistake"},
    {NULL, NULL, NULL},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "rewriter",
    .summary = "reads declarations and rewrites graphs",
    .options = options,
    .setup = setup,
    .after_analysis = after_analysis,
    .method_reachable = method_reachable,
    .hosted_type = hosted_type,
    .hosted_field = hosted_field,
    .block = block,
    .graph_parsed = graph_parsed,
    .optimize = optimize,
};

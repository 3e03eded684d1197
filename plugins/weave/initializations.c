/* Weaves the initialisation and preinitialisation of objects.
 *
 * Both belong to the constructor that `new` calls, however many others it reaches by this(...):
 *
 *     Shop(int size) { this(size, name()); a(); }       preinitialization: name(), f(size)
 *     Shop(int size, String s) { super(f(size)); b(); }  initialization: b(), a()
 *
 * So each constructor is cut in two at that call. Its *head* only computes the call's arguments,
 * leaves them in a carrier, and goes on to the next head. The constructor itself becomes:
 *
 *     preinitialization { its head }  super(...)  initialization { the tails, from the last }
 *
 * A head has no parameter for the carrier, so that hangs on the object meanwhile. */
#include "emit.h"
#include "site.h"

typedef struct Family Family;

typedef struct Constructor {
    const Family *family;
    aotc_method *method, *head, *tail;
    aotc_instruction call;    /* of super(...) or this(...) */
    struct Constructor *next; /* that this(...) calls, or NULL */
    size_t first_carried;     /* among the carrier's fields, for the call's arguments */
    Site *preinitialization, *initialization;
} Constructor;

/* The constructors of one class. */
struct Family {
    aotc_type *type, *carrier;
    aotc_field *hook; /* of the object, for its carrier */
    LIST(Constructor *) constructors;
    LIST(Site *) interfaces; /* the initialisations of those that the class is the first to have */
};

/* The one that calls super(...). */
static const Constructor *last_of(const Constructor *constructor) {
    while (constructor->next)
        constructor = constructor->next;
    return constructor;
}

/* ---- The carrier ---- */

static Texts carried_by(aotc_build *build, const Constructor *constructor) {
    return weave_shape(build, constructor->call.constant.descriptor)->parameters;
}

/* Gives their count, with the object first. */
static size_t unload(aotc_build *build, aotc_graph *graph, const Constructor *constructor,
                     aotc_value *carrier, aotc_value **arguments) {
    size_t count = carried_by(build, constructor).count;
    arguments[0] = aotc_graph_argument(graph, 0);
    for (size_t index = 0; index < count; index++) {
        aotc_field *field =
            aotc_type_field(constructor->family->carrier, constructor->first_carried + index);
        arguments[1 + index] = aotc_emit_load_field(build, graph, field, carrier);
    }
    return 1 + count;
}

aotc_value *weave_end_head(aotc_build *build, aotc_graph *graph, const aotc_interception *at) {
    const Constructor *constructor = aotc_recall(build, aotc_graph_method(graph), "head of");
    if (!constructor || at->offset != constructor->call.offset) return NULL;
    const Family *family = constructor->family;
    aotc_value *const *arguments = at->call->arguments;
    aotc_value *carrier = aotc_emit_load_field(build, graph, family->hook, arguments[0]);
    for (size_t index = 1; index < at->call->argument_count; index++)
        aotc_emit_store_field(
            build, graph, aotc_type_field(family->carrier, constructor->first_carried + index - 1),
            carrier, arguments[index]);
    if (constructor->next)
        aotc_emit_call(build, graph, constructor->next->head, arguments, at->call->argument_count);
    aotc_emit_return(build, graph, NULL);
    return weave_emit_default(build, graph, "V");
}

/* ---- The new body ---- */

typedef struct {
    const Constructor *constructor;
    aotc_value *carrier;
    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count;
} Invocation;

static void emit_head(aotc_build *build, aotc_graph *graph, void *data) {
    const Invocation *invocation = data;
    aotc_emit_call(build, graph, invocation->constructor->head, invocation->arguments,
                   invocation->count);
}

static void emit_tails(aotc_build *build, aotc_graph *graph, void *data) {
    const Invocation *invocation = data;
    const Constructor *constructor = invocation->constructor;
    aotc_value *const *arguments = invocation->arguments;
    if (constructor->next) {
        Invocation inner = {constructor->next, invocation->carrier, {0}, 0};
        inner.count = unload(build, graph, constructor, inner.carrier, inner.arguments);
        emit_tails(build, graph, &inner);
    } else {
        EACH(interface, constructor->family->interfaces)
            weave_emit_site(build, graph, *interface, arguments[0], NULL);
    }
    Site *const *sites = weave_sites_in(build, constructor->method);
    Site *execution = sites ? sites[constructor->call.offset] : NULL;
    if (execution) {
        execution->body = constructor->tail;
        weave_emit_site(build, graph, execution, arguments[0], arguments + 1);
    } else {
        aotc_emit_call(build, graph, constructor->tail, arguments, invocation->count);
    }
}

static void emit_within(aotc_build *build, aotc_graph *graph, Site *site, aotc_body_builder *emit,
                        Invocation *invocation) {
    if (!site) {
        emit(build, graph, invocation);
        return;
    }
    site->emit_enclosed = emit;
    site->enclosed = invocation;
    weave_emit_site(build, graph, site, invocation->arguments[0], invocation->arguments + 1);
    site->enclosed = NULL;
}

static void emit_super_call(aotc_build *build, aotc_graph *graph, const Invocation *invocation) {
    const Constructor *last = last_of(invocation->constructor);
    aotc_value *arguments[ARGUMENT_LIMIT];
    aotc_type *super = aotc_type_super(last->family->type);
    const char *descriptor = last->call.constant.descriptor;
    aotc_method *method = aotc_find_method(build, super, "<init>", descriptor);
    size_t count = unload(build, graph, last, invocation->carrier, arguments);
    if (method)
        aotc_emit_invocation(build, graph,
                             &(aotc_invocation){method, super, descriptor, true, arguments, count});
    else
        aotc_emit_failure(build, graph, "java/lang/NoSuchMethodError",
                          aotc_format(build, "%s.<init>%s", aotc_type_name(super), descriptor));
}

static void build_constructor(aotc_build *build, aotc_graph *graph, void *data) {
    const Constructor *constructor = data;
    const Family *family = constructor->family;
    Invocation invocation = {constructor, aotc_emit_new(build, graph, family->carrier), {0}, 0};
    invocation.count = weave_own_arguments(graph, invocation.arguments);
    aotc_value *self = invocation.arguments[0];
    aotc_emit_store_field(build, graph, family->hook, self, invocation.carrier);
    emit_within(build, graph, constructor->preinitialization, emit_head, &invocation);
    aotc_emit_store_field(build, graph, family->hook, self,
                          weave_emit_default(build, graph, OBJECT));
    emit_super_call(build, graph, &invocation);
    emit_within(build, graph, constructor->initialization, emit_tails, &invocation);
    aotc_emit_return(build, graph, NULL);
}

/* ---- Finding the sites ---- */

/* An initialisation is placed on the line that calls super(...). */
static Shadow initialization_shadow(aotc_build *build, const Constructor *constructor) {
    /* NOLINTNEXTLINE(*NullDereference): the list holds no NULL */
    Shadow shadow = weave_execution_shadow(build, constructor->method);
    shadow.kind = SHADOW_INITIALIZATION;
    shadow.line = last_of(constructor)->call.line;
    return shadow;
}

/* True when either is advised. */
static bool find_sites(aotc_build *build, Constructor *constructor) {
    Shadow shadow = initialization_shadow(build, constructor);
    constructor->initialization = weave_site(build, &shadow);
    shadow.kind = SHADOW_PREINITIALIZATION;
    shadow.this_type = shadow.target_type = NULL;
    shadow.line = constructor->call.line;
    constructor->preinitialization = weave_site(build, &shadow);
    return constructor->initialization || constructor->preinitialization;
}

static void find_interfaces(aotc_build *build, Family *family, const aotc_type *heir, Types *seen) {
    aotc_type *interface;
    for (size_t index = 0; (interface = aotc_type_interface(heir, index)); index++) {
        bool is_new = !aotc_is_subtype(aotc_type_super(family->type), interface) &&
                      aotc_type_origin(interface) != AOTC_FROM_PLUGIN;
        EACH(other, *seen)
            is_new &= *other != interface;
        if (!is_new) continue;
        PUSH(build, *seen, interface);
        find_interfaces(build, family, interface, seen);
        Shadow shadow = initialization_shadow(build, family->constructors.items[0]);
        shadow.method = NULL;
        shadow.named = interface;
        shadow.descriptor = "()V";
        Site *site = weave_site(build, &shadow);
        if (site) PUSH(build, family->interfaces, site);
    }
}

/* Only a class that was never verified could have a circle of calls, and it is left whole. */
static bool link_constructors(const Family *family) {
    EACH(constructor, family->constructors) {
        aotc_pool_entry called = (*constructor)->call.constant;
        EACH(other, family->constructors)
            if (weave_equal(called.text, aotc_type_name(family->type)) &&
                weave_equal(called.descriptor, aotc_method_descriptor((*other)->method)))
                (*constructor)->next = *other;
    }
    EACH(constructor, family->constructors) {
        size_t length = 0;
        for (const Constructor *each = *constructor; each; each = each->next)
            if (++length > family->constructors.count) return false;
    }
    return true;
}

static void rebuild(aotc_build *build, Family *family) {
    family->carrier = weave_new_class(build, family->type, "Carrier", "java/lang/Object", NULL);
    family->hook = aotc_add_field(build, family->type, "aspect$carrier",
                                  aotc_type_descriptor(build, family->carrier), AOTC_ACC_PRIVATE);
    size_t count = 0;
    EACH(each, family->constructors) {
        Constructor *constructor = *each;
        Texts carried = carried_by(build, constructor);
        constructor->first_carried = count;
        EACH(descriptor, carried)
            aotc_add_field(build, family->carrier, aotc_format(build, "argument%zu", count++),
                           *descriptor, 0);
        constructor->tail = weave_split_constructor(build, constructor->method);
        constructor->head =
            aotc_wrap_body(build, constructor->method, "head", build_constructor, constructor);
        weave_adopt_variant(build, constructor->head, constructor->method);
        aotc_remember(build, constructor->head, "head of", constructor);
    }
}

void weave_initializations(aotc_build *build, aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    Family *family = NEW(build, Family);
    family->type = type;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        aotc_instruction call = weave_super_call(method);
        if (call.next == 0) continue;
        Constructor *constructor = NEW(build, Constructor);
        *constructor = (Constructor){.family = family, .method = method, .call = call};
        PUSH(build, family->constructors, constructor);
    }
    if (family->constructors.count == 0 || !link_constructors(family)) return;
    bool is_advised = false;
    EACH(constructor, family->constructors)
        is_advised |= find_sites(build, *constructor);
    find_interfaces(build, family, type, &(Types){0});
    is_advised |= family->interfaces.count > 0;
    if (is_advised && !weaver->is_surveying) rebuild(build, family);
}

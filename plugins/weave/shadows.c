/* Finds the shadows of a class, by the same rules as ajc. Executions are found when the class
 * loads, since their bodies must be wrapped before they are parsed. Those inside a method are read
 * from its bytecode, which works as well for a method that is never parsed. */
#include "emit.h"
#include "site.h"

/* ---- Executions ---- */

static const char *with_result(aotc_build *build, const char *descriptor, const char *result) {
    return aotc_format(build, "%.*s)%s", (int)strcspn(descriptor, ")"), descriptor, result);
}

static bool is_constructor_call(const aotc_instruction *instruction) {
    return weave_equal(instruction->mnemonic, "invokespecial") && instruction->constant.name &&
           weave_equal(instruction->constant.name, "<init>");
}

aotc_instruction weave_super_call(const aotc_method *method) {
    aotc_instruction instruction = {0};
    size_t unconstructed = 0;
    while (weave_is_constructor(method) &&
           aotc_method_instruction(method, instruction.next, &instruction)) {
        unconstructed += weave_equal(instruction.mnemonic, "new");
        if (is_constructor_call(&instruction) && unconstructed-- == 0) return instruction;
    }
    return (aotc_instruction){0};
}

Shadow weave_execution_shadow(aotc_build *build, aotc_method *method) {
    aotc_type *owner = aotc_method_owner(method), *self = weave_is_static(method) ? NULL : owner;
    Shadow shadow = {.kind = SHADOW_METHOD_EXECUTION,
                     .within = owner,
                     .enclosing = method,
                     .method = method,
                     .named = owner,
                     .descriptor = aotc_method_descriptor(method),
                     .this_type = self,
                     .target_type = self};
    if (weave_is_constructor(method))
        shadow.kind = SHADOW_CONSTRUCTOR_EXECUTION;
    else if (aotc_method_name(method)[0] == '<')
        shadow.kind = SHADOW_STATIC_INITIALIZATION;
    else if (weave_is_aspectj_advice(build, method))
        shadow.kind = SHADOW_ADVICE_EXECUTION;
    aotc_instruction first;
    if (aotc_method_instruction(method, weave_super_call(method).next, &first))
        shadow.line = first.line;
    return shadow;
}

static bool has_shadows(aotc_build *build, aotc_method *method) {
    return !(aotc_method_access(method) & (AOTC_ACC_ABSTRACT | AOTC_ACC_BRIDGE)) &&
           !weave_is_shielded(build, method);
}

static void weave_execution(aotc_build *build, aotc_method *method) {
    const Weaver *weaver = aotc_state(build);
    if (!has_shadows(build, method) || aotc_method_name(method)[0] == '<') return;
    Shadow shadow = weave_execution_shadow(build, method);
    Site *site = weave_site(build, &shadow);
    if (site && !weaver->is_surveying) weave_wrap(build, site);
}

static void build_nothing(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph, NULL);
}

/* Every class has one, even with no code for it. */
static void weave_static_initialization(aotc_build *build, aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    aotc_method *method = aotc_find_method(build, type, "<clinit>", "()V");
    Shadow shadow = {
        .kind = SHADOW_STATIC_INITIALIZATION, .within = type, .named = type, .descriptor = "()V"};
    if (method) shadow = weave_execution_shadow(build, method);
    Site *site = weave_site(build, &shadow);
    if (!site || weaver->is_surveying) return;
    if (!method)
        site->shadow.method = site->shadow.enclosing =
            weave_add_method(build, type, "<clinit>", "()V", AOTC_ACC_STATIC, build_nothing, NULL);
    weave_wrap(build, site);
}

/* A substitution's code is advised as part of its target. */
static bool stands_for_another(aotc_build *build, aotc_type *type) {
    return aotc_descriptor_type(build, aotc_type_descriptor(build, type)) != type;
}

void weave_class(aotc_build *build, aotc_type *type) {
    bool is_for_aspectj = weave_aspectj_weaves(build, type);
    if ((!is_for_aspectj && !weave_own_advice_may_apply(build, type)) ||
        stands_for_another(build, type))
        return;
    if (is_for_aspectj && !aotc_type_annotation(build, type, OWN("Aspect"))) {
        weave_add_parents(build, type);
        weave_add_aspect_holder(build, type);
        weave_static_initialization(build, type);
        weave_initializations(build, type);
    }
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
        if (!aotc_recall(build, method, "generated")) weave_execution(build, method);
}

/* ---- Instructions ---- */

typedef struct {
    aotc_build *build;
    aotc_method *method;
    aotc_instruction super_call, previous, instruction;
    LIST(uint32_t) unconstructed; /* the offsets of each `new` that waits for its constructor */
    Site **sites;
} Scan;

static aotc_type *named_type(aotc_build *build, const char *name) {
    aotc_type *type = aotc_find_type(build, name);
    return type ? aotc_descriptor_type(build, aotc_type_descriptor(build, type)) : NULL;
}

static Shadow shadow_here(const Scan *scan, ShadowKind kind, const char *named) {
    aotc_type *owner = aotc_method_owner(scan->method);
    bool is_before_super = scan->instruction.offset < scan->super_call.offset;
    return (Shadow){.kind = kind,
                    .within = owner,
                    .enclosing = scan->method,
                    .line = scan->instruction.line,
                    .is_before_super = is_before_super,
                    .named = named_type(scan->build, named),
                    .this_type = is_before_super || weave_is_static(scan->method) ? NULL : owner};
}

static void put_site(Scan *scan, uint32_t offset, Site *site) {
    if (site && !scan->sites) {
        aotc_instruction last = scan->instruction;
        while (aotc_method_instruction(scan->method, last.next, &last))
            ;
        scan->sites = (Site **)aotc_allocate(scan->build, last.next * sizeof(Site *));
    }
    if (site) scan->sites[offset] = site;
}

static Site *add_shadow(Scan *scan, const Shadow *shadow) {
    Site *site = weave_site(scan->build, shadow);
    put_site(scan, scan->instruction.offset, site);
    return site;
}

static bool pushes_constant(const char *mnemonic) {
    return mnemonic && (weave_starts_with(mnemonic, "ldc") || strstr(mnemonic, "ipush") ||
                        (strstr(mnemonic, "const_") && mnemonic[0] != 'a'));
}

static void scan_field_access(Scan *scan, bool stores) {
    aotc_build *build = scan->build;
    const aotc_pool_entry *member = &scan->instruction.constant;
    Shadow shadow = shadow_here(scan, stores ? SHADOW_FIELD_SET : SHADOW_FIELD_GET, member->text);
    if (shadow.named)
        shadow.field = aotc_resolve_field(build, shadow.named, member->name, member->descriptor);
    if (!shadow.field) return;
    uint16_t access = aotc_field_access_flags(shadow.field);
    bool sets_constant =
        stores && access & AOTC_ACC_FINAL && pushes_constant(scan->previous.mnemonic);
    if (access & AOTC_ACC_SYNTHETIC || sets_constant) return;
    shadow.descriptor = aotc_format(build, stores ? "(%s)V" : "()%s", member->descriptor);
    shadow.target_type = access & AOTC_ACC_STATIC ? NULL : shadow.named;
    add_shadow(scan, &shadow);
}

static void scan_constructor_call(Scan *scan, Shadow *shadow) {
    aotc_build *build = scan->build;
    uint32_t allocation = scan->unconstructed.items[--scan->unconstructed.count];
    if (!shadow->method || aotc_type_access(shadow->named) & AOTC_ACC_ABSTRACT) return;
    shadow->kind = SHADOW_CONSTRUCTOR_CALL;
    shadow->descriptor =
        with_result(build, shadow->descriptor, aotc_type_descriptor(build, shadow->named));
    put_site(scan, allocation, add_shadow(scan, shadow));
}

static void scan_call(Scan *scan) {
    const aotc_pool_entry *member = &scan->instruction.constant;
    bool is_special = weave_equal(scan->instruction.mnemonic, "invokespecial");
    Shadow shadow = shadow_here(scan, SHADOW_METHOD_CALL, member->text);
    shadow.descriptor = member->descriptor;
    if (shadow.named)
        shadow.method =
            aotc_resolve_method(scan->build, shadow.named, member->name, member->descriptor);
    if (is_constructor_call(&scan->instruction)) {
        if (scan->unconstructed.count) scan_constructor_call(scan, &shadow);
        return;
    }
    bool is_super_call = is_special && shadow.named != shadow.within;
    if (!shadow.method || is_super_call) return;
    shadow.is_direct = is_special || weave_is_static(shadow.method);
    if (weave_is_static(shadow.method))
        shadow.named = aotc_method_owner(shadow.method);
    else
        shadow.target_type = shadow.named;
    add_shadow(scan, &shadow);
}

Site *weave_handler_site(aotc_build *build, aotc_method *method, size_t row) {
    Site **known = aotc_recall(build, method, aotc_format(build, "handler %zu", row));
    if (known) return *known;
    aotc_remember(build, method, aotc_format(build, "handler %zu", row),
                  (void *)(known = NEW(build, Site *)));

    /* The ranges of one clause each have a row. */
    aotc_catch clause, earlier;
    if (!aotc_method_catch(method, row, &clause) || !clause.class_name) return NULL;
    for (size_t index = 0; index < row && aotc_method_catch(method, index, &earlier); index++)
        if (earlier.handler == clause.handler && earlier.class_name == clause.class_name)
            return NULL;
    Scan scan = {.build = build, .method = method, .super_call = weave_super_call(method)};
    aotc_method_instruction(method, clause.handler, &scan.instruction);
    Shadow shadow = shadow_here(&scan, SHADOW_HANDLER, clause.class_name);
    if (!shadow.named) return NULL;
    shadow.target_type = shadow.this_type;
    shadow.descriptor = aotc_format(build, "(%s)V", aotc_type_descriptor(build, shadow.named));
    return *known = weave_site(build, &shadow);
}

static void scan_instruction(Scan *scan) {
    const aotc_instruction *instruction = &scan->instruction;
    const char *mnemonic = instruction->mnemonic;
    bool names_member = instruction->constant.text && instruction->constant.name;
    if (instruction->next == scan->super_call.next) {
        Shadow shadow = weave_execution_shadow(scan->build, scan->method);
        add_shadow(scan, &shadow);
    } else if (weave_equal(mnemonic, "new")) {
        PUSH(scan->build, scan->unconstructed, instruction->offset);
    } else if (names_member && instruction->constant.descriptor[0] == '(') {
        if (weave_starts_with(mnemonic, "invoke")) scan_call(scan);
    } else if (names_member && !weave_starts_with(mnemonic, "ldc")) {
        scan_field_access(scan, mnemonic[0] == 'p');
    }
}

Site *const *weave_sites_in(aotc_build *build, aotc_method *method) {
    Scan *scan = aotc_recall(build, method, "scan");
    if (scan) return scan->sites;
    scan = NEW(build, Scan);
    *scan = (Scan){.build = build, .method = method, .super_call = weave_super_call(method)};
    aotc_remember(build, method, "scan", scan);
    aotc_type *owner = aotc_method_owner(method);
    bool is_for_aspectj = weave_aspectj_weaves(build, owner);
    if (!(is_for_aspectj || (scan->super_call.next && weave_own_advice_may_apply(build, owner))) ||
        !has_shadows(build, method))
        return NULL;
    aotc_catch clause;
    for (size_t row = 0; is_for_aspectj && aotc_method_catch(method, row, &clause); row++)
        if (weave_handler_site(build, method, row)) aotc_remember(build, method, "handles", method);
    for (; aotc_method_instruction(method, scan->previous.next, &scan->instruction);
         scan->previous = scan->instruction)
        scan_instruction(scan);
    return scan->sites;
}

/* Gathers the advice that applies to a shadow, checks it, and puts it in order. */
#include "site.h"

const char *weave_shadow_kind_name(ShadowKind kind) {
    static const char *const names[] = {
        [SHADOW_METHOD_EXECUTION] = "method-execution",
        [SHADOW_CONSTRUCTOR_EXECUTION] = "constructor-execution",
        [SHADOW_METHOD_CALL] = "method-call",
        [SHADOW_CONSTRUCTOR_CALL] = "constructor-call",
        [SHADOW_FIELD_GET] = "field-get",
        [SHADOW_FIELD_SET] = "field-set",
        [SHADOW_STATIC_INITIALIZATION] = "staticinitialization",
        [SHADOW_PREINITIALIZATION] = "preinitialization",
        [SHADOW_INITIALIZATION] = "initialization",
        [SHADOW_HANDLER] = "exception-handler",
        [SHADOW_ADVICE_EXECUTION] = "adviceexecution",
    };
    return names[kind];
}

const char *weave_slot_descriptor(aotc_build *build, const Site *site, size_t slot) {
    if (slot >= SLOT_FIRST_ARGUMENT)
        return site->shape->parameters.items[slot - SLOT_FIRST_ARGUMENT];
    const aotc_type *type = slot == SLOT_THIS     ? site->shadow.this_type
                            : slot == SLOT_TARGET ? site->shadow.target_type
                                                  : NULL;
    return type ? aotc_type_descriptor(build, type) : OBJECT;
}

static const char *describe(aotc_build *build, const Shadow *shadow) {
    const char *subject = shadow->field    ? aotc_field_display_name(build, shadow->field)
                          : shadow->method ? aotc_method_display_name(build, shadow->method)
                                           : aotc_type_display_name(build, shadow->named);
    return aotc_format(build, "%s of %s", weave_shadow_kind_name(shadow->kind), subject);
}

/* ---- Checks ---- */

/* ajc passes over such advice too. A handler has no end, and nothing can stand in for the code of
 * several constructors, or of an interface's initialiser. */
static bool can_take(const Shadow *shadow, AdviceKind kind) {
    if (shadow->kind == SHADOW_HANDLER) return kind == ADVICE_BEFORE || kind == ADVICE_BIND;
    bool is_of_interface = shadow->kind == SHADOW_STATIC_INITIALIZATION &&
                           aotc_type_access(shadow->within) & AOTC_ACC_INTERFACE;
    return kind != ADVICE_AROUND || !(is_of_interface || shadow->kind == SHADOW_INITIALIZATION ||
                                      shadow->kind == SHADOW_PREINITIALIZATION);
}

static bool returns_what_is_needed(aotc_build *build, const Advice *advice, const Shadow *shadow) {
    const char *given = weave_shape(build, aotc_method_descriptor(advice->callee.method))->result;
    const char *needed = weave_shape(build, shadow->descriptor)->result;
    if (needed[0] == 'V' || weave_equal(given, OBJECT) || weave_equal(given, needed)) return true;
    if (weave_primitive(given) || weave_primitive(needed)) return false;
    aotc_type *first = aotc_descriptor_type(build, given);
    aotc_type *second = aotc_descriptor_type(build, needed);
    return first && second && (aotc_is_subtype(first, second) || aotc_is_subtype(second, first));
}

static const char *link_fault(aotc_build *build, const Advice *advice, const Shadow *shadow) {
    if (advice->kind == ADVICE_AROUND && !returns_what_is_needed(build, advice, shadow))
        return aotc_format(
            build, "around the %s, advice must return %s or Object", describe(build, shadow),
            weave_descriptor_name(build, weave_shape(build, shadow->descriptor)->result));
    return NULL;
}

/* One error is enough for each advice. Code that the program does not reach gives none. */
static void refuse(aotc_build *build, Advice *advice, const char *fault) {
    const Weaver *weaver = aotc_state(build);
    if (weaver->is_surveying || aotc_recall(build, advice, "refused")) return;
    aotc_remember(build, advice, "refused", advice);
    weave_report(build, AOTC_ERROR, advice->callee.method, fault);
}

/* ---- Links ---- */

static void trace(aotc_build *build, const Link *link, const Shadow *shadow) {
    aotc_report(build, AOTC_NOTE, shadow->enclosing, shadow->line, "%s advises the %s%s",
                aotc_method_display_name(build, link->advice->callee.method),
                describe(build, shadow), link->test ? ", after a test" : "");
}

static void remark_on(aotc_build *build, const Link *link, const Shadow *shadow) {
    const char *advice = aotc_method_display_name(build, link->advice->callee.method);
    aotc_add_remark(build, &(aotc_remark){.kind = "woven",
                                          .method = shadow->enclosing,
                                          .text = aotc_format(build, "%s advises the %s", advice,
                                                              describe(build, shadow))});
}

static void add_links(aotc_build *build, Site *site, AdviceList list) {
    const Weaver *weaver = aotc_state(build);
    EACH(advice, list) {
        Link link = {.advice = *advice};
        if (!can_take(&site->shadow, (*advice)->kind) || !weave_match(build, &site->shadow, &link))
            continue;
        const char *fault = link_fault(build, *advice, &site->shadow);
        if (fault) {
            refuse(build, *advice, fault);
            continue;
        }
        (*advice)->has_matched = true;
        if (weaver->traces && (*advice)->description) trace(build, &link, &site->shadow);
        if (aotc_wants_remarks(build) && (*advice)->description)
            remark_on(build, &link, &site->shadow);
        PUSH(build, site->links, link);
    }
}

static bool is_enclosed(aotc_build *build, const Link *link, const Link *first, const Link *end) {
    for (; first < end; first++)
        if (weave_precedes(build, first->advice, link->advice)) return true;
    return false;
}

/* Takes, each time, the first link that no other must enclose. */
static void sort_by_precedence(aotc_build *build, Site *site, size_t start) {
    for (; start < site->links.count; start++) {
        Link *first = site->links.items + start, *end = site->links.items + site->links.count;
        Link *chosen = first;
        while (chosen < end && is_enclosed(build, chosen, first, end))
            chosen++;
        if (chosen == end) {
            refuse(build, first->advice,
                   aotc_format(build,
                               "the precedence of advice is circular at the %s; declare an "
                               "aspect's after advice all first or all last",
                               describe(build, &site->shadow)));
            return;
        }
        Link outermost = *chosen;
        memmove(first + 1, first, (size_t)(chosen - first) * sizeof *first);
        *first = outermost;
    }
}

static void add_aspectj_links(aotc_build *build, Site *site) {
    const Weaver *weaver = aotc_state(build);
    add_links(build, site, weaver->flows);
    add_links(build, site, weaver->binders);
    size_t start = site->links.count;
    add_links(build, site, weaver->aspectj_advice);
    sort_by_precedence(build, site, start);
    add_links(build, site, weaver->flows_below);
}

Site *weave_site(aotc_build *build, const Shadow *shadow) {
    const Weaver *weaver = aotc_state(build);
    Site site = {.shadow = *shadow, .shape = weave_shape(build, shadow->descriptor)};
    add_links(build, &site, weaver->own_advice);
    /* For ajc, a native method has no execution. */
    bool is_native = shadow->kind == SHADOW_METHOD_EXECUTION &&
                     aotc_method_access(shadow->method) & AOTC_ACC_NATIVE;
    if (!is_native && weave_aspectj_weaves(build, shadow->within)) add_aspectj_links(build, &site);
    return site.links.count ? memcpy(NEW(build, Site), &site, sizeof site) : NULL;
}

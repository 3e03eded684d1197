/* The pointcut parser. Trees are printed back, with every operator in parentheses. */
#include "plugins/weave/pointcut.h"
#include "support/arena.h"
#include "support/bytes.h"
#include "test/unit/unit.h"

#include <stdio.h>
#include <string.h>

static void *allocate(void *arena, size_t size) {
    return arena_allocate(arena, size);
}

static void print_type(Buffer *out, const TypePattern *pattern) {
    static const char *const signs[] = {[TYPE_ELLIPSIS] = "..",
                                        [TYPE_ANNOTATED] = "@",
                                        [TYPE_NOT] = "!",
                                        [TYPE_AND] = "&",
                                        [TYPE_OR] = "|"};
    if (!pattern) {
        buffer_format(out, "_");
    } else if (pattern->kind == TYPE_NAMED) {
        buffer_format(out, "%s%s", pattern->name, pattern->takes_subtypes ? "+" : "");
        for (uint32_t left = pattern->dimensions; left > 0; left--)
            buffer_format(out, left == 1 && pattern->is_varargs ? "..." : "[]");
    } else if (pattern->right) {
        buffer_format(out, "(");
        print_type(out, pattern->left);
        buffer_format(out, "%s", signs[pattern->kind]);
        print_type(out, pattern->right);
        buffer_format(out, ")");
    } else {
        buffer_format(out, "%s", signs[pattern->kind]);
        if (pattern->left) print_type(out, pattern->left);
    }
}

static void print_list(Buffer *out, const TypePattern *list) {
    buffer_format(out, "[");
    for (; list; list = list->next) {
        print_type(out, list);
        if (list->next) buffer_format(out, ",");
    }
    buffer_format(out, "]");
}

static void print_member(Buffer *out, const MemberPattern *member) {
    const TypePattern *parts[] = {member->annotations, member->type, member->declaring};
    buffer_format(out, " %x/%x ", member->required_access, member->forbidden_access);
    for (size_t index = 0; index < 3; index++) {
        print_type(out, parts[index]);
        buffer_format(out, " ");
    }
    buffer_format(out, "%s", member->name);
    if (member->kind != MEMBER_FIELD) print_list(out, member->parameters);
    if (member->exceptions) print_list(out, member->exceptions);
}

static void print_pointcut(Buffer *out, const Pointcut *pointcut) {
    static const char *const words[] = {
        "not",        "and",    "or",          "execution", "call",    "get",       "set",
        "code",       "init",   "preinit",     "clinit",    "handler", "within",    "this",
        "target",     "args",   "@annotation", "@within",   "@code",   "reference", "cflow",
        "cflowbelow", "advice", "if",          "true",      "false"};
    buffer_format(out, "%s", pointcut->name ? pointcut->name : words[pointcut->kind]);
    if (pointcut->member) print_member(out, pointcut->member);
    if (pointcut->types) print_list(out, pointcut->types);
    if (!pointcut->left) return;
    buffer_format(out, "(");
    print_pointcut(out, pointcut->left);
    if (pointcut->right) {
        buffer_format(out, "; ");
        print_pointcut(out, pointcut->right);
    }
    buffer_format(out, ")");
}

static bool gives(const char *text, const char *expected) {
    Buffer out = {.arena = arena_new()};
    PointcutParse parse = {.allocate = allocate, .context = out.arena};
    const Pointcut *pointcut = pointcut_parse(&parse, text);
    if (pointcut)
        print_pointcut(&out, pointcut);
    else
        buffer_format(&out, "%zu: %s", parse.error_offset, parse.error);
    bool is_expected = strcmp(buffer_text(&out), expected) == 0;
    if (!is_expected) fprintf(stderr, "%.80s gives %s\n", text, buffer_text(&out));
    arena_free(out.arena);
    return is_expected;
}

UNIT_TEST(operators_bind_as_in_java) {
    CU_ASSERT(gives("a() || b() && !c()", "or(a; and(b; not(c)))"));
    CU_ASSERT(gives(" ( a()||p.B.b(x, *) )\r\n&&if( )", "and(or(a; p.B.b[x,*]); if)"));
    CU_ASSERT(
        gives("cflow(if(true)) && cflowbelow(if(false))", "and(cflow(true); cflowbelow(false))"));
    CU_ASSERT(gives("within(a..* && !B+ || @C *)", "within[((a..*&!B+)|(*&@C))]"));
}

UNIT_TEST(a_designator_is_a_whole_word) {
    CU_ASSERT(
        gives("caller() && settings.all() && iffy()", "and(caller; and(settings.all; iffy))"));
    CU_ASSERT(gives("@within(a) && @withincode(b)", "and(@within[a]; @code[b])"));
    CU_ASSERT(gives("get(publicity finale)", "get 0/0 _ publicity _ finale"));
}

UNIT_TEST(a_method_pattern_comes_apart) {
    CU_ASSERT(gives("execution(* *(..))", "execution 0/0 _ * _ *[..]"));
    CU_ASSERT(gives("call(* a..*.get*())", "call 0/0 _ * a..* get*[]"));
    CU_ASSERT(gives("call(* a..run())", "call 0/0 _ * a.. run[]"));
    CU_ASSERT(gives("call(int[] [] a.B+.*(.., C[]...))", "call 0/0 _ int[][] a.B+ *[..,C[]...]"));
    CU_ASSERT(gives("call(@A !@B public !static !void (C || D).m(@E *) throws F, !G)",
                    "call 1/8 (!@B&@A) !void (C|D) m[(*&@E)][F,!G]"));
}

UNIT_TEST(constructors_and_fields_come_apart) {
    CU_ASSERT(gives("call(new())", "call 0/0 _ _ _ new[]"));
    CU_ASSERT(gives("execution(private a.B.new(int))", "execution 2/0 _ _ a.B new[int]"));
    CU_ASSERT(gives("withincode((A && !B).new(..))", "code 0/0 _ _ (A&!B) new[..]"));
    CU_ASSERT(gives("set(@(a..*) volatile long B+.größe)", "set 40/0 @a..* long B+ größe"));
    CU_ASSERT(gives("args(first, .., int[])", "args[first,..,int[]]"));
}

UNIT_TEST(initialisations_take_constructors_and_the_rest_take_types) {
    CU_ASSERT(gives("initialization(A.new(..))", "init 0/0 _ _ A new[..]"));
    CU_ASSERT(gives("staticinitialization(a..*) || handler(E+)", "or(clinit[a..*]; handler[E+])"));
    CU_ASSERT(gives("adviceexecution( )", "advice"));
}

UNIT_TEST(what_is_not_supported_is_named) {
    CU_ASSERT(gives("a() && lock()", "11: lock() is not supported"));
    CU_ASSERT(gives("@target(A)", "7: @target() is not supported"));
    CU_ASSERT(gives("get(List<A> a)", "8: type arguments are not supported; use the raw type"));
    CU_ASSERT(gives("get(@A(b=1) * *)", "6: annotation values are not supported"));
    CU_ASSERT(gives("call(* *(@A (*)))", "12: annotations on parameters are not supported"));
    CU_ASSERT(gives("if(a > 1)", "3: if() takes its condition from the method's body"));
}

UNIT_TEST(a_mistake_has_a_place_and_says_what_was_expected) {
    CU_ASSERT(gives("", "0: expected a pointcut"));
    CU_ASSERT(gives("execution(* *(..)", "17: expected ')'"));
    CU_ASSERT(gives("execution(run(..))", "13: expected a type and then a name"));
    CU_ASSERT(gives("execution(* new(..))", "15: a constructor has no result"));
    CU_ASSERT(gives("a() and b()", "4: expected '&&', '||' or the end"));
    CU_ASSERT(gives("this(a..*)", "9: a type with wildcards cannot stand here"));
    CU_ASSERT(gives("args(.., a, ..)", "15: args takes only one '..'"));
    CU_ASSERT(gives("within(a.)", "9: expected a name after the dot"));
}

UNIT_TEST(deep_nesting_is_refused) {
    static char text[100000];
    memset(text, '(', sizeof text - 1);
    CU_ASSERT(gives(text, "250: it nests or chains more than 250 deep"));
    text[snprintf(text, sizeof text, "within")] = '(';
    CU_ASSERT(gives(text, "256: it nests or chains more than 250 deep"));
}

UNIT_TEST(a_list_of_types_records_its_names) {
    PointcutParse parse = {.allocate = allocate, .context = arena_new()};
    const TypePattern *list = pointcut_parse_types(&parse, "a.B, *");
    CU_ASSERT_FATAL(list && list->next);
    CU_ASSERT(pointcut_type_is_exact(list) && pointcut_type_is_any(list->next));
    CU_ASSERT(parse.named == list->next && parse.named->next_named == list && !list->next_named);
    CU_ASSERT_PTR_NULL(pointcut_parse_types(&parse, "a,"));
    arena_free(parse.context);
}

UNIT_TEST(any_edit_of_a_pointcut_gives_a_tree_or_an_error_inside_the_text) {
    static const char seed[] =
        "cflow(call(@A !static (a..B+ || int[]) C.m*(.., D...) throws !E)) && "
        "!args(x, ..) || set(* (@F *).f) && p.q(y) && execution(G.new())";
    static const char alphabet[] = "()!@&|.,*+[]< a\xc3";
    uint32_t random = 1, accepted = 0;
    for (int round = 0; round < 20000; round++) {
        char text[sizeof seed];
        memcpy(text, seed, sizeof seed);
        for (int edit = 0; edit <= round % 3; edit++) {
            random = random * 1664525 + 1013904223;
            text[(random >> 8) % (sizeof seed - 1)] = alphabet[(random >> 24) % sizeof alphabet];
        }
        Buffer out = {.arena = arena_new()};
        PointcutParse parse = {.allocate = allocate, .context = out.arena};
        const Pointcut *pointcut = pointcut_parse(&parse, text);
        if (pointcut) print_pointcut(&out, pointcut);
        CU_ASSERT(pointcut || (parse.error[0] && parse.error_offset <= strlen(text)));
        accepted += pointcut != NULL;
        arena_free(out.arena);
    }
    CU_ASSERT(accepted > 100);
}

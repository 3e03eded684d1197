/* The IR operations that plugins may name, and the kinds that each takes. */
#include "api/state.h"

#include <string.h>

/* In `inputs` and `result`, 'k' is the kind that the plugin gives, which must be among `kinds`. An
 * 'n' is an int or a long, and an 'r' is the other kind of the same size as 'k'. */
typedef struct {
    IrOp op;
    char result;
    const char *inputs;
    const char *kinds;
} OperationShape;

#define NUMBERS "IJFD"
#define INTEGERS "IJ"
#define REALS "FD"
#define VALUES "ZBCSIJFDL"
#define UNUSED "V" VALUES

// clang-format off
static const OperationShape shapes[] = {
    {IR_ADD,              'k', "kk",    NUMBERS},
    {IR_SUBTRACT,         'k', "kk",    NUMBERS},
    {IR_MULTIPLY,         'k', "kk",    NUMBERS},
    {IR_DIVIDE,           'k', "kk",    NUMBERS},
    {IR_REMAINDER,        'k', "kk",    NUMBERS},
    {IR_NEGATE,           'k', "k",     NUMBERS},
    {IR_AND,              'k', "kk",    "Z" INTEGERS},
    {IR_OR,               'k', "kk",    "Z" INTEGERS},
    {IR_XOR,              'k', "kk",    "Z" INTEGERS},
    {IR_SHIFT_LEFT,       'k', "kI",    INTEGERS},
    {IR_SHIFT_RIGHT,      'k', "kI",    INTEGERS},
    {IR_SHIFT_UNSIGNED,   'k', "kI",    INTEGERS},
    {IR_REINTERPRET,      'k', "r",     NUMBERS},
    {IR_SELECT,           'k', "Ikk",   VALUES},
    {IR_SQRT,             'k', "k",     REALS},
    {IR_ABS,              'k', "k",     NUMBERS},
    {IR_FLOOR,            'k', "k",     REALS},
    {IR_CEIL,             'k', "k",     REALS},
    {IR_RINT,             'k', "k",     REALS},
    {IR_FMA,              'k', "kkk",   REALS},
    {IR_MULTIPLY_HIGH,    'k', "kk",    INTEGERS},
    {IR_REVERSE_BYTES,    'k', "k",     INTEGERS},
    {IR_COUNT_ONES,       'I', "n",     "I"},
    {IR_LEADING_ZEROS,    'I', "n",     "I"},
    {IR_TRAILING_ZEROS,   'I', "n",     "I"},
    {IR_LENGTH,           'I', "L",     "I"},
    {IR_CLASS_OF,         'L', "L",     "L"},
    {IR_CLONE,            'L', "L",     "L"},
    {IR_IS_SUBTYPE,       'I', "LL",    "ZI"},
    {IR_NEW_ARRAY_OF,     'L', "LI",    "L"},
    {IR_COPY_ELEMENTS,    'V', "LILII", UNUSED},
    {IR_LOAD_RAW,         'k', "LJ",    VALUES},
    {IR_STORE_RAW,        'V', "LJk",   VALUES},
    {IR_EXCHANGE,         'k', "LJk",   VALUES},
    {IR_FETCH_ADD,        'k', "LJk",   "BCS" INTEGERS},
    {IR_COMPARE_EXCHANGE, 'k', "LJkk",  VALUES},
    {IR_FENCE,            'V', "",      UNUSED},
    {IR_FREEZE,           'V', "L",     UNUSED},
    {IR_KEEP_ALIVE,       'V', "L",     UNUSED},
    {IR_CURRENT_THREAD,   'L', "",      "L"},
    {IR_CHECK_NULL,       'V', "L",     UNUSED},
    {IR_AT_BUILD_TIME,    'I', "",      "ZI"},
};
// clang-format on

static const OperationShape *find_shape(const char *name) {
    IrOp op = ir_op_named(name);
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (shapes[i].op == op) return &shapes[i];
    return NULL;
}

static bool input_fits(char expected, Kind input, Kind kind) {
    switch (expected) {
    case 'k': return input == kind_widened(kind);
    case 'n': return input == KIND_INT || input == KIND_LONG;
    case 'r':
        return input != kind && input != KIND_REFERENCE && kind_size(input) == kind_size(kind);
    default: return input == (Kind)expected;
    }
}

bool api_check_operation(aotc_build *build, const char *call, const char *name, Kind kind,
                         const char *input_kinds, Kind *result) {
    const OperationShape *shape = find_shape(name);
    if (!shape) return api_refuse(build, call, "there is no operation '%s'", name);
    if (!kind || !strchr(shape->kinds, (char)kind))
        return api_refuse(build, call, "the kind of %s must be one of %s", name, shape->kinds);
    if (strlen(input_kinds) != strlen(shape->inputs))
        return api_refuse(build, call, "%s takes %zu inputs, not %zu", name, strlen(shape->inputs),
                          strlen(input_kinds));
    for (size_t i = 0; input_kinds[i]; i++)
        if (!input_fits(shape->inputs[i], (Kind)input_kinds[i], kind))
            return api_refuse(build, call, "input %zu of %s cannot be of kind %c", i, name,
                              input_kinds[i]);
    *result = shape->result == 'k' ? kind_widened(kind) : (Kind)shape->result;
    return true;
}

/* The grammar of names and descriptors (JVMS 4.2 and 4.3), and how they read in source. */
#ifndef AOTC_CLASSES_DESCRIPTOR_H
#define AOTC_CLASSES_DESCRIPTOR_H

#include "classes/kind.h"
#include "support/bytes.h"
#include "support/symbol.h"

/* A parameter, result or field type, as a descriptor spells it. */
typedef struct {
    Kind kind;
    Symbol name; /* as in a Class constant; NULL for a primitive */
} TypeName;

/* The end of the field descriptor that starts `text`, or NULL when none does. */
const char *descriptor_skip_field(const char *text);
bool descriptor_is_field(const char *text);
bool descriptor_is_method(const char *text);
/* What a Class constant may hold: the name of a class, or the descriptor of an array. */
bool descriptor_is_type_name(const char *text);

/* The rest take descriptors that are well formed. */

Kind descriptor_kind(const char *descriptor);
/* Of the field descriptor, or "V", that starts the text. */
TypeName descriptor_type_name(SymbolTable *symbols, const char *text);
const char *descriptor_result(const char *method);
/* The local variables that the parameters fill, without the receiver. */
uint32_t descriptor_parameter_slots(const char *method);

/* "int", "void". */
const char *descriptor_keyword(Kind kind);
/* Append "java.lang.String[]", and "(int, java.lang.String)". */
void descriptor_display_type(Buffer *out, const char *descriptor);
void descriptor_display_parameters(Buffer *out, const char *method);

#endif

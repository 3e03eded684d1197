/* Generic signatures (JVMS 4.7.9.1), read into the structures of the plugin API. */
#ifndef AOTC_CLASSES_GENERICS_H
#define AOTC_CLASSES_GENERICS_H

#include "aotc/plugin.h"
#include "classes/class_file.h"

/* The text of the Signature attribute, or NULL. */
Symbol generics_text(const ClassFile *file, const Attributes *attributes);
/* The JVM does not check these, so a malformed one is no error: it has only its text. */
const aotc_signature *generics_read(Arena *arena, const char *text);

#endif

/* Reads the constant pool of a class file (JVMS 4.4), and checks references into it. */
#ifndef AOTC_CLASSES_CONSTANT_POOL_H
#define AOTC_CLASSES_CONSTANT_POOL_H

#include "classes/class_file.h"
#include "classes/reader.h"

void constant_pool_read(Reader *reader, ClassFile *file, Arena *arena, SymbolTable *symbols);
/* The constant at `index`. The reader fails unless it has the tag. */
const Constant *constant_pool_expect(const Reader *reader, const ClassFile *file, uint32_t index,
                                     ConstantTag tag);
/* The same, for an index that is read first. */
const Constant *constant_pool_next(Reader *reader, const ClassFile *file, ConstantTag tag);
/* Whether ldc can load it, or a bootstrap method take it (JVMS 4.4, table C). */
bool constant_is_loadable(const Constant *constant);
/* The descriptor of what a loadable constant loads. */
const char *constant_descriptor(const Constant *constant);
/* The tag of a constant for a primitive with this descriptor character, or CONSTANT_NONE. */
ConstantTag constant_tag_for_primitive(char kind);

#endif

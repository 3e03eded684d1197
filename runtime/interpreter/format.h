/* The rest of format checking (JVMS 4.8), for a class that the program defines. */
#ifndef AOTC_RUNTIME_INTERPRETER_FORMAT_H
#define AOTC_RUNTIME_INTERPRETER_FORMAT_H

#include "classes/class_file.h"

/* NULL, or what `java` would refuse the file for. */
const char *format_find_fault(Arena *arena, const ClassFile *file);

#endif

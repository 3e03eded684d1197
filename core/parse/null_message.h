/* The message of a NullPointerException that an instruction throws, as JEP 358 has the JVM word it:
 *
 *     Cannot invoke "String.length()" because "this.names[i]" is null
 *
 * These only read the code, so any thread may call them. */
#ifndef AOTC_PARSE_NULL_MESSAGE_H
#define AOTC_PARSE_NULL_MESSAGE_H

#include "classes/class_file.h"

typedef struct NullMessages NullMessages;

/* The verifier has accepted the code. */
NullMessages *null_messages_of(Arena *arena, const Code *code);
/* In modified UTF-8. NULL when the instruction at `offset` is not one that takes an object. */
const char *null_message_at(const NullMessages *messages, uint32_t offset);

#endif

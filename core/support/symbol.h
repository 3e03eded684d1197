/* Interned strings. A table belongs to one thread at a time. */
#ifndef AOTC_SUPPORT_SYMBOL_H
#define AOTC_SUPPORT_SYMBOL_H

#include "support/arena.h"

/* NUL-terminated text. Two symbols of one table are equal exactly when their addresses are. */
typedef const char *Symbol;
typedef struct SymbolTable SymbolTable;

SymbolTable *symbol_table_new(Arena *arena);
Symbol symbol_intern(SymbolTable *table, const char *text);
Symbol symbol_intern_bytes(SymbolTable *table, const char *bytes, size_t length);

#endif

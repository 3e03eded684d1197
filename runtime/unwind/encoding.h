/* Reads the numbers that unwinding tables are written in. Each call moves the cursor on. */
#ifndef AOTC_RUNTIME_UNWIND_ENCODING_H
#define AOTC_RUNTIME_UNWIND_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The DW_EH_PE_ value that says that no number follows. */
enum { ENCODING_OMITTED = 0xff };

/* A signed one comes modulo 2^64. */
uint64_t encoding_read_leb128(const uint8_t **cursor, bool is_signed);
uint64_t encoding_read_fixed(const uint8_t **cursor, size_t size);
/* Reads a number or an address in a DW_EH_PE_ encoding. */
uintptr_t encoding_read(const uint8_t **cursor, uint8_t encoding);

#endif

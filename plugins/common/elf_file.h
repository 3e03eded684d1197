/* Reads what the dynamic loader reads of an ELF file, and finds the libraries that it names. */
#ifndef AOTC_COMMON_ELF_FILE_H
#define AOTC_COMMON_ELF_FILE_H

#include "aotc/plugin.h"

bool elf_is_for_target(aotc_build *build, aotc_bytes file);
/* The text of an entry of the dynamic section, such as DT_NEEDED; NULL past the last. */
const char *elf_dynamic_string(aotc_bytes file, int64_t tag, size_t index);
/* The path of its dynamic loader, or NULL. */
const char *elf_interpreter(aotc_bytes file);
/* Where the target's system has its libraries, parted by colons. */
char *elf_system_folders(aotc_build *build);

#endif

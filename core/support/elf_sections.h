/* The section headers of an ELF file that LLVM or lld has just made: 64-bit and little-endian. */
#ifndef AOTC_SUPPORT_ELF_SECTIONS_H
#define AOTC_SUPPORT_ELF_SECTIONS_H

#include "support/bytes.h"

#include <elf.h>

typedef struct {
    Elf64_Shdr *items;
    size_t count;
    const char *names; /* each sh_name is an offset in this */
} ElfSections;

static inline ElfSections elf_sections_of(Bytes file) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file.data;
    Elf64_Shdr *items = (Elf64_Shdr *)(file.data + header->e_shoff);
    return (ElfSections){items, header->e_shnum,
                         (const char *)file.data + items[header->e_shstrndx].sh_offset};
}

#define ELF_EACH_SECTION(each, sections)                                                           \
    for (Elf64_Shdr *each = (sections).items; each < (sections).items + (sections).count; each++)

#endif

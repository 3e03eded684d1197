/* Reads the symbol table of a 64-bit, little-endian ELF object. */
#include "link/code_sizes.h"

#include "support/elf_sections.h"

void code_sizes_list(Bytes object, CodeSizeVisitor *visit, void *context) {
    ElfSections sections = elf_sections_of(object);
    ELF_EACH_SECTION(table, sections) {
        if (table->sh_type != SHT_SYMTAB) continue;
        const Elf64_Sym *symbols = (const Elf64_Sym *)(object.data + table->sh_offset);
        const char *names = (const char *)object.data + sections.items[table->sh_link].sh_offset;
        for (size_t i = 0; i < table->sh_size / sizeof *symbols; i++)
            if (ELF64_ST_TYPE(symbols[i].st_info) == STT_FUNC && symbols[i].st_size > 0)
                visit(context, names + symbols[i].st_name, symbols[i].st_size);
    }
}

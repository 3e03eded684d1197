/* Reads the program headers of a linked image. Every target is 64-bit and little-endian. */
#include "link/executable.h"

#include "support/file.h"

#include <elf.h>
#include <errno.h>
#include <string.h>

static bool contains(Bytes file, uint64_t offset, uint64_t size) {
    return offset <= file.size && size <= file.size - offset;
}

static bool find_segments(Executable *executable) {
    Bytes file = executable->file;
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file.data;
    if (file.size < sizeof *header || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0) return false;
    if (!contains(file, header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr))) return false;

    const Elf64_Phdr *segments = (const Elf64_Phdr *)(file.data + header->e_phoff);
    for (const Elf64_Phdr *segment = segments; segment < segments + header->e_phnum; segment++) {
        if (segment->p_type != PT_LOAD) continue;
        if (!contains(file, segment->p_offset, segment->p_filesz)) return false;
        executable->table_address = segment->p_vaddr;
        if (segment->p_flags & PF_X) {
            if (executable->code.data) return false;
            executable->code = (Bytes){file.data + segment->p_offset, segment->p_filesz};
            executable->code_address = segment->p_vaddr;
        }
    }
    return executable->code.data;
}

bool executable_read(Arena *arena, const char *path, Executable *executable) {
    *executable = (Executable){.path = path};
    if (!file_read(arena, path, &executable->file)) return false;
    errno = ENOEXEC;
    return find_segments(executable);
}

bool executable_has_same_layout(const Executable *first, const Executable *second) {
    return first->table_address == second->table_address &&
           first->code_address == second->code_address && first->code.size == second->code.size &&
           memcmp(first->code.data, second->code.data, first->code.size) == 0;
}

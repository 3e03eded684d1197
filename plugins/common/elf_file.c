/* Every target is 64-bit little-endian. */
#include "elf_file.h"

#include <elf.h>
#include <string.h>

static bool read_at(aotc_bytes file, uint64_t offset, void *out, size_t size) {
    if (offset > file.size || size > file.size - offset) return false;
    memcpy(out, file.data + offset, size);
    return true;
}

bool elf_is_for_target(aotc_build *build, aotc_bytes file) {
    const char *target = aotc_setting(build, "architecture");
    int machine = strcmp(target, "x86_64") == 0    ? EM_X86_64
                  : strcmp(target, "aarch64") == 0 ? EM_AARCH64
                                                   : EM_RISCV;
    Elf64_Ehdr header;
    return read_at(file, 0, &header, sizeof header) &&
           memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_ident[EI_CLASS] == ELFCLASS64 &&
           header.e_machine == machine;
}

static bool read_segment(aotc_bytes file, size_t index, Elf64_Phdr *segment) {
    Elf64_Ehdr header;
    return read_at(file, 0, &header, sizeof header) && index < header.e_phnum &&
           read_at(file, header.e_phoff + index * sizeof *segment, segment, sizeof *segment);
}

static bool read_tag(aotc_bytes file, int64_t tag, size_t index, uint64_t *value) {
    Elf64_Phdr segment = {0};
    for (size_t i = 0; segment.p_type != PT_DYNAMIC; i++)
        if (!read_segment(file, i, &segment)) return false;
    Elf64_Dyn entry;
    for (uint64_t at = segment.p_offset;
         read_at(file, at, &entry, sizeof entry) && entry.d_tag != DT_NULL; at += sizeof entry) {
        *value = entry.d_un.d_val;
        if (entry.d_tag == tag && index-- == 0) return true;
    }
    return false;
}

const char *elf_interpreter(aotc_bytes file) {
    Elf64_Phdr segment;
    for (size_t i = 0; read_segment(file, i, &segment); i++)
        if (segment.p_type == PT_INTERP && segment.p_offset < file.size)
            return (const char *)file.data + segment.p_offset;
    return NULL;
}

char *elf_system_folders(aotc_build *build) {
    const char *root = aotc_setting(build, "sysroot"),
               *target = aotc_setting(build, "architecture");
    if (!root) root = "";
    return aotc_format(build, "%s/usr/lib/%s-linux-gnu:%s/lib/%s-linux-gnu:%s/usr/lib64:%s/usr/lib",
                       root, target, root, target, root, root);
}

const char *elf_dynamic_string(aotc_bytes file, int64_t tag, size_t index) {
    uint64_t table, name;
    if (!read_tag(file, DT_STRTAB, 0, &table) || !read_tag(file, tag, index, &name)) return NULL;
    Elf64_Phdr segment;
    for (size_t i = 0; read_segment(file, i, &segment); i++) {
        uint64_t within = table + name - segment.p_vaddr;
        if (segment.p_type == PT_LOAD && within < segment.p_filesz &&
            segment.p_offset + within < file.size)
            return (const char *)file.data + segment.p_offset + within;
    }
    return NULL;
}

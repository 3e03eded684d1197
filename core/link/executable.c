/* Reads and rewrites the headers of a linked image. Every target is 64-bit and little-endian. */
#include "link/executable.h"

#include "runtime/layout.h"
#include "support/elf_sections.h"
#include "support/file.h"
#include "support/text.h"
#include "support/vector.h"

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
    if (!contains(file, header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr)) ||
        !contains(file, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr)))
        return false;

    const Elf64_Phdr *segments = (const Elf64_Phdr *)(file.data + header->e_phoff);
    for (const Elf64_Phdr *segment = segments; segment < segments + header->e_phnum; segment++) {
        if (segment->p_type != PT_LOAD) continue;
        if (!contains(file, segment->p_offset, segment->p_filesz)) return false;
        Bytes contents = {file.data + segment->p_offset, segment->p_filesz};
        executable->table = contents; /* until a later segment comes */
        executable->table_address = segment->p_vaddr;
        if (segment->p_flags & PF_X) {
            if (executable->code.data) return false;
            executable->code = contents;
            executable->code_address = segment->p_vaddr;
        }
    }
    return executable->code.data;
}

bool executable_read(const char *path, Executable *executable) {
    *executable = (Executable){.path = path};
    Bytes file;
    if (!file_map(path, &file)) return false;
    executable->file = file;
    errno = ENOEXEC;
    return find_segments(executable);
}

/* ---- Finishing ---- */

/* What is loaded stays where it is, and the table ends it. The other sections follow anew. */
typedef struct {
    const Executable *draft;
    Buffer out;
} Rewriter;

static const Elf64_Phdr *old_segments(const Rewriter *rewriter, uint32_t *count) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)rewriter->draft->file.data;
    *count = header->e_phnum;
    return (const Elf64_Phdr *)(rewriter->draft->file.data + header->e_phoff);
}

/* Gives the section its contents at the end of the file. A segment that shows it follows it. */
static void append_section(Rewriter *rewriter, Elf64_Shdr *section, Bytes contents) {
    Buffer *out = &rewriter->out;
    if (section->sh_addralign) buffer_extend(out, -out->size & (section->sh_addralign - 1));
    uint32_t count;
    const Elf64_Phdr *segments = old_segments(rewriter, &count);
    for (const Elf64_Phdr *old = segments; old < segments + count; old++) {
        if (old->p_offset != section->sh_offset || old->p_filesz != section->sh_size) continue;
        Elf64_Phdr *segment =
            (Elf64_Phdr *)(out->data + ((const uint8_t *)old - rewriter->draft->file.data));
        segment->p_offset = out->size;
        segment->p_filesz = segment->p_memsz = contents.size;
    }
    section->sh_offset = out->size;
    section->sh_size = contents.size;
    buffer_append(out, contents.data, contents.size);
}

static bool is_for_debugger(const char *name) {
    return text_starts_with(name, ".debug_") || strcmp(name, ".symtab") == 0 ||
           strcmp(name, ".strtab") == 0;
}

typedef VECTOR(Elf64_Shdr) Sections;

/* Loaded sections come first, so those that others name by their indexes keep them. */
static Sections choose_sections(Bytes file, bool strip, Buffer *names) {
    ElfSections sections = elf_sections_of(file);
    Sections kept = {0};
    ELF_EACH_SECTION(old, sections) {
        const char *name = sections.names + old->sh_name;
        if (strip && is_for_debugger(name)) continue;
        VECTOR_PUSH(names->arena, kept, *old);
        VECTOR_LAST(kept).sh_name = (Elf64_Word)names->size;
        buffer_append(names, name, strlen(name) + 1);
    }
    return kept;
}

Bytes executable_finish(Arena *arena, const Executable *draft, Bytes table, bool strip) {
    const uint8_t *file = draft->file.data;
    Elf64_Ehdr header = *(const Elf64_Ehdr *)file;
    Buffer names = {.arena = arena};
    Sections kept = choose_sections(draft->file, strip, &names);
    Rewriter rewriter = {draft, {.arena = arena}};
    buffer_reserve(&rewriter.out, draft->file.size + table.size);
    buffer_append(&rewriter.out, file, (size_t)(draft->table.data - file));
    for (uint32_t index = 1; index < kept.count; index++) {
        Elf64_Shdr *section = &kept.items[index];
        const char *name = (const char *)names.data + section->sh_name;
        if (strcmp(name, LAYOUT_FRAME_TABLE_SECTION) == 0) {
            append_section(&rewriter, section, table);
        } else if (strcmp(name, ".shstrtab") == 0) {
            append_section(&rewriter, section, (Bytes){names.data, names.size});
            header.e_shstrndx = (Elf64_Half)index;
        } else if (!(section->sh_flags & SHF_ALLOC)) {
            append_section(&rewriter, section,
                           (Bytes){file + section->sh_offset, section->sh_size});
        }
    }

    buffer_extend(&rewriter.out, -rewriter.out.size & (_Alignof(Elf64_Shdr) - 1));
    header.e_shoff = rewriter.out.size;
    header.e_shnum = (Elf64_Half)kept.count;
    buffer_append(&rewriter.out, kept.items, kept.count * sizeof(Elf64_Shdr));
    memcpy(rewriter.out.data, &header, sizeof header);
    return (Bytes){rewriter.out.data, rewriter.out.size};
}

/* ---- Sizes ---- */

static size_t size_of_sections(Bytes file, bool (*counts)(const char *name)) {
    ElfSections sections = elf_sections_of(file);
    size_t size = 0;
    ELF_EACH_SECTION(each, sections)
        if (counts(sections.names + each->sh_name)) size += each->sh_size;
    return size;
}

static bool is_for_unwinding(const char *name) {
    return text_starts_with(name, ".eh_frame") || strcmp(name, ".gcc_except_table") == 0;
}

size_t executable_unwind_size(Bytes file) {
    return size_of_sections(file, is_for_unwinding);
}

size_t executable_debug_size(Bytes file) {
    return size_of_sections(file, is_for_debugger);
}

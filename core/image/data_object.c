/* Each datum is a section of a relocatable ELF file, and its distances are another. */
#include "image/data_object.h"

#include <elf.h>
#include <string.h>

/* These come first, after the null section. One table holds the names of both kinds. */
enum { NAMES_SECTION = 1, SYMBOLS_SECTION, FIRST_DATA_SECTION };

typedef struct {
    const Target *target;
    Buffer out, names, symbols;
    VECTOR(Elf64_Shdr) sections;
    uint32_t *symbol_of_method; /* by id; 0 until it has one */
    Arena *scratch;
} Writer;

static uint32_t add_name(Writer *writer, const char *name) {
    uint32_t offset = (uint32_t)writer->names.size;
    buffer_append(&writer->names, name, strlen(name) + 1);
    return offset;
}

static uint32_t add_symbol(Writer *writer, const char *name, uint32_t section, size_t offset,
                           size_t size) {
    Elf64_Sym symbol = {add_name(writer, name),
                        ELF64_ST_INFO(STB_GLOBAL, section == SHN_UNDEF ? STT_NOTYPE : STT_OBJECT),
                        STV_HIDDEN,
                        (Elf64_Section)section,
                        offset,
                        size};
    buffer_append(&writer->symbols, &symbol, sizeof symbol);
    return (uint32_t)(writer->symbols.size / sizeof symbol) - 1;
}

static size_t append(Writer *writer, const void *bytes, size_t size) {
    buffer_extend(&writer->out, -writer->out.size % sizeof(uint64_t));
    buffer_append(&writer->out, bytes, size);
    return writer->out.size - size;
}

static Elf64_Shdr with_contents(Writer *writer, Elf64_Shdr section, const Buffer *contents) {
    section.sh_offset = append(writer, contents->data, contents->size);
    section.sh_size += contents->size;
    return section;
}

/* ---- Data ---- */

/* The linker works these out, so nothing is left to do when the image is loaded. */
static void add_distances(Writer *writer, const Datum *datum, uint32_t section) {
    Buffer rows = {.arena = writer->scratch};
    VECTOR_EACH(distance, datum->distances) {
        uint32_t *symbol = &writer->symbol_of_method[distance.method->id];
        if (!*symbol) *symbol = add_symbol(writer, distance.method->symbol, SHN_UNDEF, 0, 0);
        Elf64_Rela row = {distance.offset,
                          ELF64_R_INFO(*symbol, writer->target->elf.distance_relocation),
                          (int64_t)distance.offset - distance.origin};
        buffer_append(&rows, &row, sizeof row);
    }
    Elf64_Shdr shape = {add_name(writer, ".rela"),
                        SHT_RELA,
                        .sh_link = SYMBOLS_SECTION,
                        .sh_info = section,
                        .sh_addralign = _Alignof(Elf64_Rela),
                        .sh_entsize = sizeof(Elf64_Rela)};
    VECTOR_PUSH(writer->scratch, writer->sections, with_contents(writer, shape, &rows));
}

static const char *section_name(const Datum *datum) {
    if (datum->section) return datum->section;
    return datum->blank_size ? ".bss" : datum->is_writable ? ".data" : ".rodata";
}

/* A debugger reads some that no code does, so the linker is told to keep them all. */
static void add_datum(Writer *writer, const Datum *datum) {
    uint32_t section = writer->sections.count;
    Elf64_Shdr shape = {add_name(writer, section_name(datum)),
                        datum->blank_size ? SHT_NOBITS : SHT_PROGBITS,
                        SHF_ALLOC | SHF_GNU_RETAIN | (datum->is_writable ? SHF_WRITE : 0),
                        .sh_size = datum->blank_size, .sh_addralign = datum->alignment};
    VECTOR_PUSH(writer->scratch, writer->sections, with_contents(writer, shape, &datum->contents));
    add_symbol(writer, datum->symbol, section, 0, datum->contents.size + datum->blank_size);
    VECTOR_EACH(label, datum->labels)
        add_symbol(writer, label.symbol, section, label.offset, 0);
    if (datum->distances.count) add_distances(writer, datum, section);
}

/* ---- The file ---- */

static void finish(Writer *writer) {
    Elf64_Shdr *sections = writer->sections.items;
    Elf64_Shdr symbols = {add_name(writer, ".symtab"),
                          SHT_SYMTAB,
                          .sh_link = NAMES_SECTION,
                          .sh_info = 1 /* the first that is global */,
                          .sh_addralign = _Alignof(Elf64_Sym),
                          .sh_entsize = sizeof(Elf64_Sym)};
    Elf64_Shdr names = {.sh_name = add_name(writer, ".strtab"), SHT_STRTAB};
    sections[SYMBOLS_SECTION] = with_contents(writer, symbols, &writer->symbols);
    sections[NAMES_SECTION] = with_contents(writer, names, &writer->names);
    Elf64_Ehdr header = {
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_REL,
        .e_machine = writer->target->elf.machine,
        .e_version = EV_CURRENT,
        .e_shoff = append(writer, sections, writer->sections.count * sizeof(Elf64_Shdr)),
        .e_flags = writer->target->elf.flags,
        .e_ehsize = sizeof header,
        .e_shentsize = sizeof(Elf64_Shdr),
        .e_shnum = (Elf64_Half)writer->sections.count,
        .e_shstrndx = NAMES_SECTION,
    };
    memcpy(writer->out.data, &header, sizeof header);
}

/* With names of a usual length, so that the file seldom has to move as it grows. */
static size_t estimate_size(const Image *image) {
    enum { SIZE_OF_SYMBOL = 256 };
    size_t size = image->universe->methods.count * (size_t)SIZE_OF_SYMBOL;
    VECTOR_EACH(datum, image->data)
        size += datum->contents.size + datum->distances.count * sizeof(Elf64_Rela) +
                (datum->labels.count + 1) * (size_t)SIZE_OF_SYMBOL;
    return size;
}

Bytes data_object_write(const Image *image, const Target *target, Arena *arena) {
    Arena *scratch = arena_new();
    Writer writer = {target,
                     {.arena = arena},
                     {.arena = scratch},
                     {.arena = scratch},
                     .symbol_of_method =
                         ARENA_ARRAY(scratch, uint32_t, image->universe->methods.count),
                     .scratch = scratch};
    buffer_reserve(&writer.out, estimate_size(image));
    buffer_extend(&writer.out, sizeof(Elf64_Ehdr));
    buffer_extend(&writer.names, 1);
    buffer_extend(&writer.symbols, sizeof(Elf64_Sym));
    while (writer.sections.count < FIRST_DATA_SECTION)
        VECTOR_PUSH(scratch, writer.sections, {0});
    VECTOR_EACH(datum, image->data) {
        add_datum(&writer, datum);
        arena_release(image->arena, datum->contents.data, datum->contents.capacity);
        datum->contents.data = NULL;
    }
    finish(&writer);
    arena_free(scratch);
    return (Bytes){writer.out.data, writer.out.size};
}

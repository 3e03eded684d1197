/* The member table of an open image: what the run-time linker must know beyond the class files.
 *
 * It lists the classes that the image has, or that a plugin has changed, by name. A class's members
 * are *numbered*: the fields of its file, the methods of its file, and then those that were added.
 * A member that is not listed has no place in the image, and is as its file says. */
#ifndef AOTC_RUNTIME_MEMBER_TABLE_H
#define AOTC_RUNTIME_MEMBER_TABLE_H

#include <stdint.h>

/* Texts are offsets into aotc_member_texts, where 0 is none. A class's members and changes end
 * where those of the next begin, so a blank row follows the last class. */
typedef struct {
    uint32_t name, alias;
    uint32_t type;          /* 0 if the image does not have it */
    uint32_t instance_size; /* the end of its last field, if the image has it */
    uint32_t first_member, first_change;
    uint32_t has_file;
} ListedClass;

enum {
    MEMBER_IS_PLACED = 1 << 0,
    MEMBER_IS_HIDDEN = 1 << 1,
    MEMBER_IS_SYNCHRONIZED = 1 << 2,
    MEMBER_LACKS_BYTECODE = 1 << 3, /* a plugin has built its body */
    MEMBER_IS_VARIANT = 1 << 4,     /* only an alias leads to it */
};

/* The place of an instance field is its offset, and that of a static its offset in
 * aotc_static_references or aotc_static_primitives. That of a method is the distance from
 * aotc_members to its code. */
typedef struct {
    uint32_t number : 24, flags : 8;
    int32_t place;
} ListedMember;

typedef enum {
    CHANGE_ADDED,   /* it has the name `first`, the descriptor `second` and the access `detail` */
    CHANGE_ALIAS,   /* code that names it means the other member */
    CHANGE_BODY,    /* its bytecode is what the other member's file has */
    CHANGE_GETTER,  /* reads of it call the other member */
    CHANGE_INSTEAD, /* its instruction at the offset `detail` calls or reads the other member */
} ChangeKind;

/* The other member is number `second` of the class that `first` names. */
typedef struct {
    uint32_t number, kind, detail, first, second;
} ListedChange;

extern const ListedClass aotc_member_classes[];
extern const uint32_t aotc_member_class_count;
extern const ListedMember aotc_members[];
extern const ListedChange aotc_member_changes[];
extern const char aotc_member_texts[];

#endif

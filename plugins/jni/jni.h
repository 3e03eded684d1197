/* What the files of the jni plugin share. */
#ifndef AOTC_JNI_JNI_H
#define AOTC_JNI_JNI_H

#include "elf_file.h"

/* A list that only grows, and whose readers remember the last link that they have seen. */
typedef struct Link {
    void *item;
    struct Link *next;
} Link;

typedef struct {
    Link *first, *last;
} Chain;

/* A native library that the build has at hand. */
typedef struct {
    const char *path;
    aotc_bytes strings; /* its runs of text, each with a NUL after it */
    bool is_used;       /* by the program, as far as can be told */
    bool is_of_jdk;
    const Link *named_seen, *reachable_seen, *instantiated_seen;
} Library;

/* A shared library that an image may carry. */
typedef struct {
    const char *name, *path;
    aotc_bytes file;
    Chain needs;
    const char *missing; /* the first of it and those that it needs that was not found; or NULL */
    bool is_of_jdk, is_global;
    aotc_object *object;
} Carried;

typedef struct {
    bool is_needed, is_included;
    Chain desktop_owners;  /* the reachable classes of java.desktop that declare natives */
    Chain desktop_natives; /* the reachable natives there */
    const Link *desktop_natives_seen;
    Chain libraries;
    Chain owners;       /* the reachable classes that declare natives */
    Chain named;        /* the classes that native code is likely to find */
    Chain reachable;    /* those of the application and of java.desktop that are */
    Chain instantiated; /* all that are */
    const Link *owners_seen;
} State;

/* ---- plugin.c ---- */

void chain_add(aotc_build *build, Chain *chain, void *item);
/* Moves `seen` on, and gives the next item or NULL. */
void *chain_next(const Chain *chain, const Link **seen);
/* A set of a handle and a name. True when the pair was not there. */
bool jni_mark(aotc_build *build, const void *handle, const char *name);

/* The plugin's Java classes, by their simple names. */
aotc_type *jni_type(aotc_build *build, const char *name);
aotc_method *jni_method(aotc_build *build, const char *owner, const char *name);
/* Sets a field that the object has or inherits to a String. */
void jni_set_text(aotc_build *build, aotc_object *object, const char *field, const char *text);
/* Puts the object at the head of the list in the static field `first` of the named class. */
void jni_enlist(aotc_build *build, const char *owner, aotc_object *object);

/* ---- stubs.c ---- */

/* Whether it is a native of the application or of java.desktop that no plugin has implemented. */
bool stubs_is_unbound(const aotc_method *method);
void stubs_build(aotc_build *build, aotc_method *method);
/* Lets RegisterNatives find the class's natives. */
void stubs_enlist(aotc_build *build, aotc_type *owner);
/* The method's aotc.jni.NativeMethod. */
aotc_object *stubs_record(aotc_build *build, aotc_method *method);
const char *stubs_symbol(aotc_build *build, const aotc_method *method, bool is_long);
/* What the symbols of the class's natives start with. */
const char *stubs_symbol_prefix(aotc_build *build, const aotc_type *owner);

/* ---- libraries.c ---- */

Library *libraries_add(aotc_build *build, const char *path, aotc_bytes contents);
/* Adds those of the options, of the class path, and of the folders that are only for JNI. */
void libraries_gather(aotc_build *build);
/* Adds those that the program has come to load by constant names. */
void libraries_follow_loads(aotc_build *build);
/* Whether one of its strings ends in the text. A linker stores such a pair as one. */
bool libraries_has_string(aotc_build *build, const Library *library, const char *text);

/* ---- archives.c ---- */

/* Links those of the options into the image. */
void archives_link(aotc_build *build);

/* ---- carried.c ---- */

/* One of the JDK's, by its file's name. Never NULL. */
Carried *carried_find(aotc_build *build, const char *name);
void carried_add_need(aotc_build *build, Carried *library, Carried *needed);
/* Its aotc.jni.CarriedLibrary. Nothing may be missing. */
aotc_object *carried_object(aotc_build *build, Carried *library);

/* ---- desktop.c ---- */

bool desktop_owns(const aotc_type *type);
/* Tells the method's record which library has it, or why none does. */
void desktop_bind(aotc_build *build, aotc_method *method);
/* Lets the class's initIDs run, once the image carries the library that has it. */
void desktop_introduce(aotc_build *build, aotc_type *owner);

/* ---- lookups.c ---- */

/* Keeps the class, and those in its natives' signatures, with the members that libraries name. */
void lookups_keep_owner(aotc_build *build, aotc_type *owner);
/* Keeps what a class's natives may look up. */
void lookups_keep_for(aotc_build *build, aotc_type *owner);
/* Brings that up to date with the classes that the program has gained. */
void lookups_keep(aotc_build *build);

#endif

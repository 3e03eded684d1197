/* What modules declare (JVMS 4.7.25), and which of them a program gets (JEP 261). */
#ifndef AOTC_CLASSES_MODULES_H
#define AOTC_CLASSES_MODULES_H

#include "aotc/plugin.h"
#include "classes/class_file.h"
#include "classes/module_image.h"

/* Stands for the class path where a module's name may. */
#define MODULES_UNNAMED "ALL-UNNAMED"

typedef struct {
    const char *name;
    bool is_transitive, is_static;
} Requirement;

/* Packages, classes and services are spelt as in class files. */
typedef struct {
    const char *name;
    const char *version, *main_class; /* or NULL */
    const char *path;                 /* of its jar or folder; NULL for one of the JDK */
    bool is_open, is_automatic;
    bool is_default_root; /* `java` resolves it for a program on the class path */
    bool is_hidden;       /* by --limit-modules */
    bool is_resolved;
    VECTOR(Requirement) requirements;
    Names used_services;
    Names packages, read;   /* only of a module outside the JDK; the second once it is resolved */
    Names exported, opened; /* to every module */
    VECTOR(aotc_grant) grants;
    VECTOR(aotc_provision) provisions;
} JavaModule;

typedef VECTOR(JavaModule *) JavaModules;

/* From a module-info.class. NULL after an error. */
JavaModule *modules_read(const ClassFileReader *reader, Bytes contents, const char *location);
JavaModule *modules_find(const JavaModules *modules, const char *name);

/* Resolves a module, what it requires, and the providers of the services that those use. Returns
 * NULL, or what is missing. */
const char *modules_resolve(Arena *arena, const JavaModules *modules, JavaModule *root);
/* Hides all but these and what they require. */
void modules_limit(const JavaModules *modules, const JavaModules *kept);
/* Once all are resolved: finds what each one outside the JDK reads. */
void modules_settle(Arena *arena, const JavaModules *modules);

/* A NULL `user` or `other` is the class path. */
bool modules_reads(const JavaModule *user, const JavaModule *other);
/* Whether the user may link to the public classes of the package that has this class. */
bool modules_exports_class(const JavaModule *module, const char *class_name,
                           const JavaModule *user);
bool modules_has_class(const JavaModule *module, const char *class_name);
bool modules_lists(const Names *names, const char *name);

#endif

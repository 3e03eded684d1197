/* What the JDK's modules declare (JVMS 4.7.25), and which of them a program on the class path gets.
 */
#ifndef AOTC_CLASSES_MODULES_H
#define AOTC_CLASSES_MODULES_H

#include "aotc/plugin.h"
#include "classes/class_file.h"
#include "classes/module_image.h"

/* Packages and services are spelt as in class files. */
typedef struct {
    const char *name;
    const char *version; /* or NULL */
    bool is_root;        /* `java` resolves it unasked */
    bool is_resolved;
    Names required, used_services;
    Names exported, opened; /* to every module */
    Names added_exports;    /* to the class path, by options */
    VECTOR(aotc_provision) provisions;
} JdkModule;

typedef VECTOR(JdkModule *) JdkModules;

/* One without a declaration is a root that declares nothing. NULL after an error. */
JdkModule *modules_read(const ClassFileReader *reader, const ModuleImage *image, const char *name);
JdkModule *modules_find(const JdkModules *modules, const char *name);
/* Resolves the roots, what they require, and the providers of the services that those use. */
void modules_resolve(const JdkModules *modules);
/* Whether code on the class path may use the public classes of the package that has this class. */
bool modules_exports_class(const JdkModule *module, const char *class_name);

#endif

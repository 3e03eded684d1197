/* The JDK's lib/modules: every module's files, in the "jimage" format. */
#ifndef AOTC_CLASSES_MODULE_IMAGE_H
#define AOTC_CLASSES_MODULE_IMAGE_H

#include "support/bytes.h"
#include "support/vector.h"

#include <stdbool.h>

typedef struct ModuleImage ModuleImage;
typedef VECTOR(const char *) Names;

/* Checks the whole index, so that no later call can fail. NULL comes with a `fault`. */
ModuleImage *module_image_open(Arena *arena, Bytes file, const char **fault);

/* In no particular order. */
Names module_image_modules(const ModuleImage *image);
Names module_image_files(const ModuleImage *image, const char *module, Arena *arena);

/* The contents lie in the image's file. False when there is no such file. */
bool module_image_read(const ModuleImage *image, const char *module, const char *name,
                       Bytes *contents);
/* The module that has classes in a package such as "java.lang", or NULL. */
const char *module_image_package_module(const ModuleImage *image, const char *package);

#endif

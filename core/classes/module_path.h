/* Finds the modules of --module-path, as java.lang.module.ModuleFinder.of specifies. */
#ifndef AOTC_CLASSES_MODULE_PATH_H
#define AOTC_CLASSES_MODULE_PATH_H

#include "classes/class_path.h"

/* Adds those whose names `modules` does not have yet. It reads them through `probe`, a class path
 * that it may fill. False after an error. */
bool module_path_find(const ClassFileReader *reader, ClassPath *probe, const char *list,
                      JavaModules *modules);

#endif

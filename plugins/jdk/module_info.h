/* Reads which packages a module of the JDK offers to everyone. */
#ifndef AOTC_JDK_MODULE_INFO_H
#define AOTC_JDK_MODULE_INFO_H

#include "jdk.h"

/* Each is a list of package names, with a space before and after every one. */
typedef struct {
    const char *exported, *opened;
} JdkModuleInfo;

JdkModuleInfo jdk_read_module_info(aotc_build *build, aotc_bytes class_file);

#endif

/* The releases of the JDK that the plugin knows. */
#include "jdk.h"

#include <string.h>

static const char *const boot_modules_17[] = {"java.base",
                                              "java.datatransfer",
                                              "java.desktop",
                                              "java.instrument",
                                              "java.logging",
                                              "java.management",
                                              "java.management.rmi",
                                              "java.naming",
                                              "java.prefs",
                                              "java.rmi",
                                              "java.security.sasl",
                                              "java.xml",
                                              "jdk.incubator.foreign",
                                              "jdk.incubator.vector",
                                              "jdk.internal.vm.ci",
                                              "jdk.jfr",
                                              "jdk.management",
                                              "jdk.management.agent",
                                              "jdk.management.jfr",
                                              "jdk.naming.rmi",
                                              "jdk.net",
                                              "jdk.nio.mapmode",
                                              "jdk.sctp",
                                              "jdk.unsupported",
                                              NULL};

static const char *const platform_modules_17[] = {"java.compiler",
                                                  "java.net.http",
                                                  "java.scripting",
                                                  "java.se",
                                                  "java.security.jgss",
                                                  "java.smartcardio",
                                                  "java.sql",
                                                  "java.sql.rowset",
                                                  "java.transaction.xa",
                                                  "java.xml.crypto",
                                                  "jdk.accessibility",
                                                  "jdk.charsets",
                                                  "jdk.crypto.cryptoki",
                                                  "jdk.crypto.ec",
                                                  "jdk.dynalink",
                                                  "jdk.httpserver",
                                                  "jdk.internal.vm.compiler",
                                                  "jdk.internal.vm.compiler.management",
                                                  "jdk.jsobject",
                                                  "jdk.localedata",
                                                  "jdk.naming.dns",
                                                  "jdk.security.auth",
                                                  "jdk.security.jgss",
                                                  "jdk.xml.dom",
                                                  "jdk.zipfs",
                                                  NULL};

static const JdkRelease releases[] = {
    {"17", "jdk.jar", boot_modules_17, platform_modules_17},
};

const JdkRelease *jdk_release(aotc_build *build) {
    const char *number = aotc_setting(build, "jdk-release");
    for (size_t index = 0; index < JDK_COUNT(releases); index++)
        if (strcmp(releases[index].number, number) == 0) return &releases[index];
    return NULL;
}

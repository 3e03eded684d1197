/* docs/native-image.md has the same facts, for a reader. */
#include "driver/native_image.h"

#include "support/bytes.h"
#include "support/text.h"

#include <string.h>

#define NEEDLESS(reason) "leave it out, as " reason
#define INITIALIZATION                                                                             \
    NEEDLESS("a class is initialised at build time exactly when nothing can tell")
#define METADATA "write --plugin=reflect,config=%"
#define PROTOCOLS NEEDLESS("protocols come when the program opens a URL")
#define LOCALES NEEDLESS("an image holds the charsets, locales and bundles that it can ask for")

/* The first row that starts the word is taken. A % stands for the rest of the word. */
// clang-format off
static const struct {
    const char *start, *advice;
} rows[] = {
    {"-Ob",                              "write -O0"},
    {"-O1",                              "write -O2, which is the default"},
    {"-O3",                              "write -O2, which is the default"},
    {"-J",                               NEEDLESS("aotc does not run on a JVM")},
    {"-march=compatibility",             NEEDLESS("the default is a baseline")},
    {"-march=native",                    "write --cpu=NAME; without it, newer instructions are chosen at run time"},
    {"-march=",                          "write --cpu=%"},
    {"-H:Name=",                         "write -o %"},
    {"-H:Path=",                         "write -o %/NAME"},
    {"-H:Class=",                        "write % alone"},
    {"-H:AbortOnTypeReachable=",         "write --why=%"},
    {"-H:AbortOnMethodReachable=",       "write --why=%"},
    {"-H:ConfigurationFileDirectories=", METADATA},
    {"-H:DynamicProxyConfigurationFiles=", METADATA},
    {"-H:JNIConfigurationFiles=",        METADATA},
    {"-H:ReflectionConfigurationFiles=", METADATA},
    {"-H:ResourceConfigurationFiles=",   METADATA},
    {"-H:SerializationConfigurationFiles=", METADATA},
    {"-H:IncludeResources=",             "files in jars need nothing; for others, write --plugin=reflect,resources=GLOB"},
    {"-H:IncludeResourceBundles",        LOCALES},
    {"-H:IncludeLocales",                LOCALES},
    {"-H:+IncludeAllLocales",            LOCALES},
    {"-H:+AddAllCharsets",               LOCALES},
    {"-H:Preserve=package=",             "write --preserve=%"},
    {"-H:Preserve",                      "write --preserve=GLOB"},
    {"-H:+BuildReport",                  "write --report=FILE.html"},
    {"-H:+PrintAnalysisCallTree",        "write --why=NAME"},
    {"-H:+StaticExecutableWithDynamicLibC", NEEDLESS("an image needs only the C library")},
    {"-H:",                              "most such options are needless; see native-image.md in the manual"},
    {"-R:MaxHeapSize=",                  "write -Xmx%"},
    {"-R:MinHeapSize=",                  "write -Xms%"},
    {"-R:StackSize=",                    "write -Xss%"},
    {"-R:MaximumHeapSizePercent=",       "write -XX:MaxRAMPercentage=%"},
    {"-R:",                              "write -XX:% if `man aotc` lists it"},
    {"--allow-incomplete-classpath",     NEEDLESS("a missing class throws where it would on java")},
    {"--link-at-build-time",             NEEDLESS("a missing class throws where it would on java")},
    {"--report-unsupported-elements",    NEEDLESS("what cannot work throws when it is run")},
    {"--emit",                           "write --report=FILE.html"},
    {"--enable-all-security-services",   NEEDLESS("algorithms come when the program asks for them")},
    {"--enable-http",                    PROTOCOLS},
    {"--enable-url-protocols",           PROTOCOLS},
    {"--enable-monitoring",              NEEDLESS("any image has heap dumps, thread dumps and -Xsample:FILE")},
    {"--enable-native-access",           NEEDLESS("all code has native access")},
    {"--enable-sbom",                    "write --plugin=sbom,file=FILE"},
    {"--exact-reachability-metadata",    "write --world=closed --plugin=reflect,exact"},
    {"--features",                       "write a plugin in C, and load it with --plugin"},
    {"--force-fallback",                 NEEDLESS("an image never needs a JVM")},
    {"--auto-fallback",                  NEEDLESS("an image never needs a JVM")},
    {"--no-fallback",                    NEEDLESS("an image never needs a JVM")},
    {"--gc=",                            NEEDLESS("there is one collector")},
    {"--initialize-at-",                 INITIALIZATION},
    {"--strict-image-heap",              INITIALIZATION},
    {"--trace-class-initialization",     "write -v, which says why a class waits for run time"},
    {"--install-exit-handlers",          NEEDLESS("signals work as on java")},
    {"--libc=",                          "aotc links with glibc; for an image that needs no library, write --static"},
    {"--no-server",                      NEEDLESS("aotc has no server")},
    {"--parallelism=",                   "write -j %"},
    {"--silent",                         "write -q"},
    {"--verbose",                        "write -v"},
    {"--static-nolibc",                  NEEDLESS("an image needs only the C library")},
    {"--target=linux-amd64",             "write --target=x86_64"},
    {"--target=linux-",                  "write --target=%"},
};
// clang-format on

const char *native_image_advice(Arena *arena, const char *word) {
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!text_starts_with(word, rows[i].start)) continue;
        const char *advice = rows[i].advice, *mark = strchrnul(advice, '%');
        return arena_format(arena, "that is native-image's option; %.*s%s%s", (int)(mark - advice),
                            advice, *mark ? word + strlen(rows[i].start) : "", mark + (*mark != 0));
    }
    return NULL;
}

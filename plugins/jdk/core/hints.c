/* Tells the optimiser what it cannot see in the library's code: which methods box, and which lie
 * on paths that programs seldom take. */
#include "jdk.h"

#include <string.h>

static const struct {
    const char *owner, *descriptor;
} boxes[] = {
    {"java/lang/Boolean", "(Z)Ljava/lang/Boolean;"},
    {"java/lang/Byte", "(B)Ljava/lang/Byte;"},
    {"java/lang/Character", "(C)Ljava/lang/Character;"},
    {"java/lang/Short", "(S)Ljava/lang/Short;"},
    {"java/lang/Integer", "(I)Ljava/lang/Integer;"},
    {"java/lang/Long", "(J)Ljava/lang/Long;"},
};

/* The methods' names are parted by spaces, with one at each end; NULL stands for all. A question
 * mark comes before one that only some JDKs have. */
static const struct {
    const char *owner, *names;
} rare_methods[] = {
    {"java/lang/AbstractStringBuilder", " newCapacity ?inflate ?inflateToUTF16 appendNull "},
    {"java/lang/ConditionalSpecialCasing", NULL},
    {"java/lang/StringLatin1", " toLowerCaseEx toUpperCaseEx "},
    {"java/lang/StringUTF16",
     " charAt getChar putChar length newString hashCode ?equals compareTo compareToLatin1 indexOf"
     " indexOfLatin1 lastIndexOf getChars putCharSB putCharsSB toLowerCase toUpperCase trim strip"
     " replace checkIndex codePointAt newBytesFor toChars regionMatchesCI "},
    {"java/lang/ThreadLocal", " setInitialValue createMap "},
    {"java/lang/ThreadLocal$ThreadLocalMap", " getEntryAfterMiss "},
    {"java/util/ArrayDeque", " grow "},
    {"java/util/ArrayList", " grow "},
    {"java/util/BitSet", " ensureCapacity "},
    {"java/util/HashMap", " resize treeifyBin "},
    {"java/util/HashMap$TreeNode", NULL},
    {"java/util/Hashtable", " rehash "},
    {"java/util/IdentityHashMap", " resize "},
    {"java/util/PriorityQueue", " grow "},
    {"java/util/TreeMap", " addEntryToEmptyMap "},
    {"java/util/Vector", " grow "},
    {"java/util/concurrent/ConcurrentHashMap",
     " initTable helpTransfer transfer treeifyBin untreeify fullAddCount "},
    {"java/util/concurrent/ConcurrentHashMap$TreeBin", NULL},
    {"java/util/concurrent/ConcurrentHashMap$TreeNode", NULL},
    {"java/util/concurrent/atomic/Striped64", " longAccumulate doubleAccumulate "},
    {"java/util/concurrent/locks/LockSupport", " unpark "},
    {"java/util/regex/Pattern", " compile "},
    {"java/util/stream/SpinedBuffer", " increaseCapacity inflateSpine "},
};

static void flag_rare_methods(aotc_build *build, aotc_type *type, const char *names) {
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
        if (!names || strstr(names, aotc_format(build, " %s ", aotc_method_name(method))) ||
            strstr(names, aotc_format(build, "?%s ", aotc_method_name(method))))
            aotc_add_method_flags(build, method, AOTC_METHOD_RARE);
}

/* Advice may make boxing do more than box. */
static void class_loaded(aotc_build *build, aotc_type *type) {
    for (size_t index = 0; index < JDK_COUNT(boxes); index++)
        if (jdk_is_type(type, boxes[index].owner) && !aotc_plugin_is_loaded(build, "weave"))
            aotc_add_method_flags(build,
                                  aotc_find_method(build, type, "valueOf", boxes[index].descriptor),
                                  AOTC_METHOD_BOXES);
    for (size_t index = 0; index < JDK_COUNT(rare_methods); index++)
        if (jdk_is_type(type, rare_methods[index].owner))
            flag_rare_methods(build, type, rare_methods[index].names);
}

/* The methods with which a program, a thread or a task starts. */
static void method_reachable(aotc_build *build, aotc_method *method) {
    const char *name = aotc_method_name(method), *descriptor = aotc_method_descriptor(method);
    bool is_task = (strcmp(name, "run") == 0 || strcmp(name, "call") == 0) &&
                   jdk_starts_with(descriptor, "()");
    bool is_main =
        strcmp(name, "main") == 0 &&
        (strcmp(descriptor, "([Ljava/lang/String;)V") == 0 || strcmp(descriptor, "()V") == 0);
    if (is_task || is_main) aotc_add_method_flags(build, method, AOTC_METHOD_RUNS_ONCE);
}

/* A hint that no longer fits costs only speed, so it stops no ordinary build. */
static void setup(aotc_build *build) {
    if (!aotc_setting(build, "check-bindings")) return;
    for (size_t index = 0; index < JDK_COUNT(rare_methods); index++) {
        const char *owner = rare_methods[index].owner, *names = rare_methods[index].names;
        aotc_rely_on(build, owner, NULL, NULL);
        char *rest = names ? aotc_format(build, "%s", names) : NULL;
        for (const char *name; (name = strsep(&rest, " "));)
            if (*name && *name != '?') aotc_rely_on(build, owner, name, "(");
    }
}

const JdkFeature jdk_hints_feature = {
    .setup = setup,
    .class_loaded = class_loaded,
    .method_reachable = method_reachable,
};

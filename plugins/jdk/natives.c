/* Accounts for every native method of the JDK: it has an implementation, or it is known to have
 * none and throws UnsatisfiedLinkError. Any other is new in this JDK, and its callers would break.
 */
#include "emit.h"

#include <string.h>

/* Modules of which this plugin implements no native. The jni plugin binds those of java.desktop. */
static const char *const absent_modules[] = {
    "java.desktop",
    "java.instrument",
    "java.security.jgss",
    "java.smartcardio",
    "jdk.attach",
    "jdk.crypto.cryptoki",
    "jdk.hotspot.agent",
    "jdk.incubator.foreign",
    "jdk.internal.le",
    "jdk.internal.vm.ci",
    "jdk.internal.vm.compiler",
    "jdk.jdi",
    "jdk.jfr",
    "jdk.management.agent",
    "jdk.sctp",
    NULL,
};

/* These serve only a JVM's own machinery, or lie behind a feature that is refused earlier. The
 * methods' names are parted by spaces, with one at each end; NULL stands for all. */
static const struct {
    const char *owner, *names;
} absent_natives[] = {
    {"com/sun/management/internal/DiagnosticCommandImpl", NULL},
    {"com/sun/security/auth/module/NTSystem", NULL},
    {"java/lang/Class", " setSigners "},
    {"java/lang/ClassLoader", " defineClass0 defineClass2 retrieveDirectives "},
    {"java/lang/Module",
     " addExports0 addExportsToAll0 addExportsToAllUnnamed0 addReads0 defineModule0 "},
    {"java/lang/StackFrameInfo", " expandStackFrameInfo "},
    {"java/lang/StackStreamFactory", " checkStackWalkModes "},
    {"java/lang/StackStreamFactory$AbstractStackWalker",
     " callStackWalk fetchStackFrames setContinuation "},
    {"java/lang/StackTraceElement", " initStackTraceElement "},
    {"java/lang/Thread", " getNextThreadIdOffset "},
    {"java/lang/invoke/LambdaProxyClassArchive", NULL},
    {"java/lang/invoke/MethodHandleNatives", NULL},
    {"java/lang/ref/Reference",
     " getAndClearReferencePendingList hasReferencePendingList waitForReferencePendingList "},
    {"java/net/AbstractPlainDatagramSocketImpl", " isReusePortAvailable0 "},
    {"java/net/AbstractPlainSocketImpl", " isReusePortAvailable0 "},
    {"java/net/InetAddressImplFactory", " isIPv6Supported "},
    {"java/net/PlainDatagramSocketImpl", NULL},
    {"java/net/PlainSocketImpl", NULL},
    {"java/net/SocketCleanable", " cleanupClose0 "},
    {"java/net/SocketInputStream", " socketRead0 "},
    {"java/net/SocketOutputStream", " socketWrite0 "},
    {"jdk/internal/foreign/abi/NativeEntryPoint", NULL},
    {"jdk/internal/foreign/abi/SharedUtils", NULL},
    {"jdk/internal/foreign/abi/UpcallLinker", NULL},
    {"jdk/internal/foreign/abi/UpcallStubs", NULL},
    {"jdk/internal/foreign/abi/fallback/LibFallback", NULL},
    {"jdk/internal/invoke/NativeEntryPoint", " vmStorageToVMReg "},
    {"jdk/internal/jimage/NativeImageBuffer", " getNativeMap "},
    {"jdk/internal/loader/NativeLibraries", NULL},
    {"jdk/internal/loader/NativeLibrary", NULL},
    {"jdk/internal/misc/CDS", NULL},
    {"jdk/internal/misc/ScopedMemoryAccess", " closeScope0 "},
    {"jdk/internal/misc/Unsafe",
     " getUncompressedObject writeback0 writebackPostSync0 writebackPreSync0 "},
    {"jdk/internal/perf/Perf", " attach attach0 createByteArray detach "},
    {"jdk/internal/reflect/ConstantPool", NULL},
    {"jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor", " newInstance0 "},
    {"jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor", " invoke0 "},
    {"jdk/internal/reflect/NativeConstructorAccessorImpl", " newInstance0 "},
    {"jdk/internal/reflect/NativeMethodAccessorImpl", " invoke0 "},
    {"jdk/internal/util/SystemProps$Raw", " platformProperties vmProperties "},
    {"jdk/internal/vm/ForeignLinkerSupport", NULL},
    {"jdk/internal/vm/ThreadSnapshot", " create "},
    {"jdk/internal/vm/VMSupport", NULL},
    {"jdk/internal/vm/vector/VectorSupport", NULL},
    {"sun/management/HotspotThread", NULL},
    {"sun/management/MemoryPoolImpl",
     " setCollectionThreshold0 setPoolCollectionSensor setPoolUsageSensor setUsageThreshold0 "},
    {"sun/management/ThreadImpl", " resetContentionTimes0 setThreadContentionMonitoringEnabled0 "},
    {"sun/management/VMManagementImpl",
     " getClassInitializationTime getClassLoadingTime getClassVerificationTime"
     " getInitializedClassCount getLoadedClassSize getMethodDataSize getSafepointCount"
     " getSafepointSyncTime getTotalApplicationNonStoppedTime getTotalCompileTime"
     " getTotalSafepointTime getUnloadedClassSize isThreadContentionMonitoringEnabled "},
    {"sun/net/PortConfig", " getLower0 getUpper0 "},
    {"sun/net/dns/ResolverConfigurationImpl", " fallbackDomain0 "},
    {"sun/net/sdp/SdpSupport", NULL},
    {"sun/net/spi/DefaultProxySelector", " getSystemProxies "},
    {"sun/nio/ch/IOUtil", " randomBytes "},
    {"sun/nio/ch/Net", " blockOrUnblock6 discardOOB "},
    {"sun/nio/ch/PollSelectorImpl", " poll "},
    {"sun/nio/fs/LinuxNativeDispatcher", " endmntent getmntent0 setmntent0 "},
    {"sun/nio/fs/UnixNativeDispatcher", " getlinelen rewind "},
};

/* Static natives that only set JNI up. */
static const char *const jni_preludes[] = {"registerNatives", "init",       "init0",
                                           "initIDs",         "initNative", NULL};

static bool is_jdk_native(const aotc_method *method) {
    return aotc_method_access(method) & AOTC_ACC_NATIVE &&
           aotc_type_origin(aotc_method_owner(method)) == AOTC_FROM_JDK;
}

static bool is_jni_prelude(const aotc_method *method) {
    return is_jdk_native(method) && strcmp(aotc_method_descriptor(method), "()V") == 0 &&
           jdk_is_among(aotc_method_name(method), jni_preludes);
}

/* JVMS 2.9.3. Other features rewrite the calls of these. */
static bool is_signature_polymorphic(const aotc_method *method) {
    return aotc_method_access(method) & AOTC_ACC_VARARGS &&
           jdk_starts_with(aotc_type_name(aotc_method_owner(method)), "java/lang/invoke/");
}

static bool is_known_absent(aotc_build *build, const aotc_method *method) {
    const aotc_type *owner = aotc_method_owner(method);
    const char *name = aotc_format(build, " %s ", aotc_method_name(method));
    for (size_t i = 0; i < JDK_COUNT(absent_natives); i++)
        if (jdk_is_type(owner, absent_natives[i].owner))
            return !absent_natives[i].names || strstr(absent_natives[i].names, name);
    return jdk_is_among(aotc_entry_module(aotc_type_entry(owner)), absent_modules);
}

static void check_method(aotc_build *build, aotc_method *method) {
    if (is_jdk_native(method) && !aotc_method_has_body(method) && !is_jni_prelude(method) &&
        !is_signature_polymorphic(method) && !is_known_absent(build, method))
        aotc_report_mismatch(build, NULL, method, "the native method %s has no implementation",
                             aotc_method_display_name(build, method));
}

/* ---- Under --check-bindings, those that the program does not reach ---- */

static bool calls(const aotc_method *caller, const aotc_method *callee) {
    aotc_instruction at = {0};
    while (aotc_method_instruction(caller, at.next, &at))
        if (at.constant.name && at.constant.text &&
            jdk_is_method(callee, at.constant.text, at.constant.name) &&
            strcmp(at.constant.descriptor, aotc_method_descriptor(callee)) == 0)
            return true;
    return false;
}

/* A private method cannot run once its callers are replaced, unless a nested class calls it. Such a
 * caller shows only when a program reaches it. */
static bool may_run(aotc_build *build, const aotc_method *method, unsigned depth) {
    enum { DEPTH_LIMIT = 8 };
    if (!(aotc_method_access(method) & AOTC_ACC_PRIVATE) || depth == DEPTH_LIMIT) return true;
    bool had_caller = false;
    aotc_method *caller;
    for (size_t i = 0; (caller = aotc_type_method(aotc_method_owner(method), i)); i++) {
        const aotc_method *original = aotc_find_variant(build, caller, "original");
        had_caller |= original && calls(original, method);
        if (caller == method || !calls(caller, method)) continue;
        if (may_run(build, caller, depth + 1)) return true;
        had_caller = true;
    }
    return !had_caller;
}

static void check_module(aotc_build *build, aotc_entry *module) {
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, module, i)); i++) {
        const char *extension = strrchr(file, '.');
        if (!extension || strcmp(extension, ".class") != 0) continue;
        aotc_type *type =
            aotc_find_type(build, aotc_format(build, "%.*s", (int)(extension - file), file));
        aotc_method *method;
        for (size_t index = 0; type && (method = aotc_type_method(type, index)); index++)
            if (is_jdk_native(method) && !aotc_method_is_reachable(build, method) &&
                may_run(build, method, 0))
                check_method(build, method);
    }
}

static void check_unreached(aotc_build *build) {
    if (!aotc_setting(build, "check-bindings")) return;
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_module(entry) && !jdk_is_among(aotc_entry_module(entry), absent_modules))
            check_module(build, entry);
}

static aotc_value *drop_prelude(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!is_jni_prelude(call->method)) return NULL;
    aotc_type *owner = aotc_method_owner(call->method);
    if (strcmp(aotc_entry_module(aotc_type_entry(owner)), "java.desktop") != 0)
        return jdk_emit_default(build, graph, call->descriptor);
    if (call->argument_count > 0) return NULL;
    return aotc_emit_call(
        build, graph, jdk_method(build, "aotc/jdk/LibraryLoader", "introduce", NULL),
        JDK_VALUES(jdk_emit_class(build, graph, owner),
                   jdk_emit_string(build, graph, aotc_method_name(call->method))));
}

const JdkFeature jdk_natives_feature = {
    .after_analysis = check_unreached,
    .method_reachable = check_method,
    .invocation = drop_prelude,
};

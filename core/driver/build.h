/* One build: what it is given, and what each stage leaves for the later ones. */
#ifndef AOTC_DRIVER_BUILD_H
#define AOTC_DRIVER_BUILD_H

#include "api/plugins.h"
#include "driver/image_cache.h"
#include "driver/options.h"
#include "driver/progress.h"
#include "driver/rollback.h"
#include "heat/profile.h"
#include "link/link.h"
#include "support/scratch_directory.h"
#include "llvm/compile.h"

/* aotc's own files. */
typedef struct {
    const char *library;   /* libaotc */
    const char *directory; /* has a folder for each target, with its runtime library */
    const char *plugin_directory;
    const char *api_jar;
    const char *library_profile; /* of the JDK's code, over many programs */
} Installation;

typedef struct {
    const char *title, *counts;
    double seconds;
} FinishedStage;

typedef struct Build {
    Arena *arena;
    Diagnostics *diagnostics;
    Progress *progress;
    Options options;
    Installation installation;
    ImageCache *image_cache;
    bool is_restored; /* the image is from there, so no stage follows the first */
    PluginHost *plugins;
    OptExtension plugin_passes;

    const char *jdk_home;
    const char *next_jdk;              /* with which the build is to start again, or NULL */
    const char *opening;               /* why the image is open, or NULL */
    ScratchDirectory compiled_sources; /* javac's classes */
    ClassPath *class_path;
    const JavaModule *main_module;            /* NULL without -m */
    Words exported_packages, opened_packages; /* each MODULE/PACKAGE that the class path is given */
    const char *jar_main_class;               /* as the manifest of -jar has it, or NULL */
    const char *main_class;                   /* as in a class file */
    const JavaMethod *main_method;
    const char *output;
    Loader *loader;
    Profile *profile;         /* NULL without --pgo */
    Profile *library_profile; /* NULL at -O0 */

    AnalysisUniverse *analysis;
    HostedUniverse *hosted;
    Program *program;
    LlvmOptions llvm;
    CodeModules modules;
    const Image *image;
    VECTOR(Bytes) objects;      /* in the order to link them */
    WorkerArenas object_arenas; /* hold those until the linker has them */
    Words linked_files;
    LinkSizes sizes;
    Rollback rollback;

    VECTOR(FinishedStage) stages;
    Buffer counts; /* what the running stage has to show for itself */
} Build;

/* Runs the stages, with the plugins already loaded. False after an error. */
bool build_run(Build *build);
/* Frees what the stages made, and the host. */
void build_release(Build *build);

#endif

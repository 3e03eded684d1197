/* Sets LLVM up for a target, and runs its passes and its code generator. */
#include "llvm/machine.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Support.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <pthread.h>
#include <string.h>

enum { LARGE_POSITION_INDEPENDENCE = 2 };

/* The C API has no way to hear of a failed allocation, for which LLVM would abort. */
typedef void BadAllocHandler(void *context, const char *reason, bool wants_crash_report);
void install_bad_alloc_handler(BadAllocHandler *handler, void *context) __asm__(
    "_ZN4llvm31install_bad_alloc_error_handlerEPFvPvPKcbES0_");
void install_new_handler(void) __asm__("_ZN4llvm33install_out_of_memory_new_handlerEv");

static void give_up(void *context, const char *reason, bool wants_crash_report) {
    (void)context, (void)reason, (void)wants_crash_report;
    arena_out_of_memory();
}

/* Optimised code has no variables to track, and the older tracker finds that out at once. It takes
 * a twentieth off the code generator's time. LLVM takes each option only once in a process. */
static void set_options(void) {
    const char *words[] = {"aotc", "-experimental-debug-variable-locations=false"};
    LLVMParseCommandLineOptions(COUNT_OF(words), words, NULL);
}

void machine_initialize(const Target *target) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_options);
    install_bad_alloc_handler(give_up, NULL);
    install_new_handler();
    target->initialize_llvm();
}

static const char *cpu_of(const LlvmOptions *options) {
    return options->cpu ? options->cpu : options->target->baseline_cpu;
}

static LLVMTargetMachineRef new_generator(const LlvmOptions *options, Pipeline pipeline) {
    const Target *target = options->target;
    LLVMTargetRef found;
    char *message;
    if (LLVMGetTargetFromTriple(target->triple, &found, &message))
        diagnostics_internal_error("LLVM has no target %s: %s", target->triple, message);

    LLVMTargetMachineOptionsRef settings = LLVMCreateTargetMachineOptions();
    LLVMTargetMachineOptionsSetCPU(settings, cpu_of(options));
    LLVMTargetMachineOptionsSetFeatures(settings, target->features);
    if (target->abi) LLVMTargetMachineOptionsSetABI(settings, target->abi);
    LLVMTargetMachineOptionsSetCodeGenOptLevel(settings, pipeline.level);
    LLVMTargetMachineOptionsSetRelocMode(settings, LLVMRelocPIC);
    LLVMTargetMachineRef generator =
        LLVMCreateTargetMachineWithOptions(found, target->triple, settings);
    LLVMDisposeTargetMachineOptions(settings);

    LLVMSetTargetMachineGlobalISel(generator, false);
    LLVMSetTargetMachineFastISel(generator, pipeline.level == LLVMCodeGenLevelNone);
    return generator;
}

static void add_flag(const Machine *machine, const char *name, LLVMMetadataRef value) {
    LLVMAddModuleFlag(machine->module, LLVMModuleFlagBehaviorError, name, strlen(name), value);
}

static void describe_target(const Machine *machine) {
    const Target *target = machine->options->target;
    LLVMSetTarget(machine->module, target->triple);
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine->generator);
    LLVMSetModuleDataLayout(machine->module, layout);
    LLVMDisposeTargetData(layout);

    LLVMMetadataRef level = LLVMValueAsMetadata(
        LLVMConstInt(LLVMInt32TypeInContext(machine->context), LARGE_POSITION_INDEPENDENCE, false));
    add_flag(machine, "PIC Level", level);
    if (!machine->options->is_shared) add_flag(machine, "PIE Level", level);
    add_flag(machine, "RtLibUseGOT", level); /* any but 0: memmove is called without a stub */
    if (target->abi)
        add_flag(machine, "target-abi",
                 LLVMMDStringInContext2(machine->context, target->abi, strlen(target->abi)));
}

Machine machine_start(const LlvmOptions *options, const char *name, Pipeline pipeline) {
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiscardValueNames(context, true);
    Machine machine = {
        .options = options,
        .name = name,
        .pipeline = pipeline,
        .context = context,
        .module = LLVMModuleCreateWithNameInContext(name, context),
        .generator = new_generator(options, pipeline),
    };
    describe_target(&machine);
    return machine;
}

void machine_finish(const Machine *machine) {
    LLVMDisposeTargetMachine(machine->generator);
    LLVMDisposeModule(machine->module);
    LLVMContextDispose(machine->context);
}

void machine_verify(const Machine *machine) {
    char *message;
    if (LLVMVerifyModule(machine->module, LLVMReturnStatusAction, &message))
        diagnostics_internal_error("LLVM rejects the module %s:\n%s", machine->name, message);
    LLVMDisposeMessage(message);
}

static Bytes contents_of(LLVMMemoryBufferRef buffer) {
    return (Bytes){(const uint8_t *)LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)};
}

FileCacheKey machine_cache_key(const Machine *machine, Arena *scratch) {
    unsigned major, minor, patch;
    LLVMGetVersion(&major, &minor, &patch);
    const char *settings = arena_format(
        scratch, "LLVM %u.%u.%u\n%s\n%s\n%d %d\n%s", major, minor, patch, cpu_of(machine->options),
        machine->options->target->features, (int)machine->pipeline.level, machine->pipeline.is_lean,
        machine->pipeline.passes ? machine->pipeline.passes : "");
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(machine->module);
    Bytes parts[] = {{(const uint8_t *)settings, strlen(settings)}, contents_of(bitcode)};
    FileCacheKey key = file_cache_key(parts, COUNT_OF(parts));
    LLVMDisposeMemoryBuffer(bitcode);
    return key;
}

static bool write_text(const Machine *machine, Arena *arena, const char *extension) {
    const LlvmOptions *options = machine->options;
    if (!options->emit_directory) return true;
    const char *path =
        arena_format(arena, "%s/%s.%s", options->emit_directory, machine->name, extension);
    char *message;
    if (!LLVMPrintModuleToFile(machine->module, path, &message)) return true;
    diagnostics_error(options->diagnostics, "%s: cannot be written: %s", path, message);
    LLVMDisposeMessage(message);
    return false;
}

static void run_passes(const Machine *machine) {
    LLVMPassBuilderOptionsRef settings = LLVMCreatePassBuilderOptions();
    LLVMPassBuilderOptionsSetLoopVectorization(settings, true);
    LLVMPassBuilderOptionsSetSLPVectorization(settings, true);
    LLVMPassBuilderOptionsSetCallGraphProfile(settings, false);
    LLVMErrorRef error =
        LLVMRunPasses(machine->module, machine->pipeline.passes, machine->generator, settings);
    if (error) diagnostics_internal_error("LLVM's passes: %s", LLVMGetErrorMessage(error));
    LLVMDisposePassBuilderOptions(settings);
}

/* Not before the passes, which would skip the functions too. */
static void forgo_optimization(const Machine *machine) {
    const char *name = "optnone";
    LLVMAttributeRef attribute = LLVMCreateEnumAttribute(
        machine->context, LLVMGetEnumAttributeKindForName(name, strlen(name)), 0);
    for (LLVMValueRef function = LLVMGetFirstFunction(machine->module); function;
         function = LLVMGetNextFunction(function))
        if (!LLVMIsDeclaration(function))
            LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                                    attribute);
}

bool machine_compile(const Machine *machine, Arena *arena, Bytes *object) {
    if (!write_text(machine, arena, "ll")) return false;
    if (machine->pipeline.passes) {
        run_passes(machine);
        if (!write_text(machine, arena, "optimized.ll")) return false;
    }
    if (machine->pipeline.is_lean) forgo_optimization(machine);
    LLVMMemoryBufferRef buffer;
    char *message;
    if (LLVMTargetMachineEmitToMemoryBuffer(machine->generator, machine->module, LLVMObjectFile,
                                            &message, &buffer))
        diagnostics_internal_error("LLVM cannot compile %s: %s", machine->name, message);
    Bytes contents = contents_of(buffer);
    *object = (Bytes){arena_copy(arena, contents.data, contents.size), contents.size};
    LLVMDisposeMemoryBuffer(buffer);
    return true;
}

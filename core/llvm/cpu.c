/* Finds out whether LLVM can compile for a CPU. Its C API cannot be asked: given a wrong name, LLVM
 * prints a warning, or ends the process. So a child process tries. */
#include "llvm/compile.h"

#include "llvm/machine.h"

#include <llvm-c/ErrorHandling.h>
#include <sys/wait.h>
#include <unistd.h>

static void give_up(const char *reason) {
    (void)reason;
    _exit(1);
}

static _Noreturn void compile_empty_function(const Target *target, const char *cpu) {
    LLVMInstallFatalErrorHandler(give_up);
    machine_initialize(target);
    LlvmOptions options = {.target = target, .cpu = cpu};
    Machine machine = machine_start(&options, "probe", (Pipeline){.level = LLVMCodeGenLevelNone});
    LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(machine.context), NULL, 0, false);
    LLVMValueRef function = LLVMAddFunction(machine.module, "probe", type);
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(machine.context);
    LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(machine.context, function, ""));
    LLVMBuildRetVoid(builder);
    Bytes object;
    _exit(!machine_compile(&machine, arena_new(), &object));
}

bool llvm_knows_cpu(const Target *target, const char *cpu) {
    int complaints[2], status = 0;
    pid_t child = pipe(complaints) == 0 ? fork() : -1;
    if (child < 0) diagnostics_internal_error("cannot start a process to try --cpu in");
    if (child == 0) {
        close(complaints[0]);
        dup2(complaints[1], STDERR_FILENO);
        compile_empty_function(target, cpu);
    }
    close(complaints[1]);
    char first;
    bool is_silent = read(complaints[0], &first, 1) == 0;
    close(complaints[0]);
    waitpid(child, &status, 0);
    return is_silent && status == 0;
}

/* The steps that an executable and a shared library both take before Java code runs. */
#ifndef AOTC_RUNTIME_START_H
#define AOTC_RUNTIME_START_H

void start_executable(int argc, char **argv);
/* It leaves the process's signals, descriptors and limits alone. */
void start_library(void);

#endif

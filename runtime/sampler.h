/* -Xsample: counts the stacks in which the process spends its CPU time. */
#ifndef AOTC_RUNTIME_SAMPLER_H
#define AOTC_RUNTIME_SAMPLER_H

/* Does nothing if `path` is NULL. */
void sampler_start(const char *path);
/* Writes all samples so far, if any are taken. Safe in a signal handler. */
void sampler_write(void);

#endif

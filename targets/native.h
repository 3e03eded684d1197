/* What the runtime must know of the CPU that it is being compiled for. */
#ifndef AOTC_TARGETS_NATIVE_H
#define AOTC_TARGETS_NATIVE_H

/* How many bytes below a frame pointer the caller's frame pointer is saved. The return address
 * follows that. */
#ifdef __riscv
enum { NATIVE_FRAME_RECORD_DISTANCE = 16 };
#else
enum { NATIVE_FRAME_RECORD_DISTANCE = 0 };
#endif

#endif

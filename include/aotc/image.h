/* For a plugin's own C that is linked into an image.
 *
 * The plugin adds the object file with aotc_add_link_input, and binds a static native method to a
 * function with aotc_bind_c_function. The function takes and returns aotc_ref for a reference, and
 * int32_t for what is narrower than int.
 *
 * To call back into Java, C declares the symbol that the plugin gave to aotc_export_method. Where
 * Java has called that C, an exception passes through C's frames without running anything in them,
 * so they should hold no lock or memory then.
 *
 * Any other thread may call the symbol too, and is attached as a daemon until it ends. It passes
 * only numbers, and uses nothing of this header. An exception there ends the process. A thread of
 * Java's that waits for it does so in aotc_image_run_blocking.
 *
 * An object stays alive and in place while the thread's stack or registers hold its reference, or
 * an address inside it. Neither may be kept anywhere else.
 *
 * A method with AOTC_METHOD_LEAF may use only the calls on arrays. */
#ifndef AOTC_IMAGE_H
#define AOTC_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t aotc_ref; /* 0 is null */

/* ---- Arrays. Nothing checks for null, an index, or the class of an element. ---- */

int32_t aotc_image_array_length(aotc_ref array);
/* The elements of an array of primitives, to read or write. */
void *aotc_image_array_data(aotc_ref array);
aotc_ref aotc_image_get_element(aotc_ref array, int32_t index);
void aotc_image_set_element(aotc_ref array, int32_t index, aotc_ref value);

/* ---- New objects, and strings. These may throw OutOfMemoryError. ---- */

aotc_ref aotc_image_new_bytes(const void *bytes, int32_t count);
/* From UTF-8. NULL gives null. */
aotc_ref aotc_image_new_string(const char *text);
/* As UTF-8, for the caller to free. Null gives NULL, and so does a lack of memory. */
char *aotc_image_string_text(aotc_ref string);

/* ---- Threads and exceptions ---- */

/* Runs C that may block or take long, without keeping a collection waiting. It may touch only the
 * primitive elements of arrays that its caller holds, and calls nothing of this header or of Java.
 */
void aotc_image_run_blocking(void (*function)(void *data), void *data);
/* Throws an object that is a Throwable. */
__attribute__((noreturn)) void aotc_image_throw(aotc_ref exception);

#ifdef __cplusplus
}
#endif

#endif

/* C for the image of Rewritten.java. */
#include <aotc/image.h>

#include <pthread.h>
#include <stdlib.h>
#include <zlib.h>

aotc_ref rewritten_echo(aotc_ref text);
int32_t rewritten_count(int32_t number);

static void *count_elsewhere(void *data) {
    int8_t *digits = data;
    digits[2] = (int8_t)rewritten_count(digits[2]);
    return NULL;
}

static void add_up(void *data) {
    int8_t *digits = data;
    pthread_t thread;
    if (pthread_create(&thread, NULL, count_elsewhere, data) == 0) pthread_join(thread, NULL);
    digits[0] = (int8_t)((adler32(1, data, 3) & 0xffff) - 1);
}

aotc_ref rewritten_shout(aotc_ref text, aotc_ref parts, aotc_ref digits) {
    char *first = aotc_image_string_text(aotc_image_get_element(parts, 0));
    aotc_ref copy = aotc_image_new_string(first);
    free(first);
    aotc_image_set_element(parts, aotc_image_array_length(parts) - 1, copy);
    aotc_ref twin = aotc_image_new_bytes(aotc_image_array_data(digits), 3);
    aotc_image_run_blocking(add_up, aotc_image_array_data(twin));
    *(int8_t *)aotc_image_array_data(digits) = *(int8_t *)aotc_image_array_data(twin);
    return rewritten_echo(text);
}

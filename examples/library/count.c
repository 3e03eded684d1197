/* aotc --shared Words.java -o libwords.so && cc count.c -L. -lwords -Wl,-rpath,. -o count */
#include "libwords.h"

#include <stdio.h>

int main(int argc, char **argv) {
    words_handle words = words_new();
    for (int i = 1; i < argc; i++)
        words_add(words, argv[i]);
    char *word = words_commonest(words);
    puts(word ? word : words_error());
    words_free(word);
    words_release(words);
    return 0;
}

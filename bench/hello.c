/* The floor for start-up time: hello world in C. */
#include <stdio.h>

int main(void) {
    return puts("Hello, world") < 0;
}

/* The aotc command. The compiler itself is libaotc, which the plugins link too. */
#include "aotc/plugin.h"

int main(int argc, char **argv) {
    return aotc_main(argc, argv);
}

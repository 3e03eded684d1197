/* The main function of every unit test program. An argument picks one test by name. */
#include "test/unit/unit.h"

#include <CUnit/Basic.h>
#include <stdbool.h>
#include <string.h>

static UnitTest *first, **last = &first;

void unit_register(UnitTest *test) {
    *last = test;
    last = &test->next;
}

int main(int argc, char **argv) {
    if (CU_initialize_registry() != CUE_SUCCESS) return 1;
    CU_pSuite suite = CU_add_suite(argv[0], NULL, NULL);
    for (const UnitTest *test = first; test; test = test->next) {
        if (argc < 2 || strcmp(argv[1], test->name) == 0) CU_add_test(suite, test->name, test->run);
    }
    CU_basic_set_mode(CU_BRM_VERBOSE);
    CU_basic_run_tests();
    bool passed = CU_get_number_of_tests_run() > 0 && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}

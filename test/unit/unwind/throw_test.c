/* Tables of call sites, and throwing through C frames to a landing pad. */
#include "runtime/unwind/call_sites.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

UNIT_TEST(a_call_site_covers_its_start_but_not_its_end) {
    static const uint8_t table[] = {
        0xff, 0xff, 0x01, 10,            /* no pad base, no types, ULEB128 */
        4,    6,    0,    0,             /* [4, 10) has no pad */
        0x80, 0x01, 5,    0xac, 0x02, 0, /* [128, 133) lands at 300 */
    };
    uintptr_t pad = 1;
    CU_ASSERT(call_sites_find(table, 4, &pad) && pad == 0);
    CU_ASSERT(call_sites_find(table, 132, &pad) && pad == 300);
    CU_ASSERT_FALSE(call_sites_find(table, 3, &pad));
    CU_ASSERT_FALSE(call_sites_find(table, 10, &pad));
    CU_ASSERT_FALSE(call_sites_find(table, 133, &pad));
}

UNIT_TEST(offsets_may_have_a_fixed_width) {
    static const uint8_t table[] = {0xff, 0x9b, 20, 0x03, 13, 0, 1, 0, 0,
                                    8,    0,    0,  0,    2,  2, 0, 0, 0};
    uintptr_t pad = 0;
    CU_ASSERT(call_sites_find(table, 0x107, &pad) && pad == 0x202);
    CU_ASSERT_FALSE(call_sites_find(table, 0x108, &pad));
}

static void throw_first(void) {
    aotc_throw(mock_new_node(1));
}

static void catch_and_throw_second(void) {
    REQUIRE(node_of(mock_catch(throw_first))->id == 1);
    aotc_throw(mock_new_node(2));
}

MOCK_TEST(the_nearest_pad_takes_the_exception, "") {
    REQUIRE(ref_is_null(mock_catch(mock_wipe_stack)));
    REQUIRE(node_of(mock_catch(catch_and_throw_second))->id == 2);
}

/* The names of targets, and the call instructions that the frame table looks for. */
#include "targets/target.h"

#include "test/unit/unit.h"

UNIT_TEST(a_target_answers_to_its_names_and_triples) {
    CU_ASSERT_PTR_EQUAL(target_find("x86_64"), &target_x86_64);
    CU_ASSERT_PTR_EQUAL(target_find("amd64"), &target_x86_64);
    CU_ASSERT_PTR_EQUAL(target_find("x86_64-pc-linux-gnu"), &target_x86_64);
    CU_ASSERT_PTR_EQUAL(target_find("arm64"), &target_aarch64);
    CU_ASSERT_PTR_EQUAL(target_find("riscv64-linux-gnu"), &target_riscv64);
    CU_ASSERT_PTR_NULL(target_find("x86_64-linux-musl"));
    CU_ASSERT_PTR_NULL(target_find("x86"));
    CU_ASSERT_PTR_NULL(target_find(""));
}

UNIT_TEST(x86_64_knows_each_form_of_call) {
    static const struct {
        uint8_t code[16];
        size_t size;
    } cases[] = {
        {{0xe8, 0xfb, 0xff, 0xff, 0xff}, 5}, /* call . */
        {{0xe8, 0x00, 0x00, 0x00, 0x10}, 0}, /* lands outside the code */
        {{0xff, 0xd4}, 2},                   /* call *%rsp */
        {{0xff, 0x10}, 2},                   /* call *(%rax) */
        {{0xff, 0x14, 0xc8}, 3},             /* call *(%rax,%rcx,8) */
        {{0xff, 0x55, 0xf8}, 3},             /* call *-8(%rbp) */
        {{0xff, 0x54, 0x24, 0x08}, 4},       /* call *8(%rsp) */
        {{0xff, 0x15}, 6},                   /* call *0(%rip) */
        {{0xff, 0x90, 0x00, 0x01}, 6},       /* call *256(%rax) */
        {{0xff, 0x14, 0xcd}, 7},             /* call *0(,%rcx,8) */
        {{0xff, 0x94, 0xc8, 0x00, 0x01}, 7}, /* call *256(%rax,%rcx,8) */
        {{0xff, 0xe0}, 0},                   /* jmp *%rax */
    };
    for (size_t index = 0; index < sizeof cases / sizeof cases[0]; index++) {
        CU_ASSERT_EQUAL(target_x86_64.call_size(cases[index].code, 16, 0), cases[index].size);
    }
}

static size_t size_of_call(const Target *target, uint32_t instruction) {
    return target->call_size((const uint8_t *)&instruction, sizeof instruction, 0);
}

UNIT_TEST(aarch64_tells_calls_from_jumps) {
    CU_ASSERT_EQUAL(size_of_call(&target_aarch64, 0x97ffffff), 4); /* bl .-4 */
    CU_ASSERT_EQUAL(size_of_call(&target_aarch64, 0xd63f0100), 4); /* blr x8 */
    CU_ASSERT_EQUAL(size_of_call(&target_aarch64, 0x17ffffff), 0); /* b .-4 */
    CU_ASSERT_EQUAL(size_of_call(&target_aarch64, 0xd61f0100), 0); /* br x8 */
}

UNIT_TEST(riscv64_tells_calls_from_jumps) {
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0xffdff0ef), 4); /* jal ra, .-4 */
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0x010080e7), 4); /* jalr ra, 16(ra) */
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0x9502), 2);     /* c.jalr a0 */
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0xffdff06f), 0); /* j .-4 */
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0x8502), 0);     /* c.jr a0 */
    CU_ASSERT_EQUAL(size_of_call(&target_riscv64, 0x9002), 0);     /* c.ebreak */
}

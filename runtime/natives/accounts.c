/* Looks up users and groups. */
#include "runtime/natives/name_services.h"
#include "runtime/natives/posix.h"

#include <string.h>
#include <unistd.h>

/* This runs outside Java, and leaves the account's name in `room`. */
static int64_t find(bool is_group, const char *name, uint32_t id, char *room, size_t size) {
    Account account;
    int error = name_services_find_account(is_group, name, id, room, size, &account);
    if (error) return -error;
    memmove(room, account.name, strlen(account.name) + 1);
    return account.id;
}

int64_t aotc_posix_find_account(int32_t is_group, Ref name, int32_t id, Ref room) {
    const char *text = ref_is_null(name) ? NULL : array_data(name);
    size_t size = (size_t)array_length(room);
    return BLOCKING_CALL(find(is_group, text, (uint32_t)id, array_data(room), size), name, room);
}

/* Fills an int[] as aotc.jdk.Identity expects if it is long enough, and returns the length needed.
 */
int32_t aotc_posix_identity(Ref array) {
    gid_t fixed[] = {getuid(), geteuid(), getgid(), getegid()}, *ids = array_data(array);
    int32_t count = sizeof fixed / sizeof *fixed, groups = getgroups(0, NULL);
    if (array_length(array) < count + groups) return count + groups;
    memcpy(ids, fixed, sizeof fixed);
    groups = getgroups(groups, ids + count);
    return groups < 0 ? count : count + groups;
}

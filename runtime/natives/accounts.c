/* Looks up users and groups. */
#include "runtime/natives/posix.h"

#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

/* These run outside Java, and keep the entry's text in `room`. Each gives minus ERANGE when that is
 * too small, and minus ENOENT when there is no such account. */

static int64_t failure(int error) {
    return error ? -error : -ENOENT;
}

static int64_t find_user(const char *name, uid_t id, char *room, size_t size) {
    struct passwd entry;
    struct passwd *found = NULL;
    int error = name ? getpwnam_r(name, &entry, room, size, &found)
                     : getpwuid_r(id, &entry, room, size, &found);
    if (!found) return failure(error);
    memmove(room, entry.pw_name, strlen(entry.pw_name) + 1);
    return entry.pw_uid;
}

static int64_t find_group(const char *name, gid_t id, char *room, size_t size) {
    struct group entry;
    struct group *found = NULL;
    int error = name ? getgrnam_r(name, &entry, room, size, &found)
                     : getgrgid_r(id, &entry, room, size, &found);
    if (!found) return failure(error);
    memmove(room, entry.gr_name, strlen(entry.gr_name) + 1);
    return entry.gr_gid;
}

int64_t aotc_posix_find_account(int32_t is_group, Ref name, int32_t id, Ref room) {
    const char *text = ref_is_null(name) ? NULL : array_data(name);
    size_t size = (size_t)array_length(room);
    return BLOCKING_CALL(is_group ? find_group(text, (gid_t)id, array_data(room), size)
                                  : find_user(text, (uid_t)id, array_data(room), size),
                         name, room);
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

/* Asks the C library. What a static image does not find in the files, it asks of getent, which can
 * load the modules. */
#include "runtime/natives/name_services.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <nss.h>
#include <pthread.h>
#include <pwd.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_static(void) {
    return getauxval(AT_BASE) == 0;
}

static void confine(void) {
    __nss_configure_lookup("passwd", "files");
    __nss_configure_lookup("group", "files");
    __nss_configure_lookup("hosts", "files dns");
}

void name_services_prepare(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (is_static()) pthread_once(&once, confine);
}

/* ---- getent ---- */

/* Its line of output, or NULL. The caller waits for the child. */
static FILE *start_getent(const char *database, const char *key, pid_t *child) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return NULL;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    const char *words[] = {"/usr/bin/getent", "--", database, key, NULL};
    int error = posix_spawn(child, words[0], &files, NULL, (char **)words, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    FILE *output = error ? NULL : fdopen(ends[0], "r");
    if (!output) close(ends[0]);
    return output;
}

/* With `entries`, these read the next one there. */
static int find_user(FILE *entries, const char *name, uid_t id, char *room, size_t size,
                     Account *account) {
    struct passwd entry, *found = NULL;
    int error = entries ? fgetpwent_r(entries, &entry, room, size, &found)
                : name  ? getpwnam_r(name, &entry, room, size, &found)
                        : getpwuid_r(id, &entry, room, size, &found);
    if (found) *account = (Account){entry.pw_uid, entry.pw_name, entry.pw_dir};
    return found || error ? error : ENOENT;
}

static int find_group(FILE *entries, const char *name, gid_t id, char *room, size_t size,
                      Account *account) {
    struct group entry, *found = NULL;
    int error = entries ? fgetgrent_r(entries, &entry, room, size, &found)
                : name  ? getgrnam_r(name, &entry, room, size, &found)
                        : getgrgid_r(id, &entry, room, size, &found);
    if (found) *account = (Account){entry.gr_gid, entry.gr_name, NULL};
    return found || error ? error : ENOENT;
}

int name_services_find_account(bool is_group, const char *name, uint32_t id, char *room,
                               size_t size, Account *account) {
    name_services_prepare();
    int error = (is_group ? find_group : find_user)(NULL, name, id, room, size, account);
    /* getent would take a name of digits for an id. */
    if (error != ENOENT || !is_static() || (name && !name[strspn(name, "0123456789")]))
        return error;

    char number[16];
    snprintf(number, sizeof number, "%u", id);
    pid_t child;
    FILE *output = start_getent(is_group ? "group" : "passwd", name ? name : number, &child);
    if (!output) return ENOENT;
    error = (is_group ? find_group : find_user)(output, NULL, 0, room, size, account);
    fclose(output);
    TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
    /* A pipe cannot be rewound, which is what a failure for want of room tries. */
    return error == ESPIPE ? ERANGE : error;
}

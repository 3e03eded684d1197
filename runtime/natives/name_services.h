/* The databases of users, groups and hosts, in a static image too.
 *
 * The C library loads a module for each service that nsswitch.conf names. In a static program such
 * a module brings a second C library with it, and crashes. */
#ifndef AOTC_RUNTIME_NATIVES_NAME_SERVICES_H
#define AOTC_RUNTIME_NATIVES_NAME_SERVICES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Comes before any lookup. It confines a static image to the services that are built in. */
void name_services_prepare(void);

typedef struct {
    uint32_t id;
    const char *name, *home; /* in the caller's room; a group's home is NULL */
} Account;

/* By name or, if that is NULL, by id. Returns 0, ENOENT, ERANGE when the room is too small, or
 * another errno. */
int name_services_find_account(bool is_group, const char *name, uint32_t id, char *room,
                               size_t size, Account *account);

#endif

/* Reads the JDK's cacerts, a key store in the JKS format, for the roots that the JDK marks as its
 * own. Those that an administrator has added stay on the build machine. */
#include "security/roots.h"

#include <string.h>

typedef struct {
    aotc_bytes rest;
    bool is_damaged;
} Cursor;

static aotc_bytes take(Cursor *cursor, size_t size) {
    cursor->is_damaged |= size > cursor->rest.size;
    aotc_bytes taken = {cursor->rest.data, cursor->is_damaged ? 0 : size};
    cursor->rest = (aotc_bytes){taken.data + taken.size, cursor->rest.size - taken.size};
    return taken;
}

static uint32_t take_number(Cursor *cursor, size_t size) {
    aotc_bytes bytes = take(cursor, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.size; i++)
        number = number << 8 | bytes.data[i];
    return number;
}

static aotc_bytes take_counted(Cursor *cursor, size_t size_of_count) {
    return take(cursor, take_number(cursor, size_of_count));
}

static aotc_bytes take_certificate(Cursor *cursor) {
    take_counted(cursor, 2); /* its type */
    return take_counted(cursor, 4);
}

/* The certificate of an entry for a root of the JDK's, and nothing for any other. */
static aotc_bytes take_entry(Cursor *cursor) {
    enum { PRIVATE_KEY = 1, DATE_SIZE = 8 };
    static const char mark[] = " [jdk";
    uint32_t kind = take_number(cursor, 4);
    aotc_bytes alias = take_counted(cursor, 2);
    take(cursor, DATE_SIZE);
    if (kind != PRIVATE_KEY) {
        aotc_bytes certificate = take_certificate(cursor);
        return memmem(alias.data, alias.size, mark, strlen(mark)) ? certificate : (aotc_bytes){0};
    }
    take_counted(cursor, 4);
    for (uint32_t chain = take_number(cursor, 4); chain > 0 && !cursor->is_damaged; chain--)
        take_certificate(cursor);
    return (aotc_bytes){0};
}

aotc_bytes roots_of_jdk(aotc_build *build, aotc_bytes key_store) {
    static const uint32_t magic = 0xfeedfeed, version = 2;
    Cursor cursor = {key_store, false};
    bool is_jks = take_number(&cursor, 4) == magic && take_number(&cursor, 4) == version;
    uint8_t *roots = aotc_allocate(build, key_store.size + 1);
    size_t size = 0;
    for (uint32_t count = is_jks ? take_number(&cursor, 4) : 0; count > 0 && !cursor.is_damaged;
         count--) {
        aotc_bytes root = take_entry(&cursor);
        if (root.size) memcpy(roots + size, root.data, root.size);
        size += root.size;
    }
    if (!is_jks || cursor.is_damaged)
        aotc_report(
            build, AOTC_WARNING, NULL, 0,
            "%s/lib/security/cacerts is no whole JKS key store, so rules with jdkCA may not "
            "apply in the image; convert it with keytool",
            aotc_setting(build, "jdk-home"));
    return (aotc_bytes){roots, size};
}

/* The C library's view of the locale and time zone that the environment selects. */
#include <langinfo.h>
#include <locale.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static locale_t whole_locale;

/* As under setlocale, one category that cannot be loaded leaves all of them "C". */
static locale_t load_locale(int categories) {
    locale_t locale = newlocale(categories, "", (locale_t)0);
    return locale ? locale : newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

static void load_whole_locale(void) {
    whole_locale = load_locale(LC_ALL_MASK);
}

static locale_t process_locale(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_whole_locale);
    return whole_locale;
}

static bool categories_may_differ(void) {
    const char *all = getenv("LC_ALL");
    if (all && *all) return false;
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "LC_", strlen("LC_")) == 0) return true;
    return false;
}

/* Every image that prints asks for this, and each category costs a file, so it loads just one where
 * that gives the same answer. */
const char *aotc_locale_codeset(void) {
    locale_t locale = categories_may_differ() ? process_locale() : load_locale(LC_CTYPE_MASK);
    /* In a static glibc, nl_langinfo_l answers for the thread's locale, whichever it is given. */
    locale_t previous = uselocale(locale);
    const char *codeset = nl_langinfo(CODESET);
    uselocale(previous);
    return codeset;
}

const char *aotc_locale_name(int32_t for_formats) {
    return nl_langinfo_l(NL_LOCALE_NAME(for_formats ? LC_CTYPE : LC_MESSAGES), process_locale());
}

const char *aotc_posix_error_text(int32_t number) {
    return strerror_l(number, process_locale());
}

/* How far the local time is now ahead of UTC. */
int32_t aotc_locale_offset_seconds(void) {
    struct tm local;
    return localtime_r(&(time_t){time(NULL)}, &local) ? (int32_t)local.tm_gmtoff : 0;
}

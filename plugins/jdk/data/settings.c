/* Decides which of the settings in the JDK's properties files reach an image.
 *
 * An administrator edits those files. Security limits must hold in the image too, while comments,
 * proxies and paths belong to the build machine. So a file is made anew from its limits, and from
 * the values that the JDK ships for the rest. */
#include "data/files.h"

#include <string.h>

/* A line of a properties file, with its continuations joined to it. Escapes are left as they are.
 */
typedef struct {
    const char *key, *value;
} Setting;

typedef struct {
    const char *name;
    bool (*is_limit)(Setting setting);
    const char *stock; /* lines of key=value, with a line feed before and after each */
} Policy;

static bool is_never_limit(Setting setting) {
    (void)setting;
    return false;
}

static bool is_always_limit(Setting setting) {
    (void)setting;
    return true;
}

static bool is_network_limit(Setting setting) {
    return jdk_starts_with(setting.key, "jdk.http");
}

static bool is_xml_limit(Setting setting) {
    return jdk_starts_with(setting.key, "jdk.xml.") ||
           jdk_starts_with(setting.key, "javax.xml.accessExternal") ||
           strcmp(setting.key, "javax.xml.useCatalog") == 0 ||
           strcmp(setting.key, "javax.xml.catalog.resolve") == 0;
}

/* A key that aotc does not know may be a new limit. Only those that name a place are left out. */
static bool is_security_limit(Setting setting) {
    bool names_place = jdk_starts_with(setting.key, "login.config.url.") ||
                       jdk_starts_with(setting.key, "policy.url.") ||
                       jdk_starts_with(setting.key, "ocsp.responder");
    return !names_place || jdk_starts_with(setting.value, "file:${");
}

#define LOGGING "java.util.logging."

static const Policy policies[] = {
    {"/conf/security/java.security", is_security_limit, "\n"},
    {"/lib/security/blocked.certs", is_always_limit, "\n"},
    {"/conf/jaxp.properties", is_xml_limit, "\n"},
    {"/conf/stax.properties", is_never_limit, "\n"},
    {"/conf/net.properties", is_network_limit,
     "\njava.net.useSystemProxies=false"
     "\nhttp.nonProxyHosts=localhost|127.*|[::1]"
     "\nftp.nonProxyHosts=localhost|127.*|[::1]"
     "\njdk.net.unixdomain.tmpdir=/tmp\n"},
    // clang-format off
    {"/conf/logging.properties", is_never_limit,
     "\nhandlers=" LOGGING "ConsoleHandler"
     "\n.level=INFO"
     "\n" LOGGING "ConsoleHandler.level=INFO"
     "\n" LOGGING "ConsoleHandler.formatter=" LOGGING "SimpleFormatter"
     "\n" LOGGING "FileHandler.pattern=%h/java%u.log"
     "\n" LOGGING "FileHandler.limit=50000"
     "\n" LOGGING "FileHandler.count=1"
     "\n" LOGGING "FileHandler.maxLocks=100"
     "\n" LOGGING "FileHandler.formatter=" LOGGING "XMLFormatter\n"},
    // clang-format on
};

/* ---- The syntax of java.util.Properties.load ---- */

#define BLANKS " \t\f"
#define LINE_ENDS "\r\n"

static char *read_logical_line(aotc_build *build, const char **next) {
    char *line = "";
    for (bool continues = true; continues;) {
        const char *start = *next + strspn(*next, BLANKS);
        size_t length = strcspn(start, LINE_ENDS), backslashes = 0;
        while (backslashes < length && start[length - backslashes - 1] == '\\')
            backslashes++;
        continues = backslashes % 2 == 1;
        line = aotc_format(build, "%s%.*s", line, (int)(length - continues), start);
        *next = start + length;
        *next += **next == '\r';
        *next += **next == '\n';
    }
    return line;
}

static bool read_setting(aotc_build *build, const char **next, Setting *setting) {
    for (*next += strspn(*next, BLANKS LINE_ENDS); **next == '#' || **next == '!';) {
        *next += strcspn(*next, LINE_ENDS);
        *next += strspn(*next, BLANKS LINE_ENDS);
    }
    if (!**next) return false;
    const char *line = read_logical_line(build, next), *end = line;
    while (*end && !strchr("=:" BLANKS, *end))
        end += *end == '\\' && end[1] ? 2 : 1;
    const char *value = end + strspn(end, BLANKS);
    value += *value == '=' || *value == ':';
    *setting = (Setting){aotc_format(build, "%.*s", (int)(end - line), line),
                         value + strspn(value, BLANKS)};
    return true;
}

/* ---- Filtering ---- */

static aotc_bytes filter(aotc_build *build, const Policy *policy, const char *next) {
    const char *kept = policy->stock, *dropped = "";
    for (Setting setting; read_setting(build, &next, &setting);) {
        const char *line = aotc_format(build, "\n%s=%s\n", setting.key, setting.value);
        if (policy->is_limit(setting))
            kept = aotc_format(build, "%s%s", kept, line + 1);
        else if (!strstr(policy->stock, line))
            dropped = aotc_format(build, "%s%s%s", dropped, *dropped ? ", " : "", setting.key);
    }
    if (*dropped)
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "%s%s: the image will not have this machine's %s; to embed the file as it is, "
                    "add --plugin=jdk,conf=%s",
                    aotc_setting(build, "jdk-home"), policy->name, dropped,
                    strrchr(policy->name, '/') + 1);
    return (aotc_bytes){(const uint8_t *)kept, strlen(kept)};
}

static bool is_requested(aotc_build *build, const char *name) {
    const char *value;
    for (size_t i = 0; (value = aotc_option(build, "conf", i)); i++)
        if (strcmp(value, "all") == 0 || strcmp(value, strrchr(name, '/') + 1) == 0) return true;
    return false;
}

aotc_bytes settings_filter(aotc_build *build, const char *name, aotc_bytes file) {
    for (const Policy *policy = policies; policy < policies + JDK_COUNT(policies); policy++)
        if (strcmp(policy->name, name) == 0 && !is_requested(build, name))
            return filter(build, policy, (const char *)file.data);
    return file;
}

static void check_requests(aotc_build *build) {
    const char *value;
    for (size_t i = 0; (value = aotc_option(build, "conf", i)); i++) {
        bool is_known = strcmp(value, "all") == 0;
        for (size_t row = 0; row < JDK_COUNT(policies); row++)
            is_known |= strcmp(value, strrchr(policies[row].name, '/') + 1) == 0;
        if (!is_known)
            aotc_report(build, AOTC_ERROR, NULL, 0,
                        "conf=%s: expected all, java.security, or jaxp, logging, net or stax with "
                        ".properties after it",
                        value);
    }
}

const JdkFeature jdk_settings_feature = {.configure = check_requests};

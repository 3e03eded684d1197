/* -Xmissing: adds entries to a file in the format of reachability-metadata.json.
 *
 * An entry goes at the head of its list, and the rest of the text stays as it was. Each call opens
 * and locks the file, which keeps out other threads as well as other processes. */
#include "runtime/object.h"
#include "runtime/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

static const char blanks[] = " \t\r\n";

static const char *skip_blanks(const char *text) {
    return text + strspn(text, blanks);
}

/* From an opening quote to the closing one, or to the last character. */
static const char *end_of_string(const char *text) {
    while (text[1]) {
        text++;
        if (*text == '"') break;
        text += text[0] == '\\' && text[1];
    }
    return text;
}

/* The value that the object at `text` has for a key, or NULL. */
static const char *find_value(const char *text, const char *key) {
    size_t length = strlen(key);
    for (int depth = 0; *text; text++) {
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        if (*text != '"') continue;
        const char *name = text + 1;
        text = end_of_string(text);
        const char *colon = skip_blanks(text + 1);
        if (depth == 1 && *colon == ':' && text == name + length && memcmp(name, key, length) == 0)
            return skip_blanks(colon + 1);
    }
    return NULL;
}

/* Rewrites the file, which holds `text`. Returns NULL, or what is wrong with it. */
static const char *insert(FILE *file, const char *text, const char *key, const char *entry) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *object = skip_blanks(text + (strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0));
    if (*object == '\0') text = object = "{\n}\n";
    const char *list = find_value(object, key), *rest = (list ? list : object) + 1;
    if (*object != '{' || (list && *list != '['))
        return "it is not a reachability-metadata.json in UTF-8";
    if (strstr(text, entry)) return NULL;

    const char *line = strstr(text, "\r\n") ? "\r\n" : "\n";
    const char *comma = strchr("]}", *skip_blanks(rest)) ? "" : ",";
    if (fseek(file, 0, SEEK_SET) != 0) return strerror(errno);
    fwrite(text, 1, (size_t)(rest - text), file);
    if (list)
        fprintf(file, "%s    %s%s%s", line, entry, comma, rest);
    else
        fprintf(file, "%s  \"%s\": [%s    %s%s  ]%s%s", line, key, line, entry, line, comma, rest);
    return fflush(file) == 0 ? NULL : strerror(errno);
}

static const char *update(FILE *file, const char *key, const char *entry) {
    while (flock(fileno(file), LOCK_EX) != 0)
        if (errno != EINTR) return strerror(errno);
    char *text = NULL;
    size_t capacity = 0;
    ssize_t size = getdelim(&text, &capacity, '\0', file);
    const char *problem = NULL;
    if (ferror(file))
        problem = strerror(errno);
    else if (size > 0 && text[size - 1] == '\0')
        problem = "it is not in UTF-8";
    else
        problem = insert(file, size > 0 ? text : "", key, entry);
    free(text);
    return problem;
}

/* Adds an entry to the list under `key`. Returns the file's name if it now holds the entry. */
int64_t aotc_missing_add(Ref key, Ref entry) {
    const char *path = runtime_options.missing_file;
    if (!path) return 0;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r+");
    const char *problem = file ? update(file, array_data(key), array_data(entry)) : strerror(errno);
    if (problem) fprintf(stderr, "aotc: -Xmissing:%s: cannot add to the file: %s\n", path, problem);
    if (file) fclose(file);
    return problem ? 0 : (intptr_t)path;
}

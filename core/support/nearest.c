/* The Damerau-Levenshtein distance, three rows at a time, and how much of it is a slip. */
#include "support/nearest.h"

#include <string.h>
#include <strings.h>

enum { COMPARED_LENGTH = 255, LARGEST_SLIP = 3 };

static size_t smaller(size_t first, size_t second) {
    return first < second ? first : second;
}

size_t nearest_distance(const char *first, const char *second) {
    size_t rows[3][COMPARED_LENGTH + 1];
    size_t height = strnlen(first, COMPARED_LENGTH), width = strnlen(second, COMPARED_LENGTH);
    for (size_t j = 0; j <= width; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= height; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= width; j++) {
            row[j] = smaller(above[j - 1] + (first[i - 1] != second[j - 1]),
                             smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[height % 3][width];
}

/* `penalty` makes the candidate lose to those that match in whole. */
static void offer_part(Nearest *nearest, const char *typed, const char *part, const char *candidate,
                       size_t penalty) {
    size_t length = strlen(typed), other = strlen(part);
    size_t tolerance = smaller(LARGEST_SLIP, (length - strspn(typed, "-")) / 3);
    if (length > other + tolerance || other > length + tolerance) return;
    size_t distance = strcasecmp(typed, part) == 0 ? 0 : nearest_distance(typed, part);
    if (distance > tolerance || (nearest->best && distance + penalty >= nearest->distance)) return;
    nearest->best = arena_format(nearest->arena, "%s", candidate);
    nearest->distance = distance + penalty;
}

void nearest_offer(Nearest *nearest, const char *candidate) {
    offer_part(nearest, nearest->typed, candidate, candidate, 0);
}

static const char *last_part(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

void nearest_offer_qualified(Nearest *nearest, const char *candidate) {
    nearest_offer(nearest, candidate);
    for (const char *dot = candidate; (dot = strchr(dot, '.')); dot++)
        offer_part(nearest, nearest->typed, dot + 1, candidate, 1);
    if (strcmp(last_part(nearest->typed), last_part(candidate)) == 0)
        offer_part(nearest, candidate, candidate, candidate, LARGEST_SLIP + 2);
}

const char *nearest_advice(const Nearest *nearest, const char *otherwise) {
    return nearest->best ? arena_format(nearest->arena, "the nearest match is %s", nearest->best)
                         : otherwise;
}

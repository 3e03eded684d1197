/* Answers the verifier's questions from the classes of a build. */
#ifndef AOTC_PARSE_HIERARCHY_H
#define AOTC_PARSE_HIERARCHY_H

#include "classes/loader.h"
#include "parse/slot_types.h"

ClassHierarchy hierarchy_seen_from(Loader *loader, const ClassFile *file);

#endif

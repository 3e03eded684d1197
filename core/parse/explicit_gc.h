/* Finds the calls by which an application asks for a collection, such as System.gc().
 *
 * That is where a program looks at what has died, and it expects what the JVM's interpreter does:
 * a local variable holds its object for as long as it has the value, used again or not. */
#ifndef AOTC_PARSE_EXPLICIT_GC_H
#define AOTC_PARSE_EXPLICIT_GC_H

#include "classes/loader.h"

/* Whether the method has AOTC_METHOD_COLLECTS, or is the application's and calls such a method,
 * however indirectly. It loads nothing, and so sees only calls into classes that are loaded. */
bool method_reaches_explicit_gc(Loader *loader, JavaMethod *method);

#endif

/* Objects of aotc.jdk.Maker, which call constructors that the JDK would find by reflection. */
#ifndef AOTC_JDK_CORE_MAKERS_H
#define AOTC_JDK_CORE_MAKERS_H

#include "jdk.h"

/* A new aotc.jdk.Maker, or NULL after an error. */
aotc_object *makers_new(aotc_build *build, aotc_method *constructor);
/* Lets Maker.find give the maker of a constructor, if that is not NULL. */
void makers_list(aotc_build *build, aotc_method *constructor);

#endif

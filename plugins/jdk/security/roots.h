/* Reads the JDK's cacerts. */
#ifndef AOTC_JDK_SECURITY_ROOTS_H
#define AOTC_JDK_SECURITY_ROOTS_H

#include "jdk.h"

/* The JDK's own root certificates in its cacerts, one after another; or none. */
aotc_bytes roots_of_jdk(aotc_build *build, aotc_bytes key_store);

#endif

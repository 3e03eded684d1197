/* The static Java methods that compiled code relies on. A plugin provides each, by name. */
#ifndef AOTC_ANALYSIS_SERVICES_H
#define AOTC_ANALYSIS_SERVICES_H

// clang-format off
#define SERVICES(X)                                                                                \
    X(THROW_NULL_POINTER,   "throwNullPointer",     "(J)V") /* a C string, or 0 */                 \
    X(THROW_BAD_INDEX,      "throwBadIndex",        "(II)V") /* index, length */                   \
    X(THROW_ZERO_DIVISOR,   "throwZeroDivisor",     "()V")                                         \
    X(THROW_NEGATIVE_SIZE,  "throwNegativeSize",    "(I)V")                                        \
    X(THROW_BAD_CAST,       "throwBadCast",         "(Ljava/lang/Object;Ljava/lang/Class;)V")      \
    X(THROW_BAD_STORE,      "throwBadStore",        "(Ljava/lang/Object;)V") /* the value */       \
    /* At the start of an application's handler for OutOfMemoryError. */                           \
    X(RECOVER_MEMORY,       "recoverMemory",        "()V")                                         \
    /* JVMS 5.5, steps 1 to 6: true when this thread must now initialise the class. */             \
    X(BEGIN_INITIALIZATION, "beginInitialization",  "(Ljava/lang/Class;)Z")                        \
    /* Step 10. */                                                                                 \
    X(END_INITIALIZATION,   "endInitialization",    "(Ljava/lang/Class;)V")                        \
    /* Steps 7, 11 and 12: returns what to throw. A supertype's failure is always an Error. */     \
    X(FAIL_INITIALIZATION,  "failInitialization",                                                  \
      "(Ljava/lang/Class;Ljava/lang/Throwable;)Ljava/lang/Throwable;")
// clang-format on

typedef enum {
#define SERVICE_CONSTANT(constant, name, descriptor) SERVICE_##constant,
    SERVICES(SERVICE_CONSTANT)
#undef SERVICE_CONSTANT
        SERVICE_COUNT
} Service;

typedef struct {
    const char *name, *descriptor;
} ServiceInfo;

extern const ServiceInfo service_table[SERVICE_COUNT];

#endif

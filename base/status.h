/* status.h: how all code below the app reports failure, as a code and a message for people. */
#ifndef SCREE_STATUS_H
#define SCREE_STATUS_H

#include <scree/status.h>

static inline scree_status status_ok(void) {
    return (scree_status){.code = SCREE_OK};
}

__attribute__((format(printf, 2, 3))) scree_status status_format(scree_code code,
                                                                 const char *format, ...);

/* A failure with a printf-style message. */
#define status_fail(code, ...) status_with_code(code, status_format(code, __VA_ARGS__))

/* Sets the code again in plain sight, so that the compiler and the static analyzer know that the
 * status is a failure. */
static inline scree_status status_with_code(scree_code code, scree_status status) {
    status.code = code;
    return status;
}

static inline scree_status status_no_memory(void) {
    return (scree_status){SCREE_NO_MEMORY, "out of memory"};
}

/* Puts "subject: " before a failure's message. A success is returned unchanged. */
static inline scree_status status_about(const char *subject, scree_status status) {
    return status.code ? status_fail(status.code, "%s: %s", subject, status.message) : status;
}

/* Returns from the calling function if `call` fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const scree_status tried = (call);                                                         \
        if (tried.code) {                                                                          \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#endif

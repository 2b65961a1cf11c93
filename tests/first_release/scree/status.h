/* scree/status.h: how a call reports failure. The other headers include it.
 *
 * No call prints, exits or aborts. One that refuses its arguments changes nothing. */
#ifndef SCREE_PUBLIC_STATUS_H
#define SCREE_PUBLIC_STATUS_H

#if defined(__GNUC__)
#define SCREE_API __attribute__((visibility("default")))
#else
#define SCREE_API
#endif

typedef enum scree_code {
    SCREE_OK,
    SCREE_BAD_ARGUMENT, /* The caller passed something out of range. */
    SCREE_BAD_DATA,     /* A file or a script is damaged, or of the wrong kind. */
    SCREE_TOO_LARGE,    /* A documented limit is exceeded. */
    SCREE_NO_MEMORY,
    SCREE_IO_ERROR,
    SCREE_GL_ERROR /* No display, no context, or a shader that the driver refuses. */
} scree_code;

typedef struct scree_status {
    scree_code code;
    char message[508]; /* One line without a full stop; empty on success. */
} scree_status;

#endif

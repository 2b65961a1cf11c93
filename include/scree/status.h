/* scree/status.h: how a call reports failure. The other headers include it.
 *
 * No call prints, exits or aborts. A call that refuses its arguments changes nothing. */
#ifndef SCREE_PUBLIC_STATUS_H
#define SCREE_PUBLIC_STATUS_H

/* The CMake package and the pkg-config file define SCREE_STATIC when the library is static. */
#if defined(_WIN32) && !defined(SCREE_STATIC)
#define SCREE_EXPORT __declspec(dllexport)
#define SCREE_IMPORT __declspec(dllimport)
#elif defined(__GNUC__) && !defined(SCREE_STATIC)
#define SCREE_EXPORT __attribute__((visibility("default")))
#define SCREE_IMPORT SCREE_EXPORT
#else
#define SCREE_EXPORT
#define SCREE_IMPORT
#endif

#ifdef SCREE_BUILDING_CORE
#define SCREE_API SCREE_EXPORT
#else
#define SCREE_API SCREE_IMPORT
#endif

typedef enum scree_code {
    SCREE_OK,
    SCREE_BAD_ARGUMENT, /* The caller passed something out of range. */
    SCREE_BAD_DATA,     /* A file or a script is damaged, or of the wrong kind. */
    SCREE_TOO_LARGE,    /* A documented limit is exceeded. */
    SCREE_NO_MEMORY,
    SCREE_IO_ERROR,
    SCREE_GL_ERROR /* There is no display or no context, or the driver refused a shader. */
} scree_code;

typedef struct scree_status {
    scree_code code;
    char message[508]; /* This is one line with no full stop, and is empty on success. */
} scree_status;

#endif

/* process.h: what the system knows about this run of the program. */
#ifndef SCREE_OS_PROCESS_H
#define SCREE_OS_PROCESS_H

#include <stdbool.h>
#include <stdio.h>

/* The system's name, as SDL's gamepad mappings spell it, and the file that swallows all output. */
extern const char PROCESS_SYSTEM_NAME[], PROCESS_NULL_DEVICE[];

/* These come first and last in main, and ready the standard streams for UTF-8. The second takes
 * what the first returned. If nobody can see standard error, it shows `failure`, unless that is
 * NULL. */
unsigned process_begin(void);
void process_end(unsigned begun, const char *failure);

long process_id(void);

/* Whether a person is watching one of the standard streams. */
bool process_has_terminal(FILE *stream);

/* Keeps other threads from a stream. */
void process_lock_stream(FILE *stream);
void process_unlock_stream(FILE *stream);

#endif

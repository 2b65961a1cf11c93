/* folder.h: creates and lists folders, and knows where the user's own are. */
#ifndef SCREE_FOLDER_H
#define SCREE_FOLDER_H

#include "base/array.h"
#include "base/status.h"

typedef ARRAY(char *) folder_listing;

bool folder_exists(const char *path);

/* Succeeds if the folder is there already. Its parent must exist. */
scree_status folder_create(const char *path);

/* Creates a folder, and any that are missing above it, for this user's eyes alone. */
scree_status folder_create_private(const char *path);

/* Gives the names in a folder, sorted. A folder that cannot be read is empty. */
folder_listing folder_list(const char *path);
void folder_listing_release(folder_listing *listing);

/* Names the folder in which programs keep their state for this user. Returns false if the user has
 * no home, or if the name does not fit. */
bool folder_of_user_state(char *path, size_t size);

#endif

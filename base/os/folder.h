/* folder.h: creates and lists folders, and knows where the user's own are. */
#ifndef SCREE_FOLDER_H
#define SCREE_FOLDER_H

#include "base/array.h"
#include "base/os/file.h"

typedef ARRAY(char *) folder_listing;

bool folder_exists(const char *path);

/* Succeeds if the folder is there already. Its parent must exist. */
scree_status folder_create(const char *path);

/* Creates a folder, and any that are missing above it, for this user's eyes alone. */
scree_status folder_create_private(const char *path);

/* Gives the names in a folder, sorted. A folder that cannot be read is empty. */
folder_listing folder_list(const char *path);
void folder_listing_release(folder_listing *listing);

typedef struct folder_entry {
    char *name;
    bool is_folder;
    time_t modified;
} folder_entry;

typedef ARRAY(folder_entry) folder_contents;

/* Gives the folders in a folder, and then the ordinary files that have one of the extensions, which
 * a NULL ends. Each group is sorted without regard to case, and hidden names are left out. Release
 * the contents even after a failure. */
scree_status folder_read(const char *path, const char *const *extensions, folder_contents *out);
void folder_contents_release(folder_contents *contents);

scree_status folder_check_writable(const char *path);

/* These name the folders in which programs keep their state and their settings for this user. They
 * return false if the user has no home, or if the name does not fit. */
bool folder_of_user_state(char *path, size_t size);
bool folder_of_user_config(char *path, size_t size);

#endif

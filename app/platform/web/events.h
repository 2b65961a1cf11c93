/* events.h: translates the page's events into input events. page/events.js describes them. */
#ifndef SCREE_EVENTS_H
#define SCREE_EVENTS_H

#include "app/platform/input_event.h"

/* `json` is an array of them. Those that tell of a key's label bring `layout` up to date. One
 * that names a device, a button or a character that there cannot be is left out. */
void events_send(const char *json, key_layout *layout, input_handler *handler, void *context);

#endif

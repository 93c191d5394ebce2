#ifndef CLI_PAGER_H
#define CLI_PAGER_H

#include "frame.h"

/* Lets the user step through a story. False, with nothing shown, if there is no terminal that it
 * fits on. */
bool page_through(gw_story *story, look *look);

#endif

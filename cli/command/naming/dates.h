/* Numbers in a name that may be dates. Many people keep a folder a day. */
#ifndef CLI_COMMAND_NAMING_DATES_H
#define CLI_COMMAND_NAMING_DATES_H

#include "core/slice.h"

/* Each is false for a text that is not all digits. */
bool may_be_year(gw_slice digits);           /* 2023 */
bool may_be_year_and_month(gw_slice digits); /* 2310 */
bool may_be_month_and_day(gw_slice digits);  /* 1012 */
bool may_be_whole_date(gw_slice digits);     /* 231012 */

#endif

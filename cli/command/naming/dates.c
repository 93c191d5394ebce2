#include "command/naming/dates.h"

typedef struct range {
    uint64_t low, high;
} range;

static const range century = {20, 20}, year = {10, 39}, month = {1, 12}, day = {1, 31};

/* Whether the digits are just so many pairs, each within its range. */
static bool has_pairs(gw_slice digits, const range *ranges, size_t count) {
    if (gw_length(digits) != 2 * count) return false;
    for (size_t i = 0; i < count; i++) {
        uint64_t pair;
        if (!gw_parse_number(gw_sized(digits.at + 2 * i, 2), &pair)) return false;
        if (pair < ranges[i].low || pair > ranges[i].high) return false;
    }
    return true;
}

bool may_be_year(gw_slice digits) {
    return has_pairs(digits, (range[]){century, year}, 2);
}

bool may_be_year_and_month(gw_slice digits) {
    return has_pairs(digits, (range[]){year, month}, 2);
}

bool may_be_month_and_day(gw_slice digits) {
    return has_pairs(digits, (range[]){month, day}, 2);
}

bool may_be_whole_date(gw_slice digits) {
    return has_pairs(digits, (range[]){year, month, day}, 3);
}

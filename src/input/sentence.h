/* Sentences about a description. Each is a message, in which a %s stands for a part. The Korean
 * ones put no particle after a part whose sound is not known, since its form would depend on that.
 */
#ifndef GW_INPUT_SENTENCE_H
#define GW_INPUT_SENTENCE_H

#include "core/out.h"
#include "input/description.h"

typedef struct gw_speaker {
    gw_out *out;
    const gw_description *description;
    const gw_words *catalogue;
} gw_speaker;

/* One pointer is set. A sentence puts the dollar signs around a name and a formula. */
typedef struct gw_sentence_part {
    const char *text, *name;
    const gw_formula *formula;
    const gw_domain *domain;
    const gw_field *row_of;      /* how many values of what kind each of its rows has */
    const gw_constraint *key_of; /* the names of the columns that it is about */
    const gw_tuple *tuple;
    const gw_constraint *cell_of; /* the cell that it is about, as in g[x][y] */
    const gw_formula *value;
    gw_value_type type; /* of the value */
} gw_sentence_part;

void gw_say(const gw_speaker *speaker, const char *format, const gw_sentence_part *parts);

#define GW_PARTS(...) ((const gw_sentence_part[]){__VA_ARGS__})

#endif

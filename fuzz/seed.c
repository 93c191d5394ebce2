/* Writes the starting corpus, from the tests' own forms, into the current folder. */
#include "forms.h"
#include "fuzz.h"

#include <stdio.h>

static void save(const char *puzzle, const char *content) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "seed-%d", count++);
    int index = 0;
    while (gw_puzzle_at((size_t)index) != gw_puzzle_find(puzzle)) index++;
    FILE *file = fopen(name, "wb");
    REQUIRE(file && fprintf(file, "%c%s", index, content) > 0 && fclose(file) == 0);
}

int main(void) {
    for (size_t i = 0; i < form_count; i++) {
        save(forms[i].puzzle, forms[i].input);
        save(forms[i].puzzle, forms[i].output);
    }
    save("fence", "1\n..SD..\n..SDW.\nDSD...\n.DW...\n...W..\n......\n");
    save("shisen", "gridwit game 1\nturns 2\noutside yes\ngravity yes\neffort 9\nboard\n2 3\n0 가 "
                   "#\n0 가 .\nmoves\n0 1 1 1\nend\n");
    save("shisen", "gridwit game 1\nboard\n2 2\n\"a b\"\t\"[\"\n\"a b\"\t\"[\"\nmoves\nend\n");
    return 0;
}

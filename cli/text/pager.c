/* Steps through frames on a terminal, by the keyboard. */
#include "text/pager.h"

#include "text/files.h"
#include "text/words.h"

#define CLEAR_SCREEN "\033[H\033[J"

enum { PLAY_MILLISECONDS = 700, SPARE_LINES = 2, CONTROL_C = 3, CONTROL_D = 4 };

typedef struct pager {
    pages pages;
    size_t index;
    buffer page;
    bool is_playing;
} pager;

static void go_to(pager *p, size_t index) {
    p->index = index;
    buffer_clear(&p->page);
    p->pages.put_page(p->pages.context, index, &p->page);
}

static bool is_on_last_page(const pager *p) {
    return p->index + 1 == p->pages.count;
}

/* False once the user has had enough. */
static bool obey_key(pager *p, int key) {
    switch (key) {
    case 'q':
    case CONTROL_C:
    case CONTROL_D:
    case PRESSED_ESCAPE: return false;
    case ' ':
    case 'l':
    case 'j':
    case '\r':
    case '\n':
        if (is_on_last_page(p)) return false;
        go_to(p, p->index + 1);
        break;
    case 'n':
    case PRESSED_FORWARD:
    case PRESSED_NOTHING:
        if (!is_on_last_page(p)) go_to(p, p->index + 1);
        break;
    case 'p':
    case 'b':
    case 'h':
    case 'k':
    case PRESSED_BACK:
        if (p->index > 0) go_to(p, p->index - 1);
        break;
    case 'g':
    case PRESSED_HOME: go_to(p, 0); break;
    case 'G':
    case PRESSED_END: go_to(p, p->pages.count - 1); break;
    case 'a': p->is_playing = !p->is_playing; break;
    default: break;
    }
    if (is_on_last_page(p)) p->is_playing = false;
    return true;
}

static bool draw(const pager *p) {
    buffer screen = {0};
    buffer_printf(&screen, CLEAR_SCREEN "%s\n%zu/%zu  ", p->page.bytes, p->index + 1,
                  p->pages.count);
    if (p->is_playing)
        put_words(&screen, "space next, p back, a pause, g first, G last, q quit");
    else
        put_words(&screen, "space next, p back, a play, g first, G last, q quit");
    bool is_drawn = print_buffer(&screen);
    buffer_free(&screen);
    return is_drawn;
}

static bool fits(pages pages) {
    int width;
    int height;
    if (!get_terminal_size(&width, &height)) return true;
    return pages.height + SPARE_LINES <= height && pages.width <= width;
}

bool page_through(pages pages) {
    if (!is_terminal(stdout) || pages.count == 0 || !fits(pages)) return false;
    if (!enter_full_screen()) return false;
    pager p = {.pages = pages};
    go_to(&p, 0);
    while (draw(&p)) {
        int key = read_key(p.is_playing ? PLAY_MILLISECONDS : WAIT_FOR_EVER);
        if (!obey_key(&p, key)) break;
    }
    leave_full_screen();
    print_buffer(&p.page);
    buffer_free(&p.page);
    return true;
}

/* Steps through frames on a terminal, by the keyboard. */
#include "text/pager.h"

#include "system/messages.h"
#include "text/files.h"

#define CLEAR_SCREEN "\033[H\033[J"

enum { PLAY_MILLISECONDS = 700, SPARE_LINES = 2, CONTROL_C = 3, CONTROL_D = 4 };

typedef struct pager {
    pages pages;
    size_t index;
    buffer page;
    bool is_playing;
} pager;

static void go_to(pager *pager, size_t index) {
    pager->index = index;
    buffer_clear(&pager->page);
    pager->pages.put_page(pager->pages.context, index, &pager->page);
}

static bool is_on_last_page(const pager *pager) {
    return pager->index + 1 == pager->pages.count;
}

/* False once the user has had enough. */
static bool obey_key(pager *pager, int key) {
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
        if (is_on_last_page(pager)) return false;
        go_to(pager, pager->index + 1);
        break;
    case 'n':
    case PRESSED_FORWARD:
    case PRESSED_NOTHING:
        if (!is_on_last_page(pager)) go_to(pager, pager->index + 1);
        break;
    case 'p':
    case 'b':
    case 'h':
    case 'k':
    case PRESSED_BACK:
        if (pager->index > 0) go_to(pager, pager->index - 1);
        break;
    case 'g':
    case PRESSED_HOME: go_to(pager, 0); break;
    case 'G':
    case PRESSED_END: go_to(pager, pager->pages.count - 1); break;
    case 'a': pager->is_playing = !pager->is_playing; break;
    default: break;
    }
    if (is_on_last_page(pager)) pager->is_playing = false;
    return true;
}

static bool draw(const pager *pager) {
    buffer screen = {0};
    buffer_printf(&screen, CLEAR_SCREEN "%s\n%zu/%zu  ", pager->page.bytes, pager->index + 1,
                  pager->pages.count);
    if (pager->is_playing)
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
    pager pager = {.pages = pages};
    go_to(&pager, 0);
    while (draw(&pager)) {
        int key = read_key(pager.is_playing ? PLAY_MILLISECONDS : WAIT_FOR_EVER);
        if (!obey_key(&pager, key)) break;
    }
    leave_full_screen();
    print_buffer(&pager.page);
    buffer_free(&pager.page);
    return true;
}

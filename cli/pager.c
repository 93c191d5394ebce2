#include "pager.h"

#include "files.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define ENTER_SCREEN "\033[?1049h\033[?25l"
#define LEAVE_SCREEN "\033[?25h\033[?1049l"

enum { PLAY_MILLISECONDS = 700, SPARE_LINES = 2, CONTROL_C = 3, CONTROL_D = 4 };

/* For the signal handler. */
static int keyboard;
static struct termios usual_mode;

static void restore_terminal(void) {
    write_all(STDOUT_FILENO, LEAVE_SCREEN, sizeof LEAVE_SCREEN - 1);
    tcsetattr(keyboard, TCSANOW, &usual_mode);
}

static void on_signal(int number) {
    restore_terminal();
    (void)raise(number);
}

typedef struct pager {
    gw_story *story;
    look *look;
    buffer frame;
    size_t told, count;
    int width;
} pager;

/* From 1, or as far as the story goes. A story only runs forwards, so going back starts it over. */
static void go_to(pager *p, size_t wanted) {
    if (wanted < p->told) gw_story_rewind(p->story), p->told = 0;
    const gw_frame *frame;
    for (gw_status status;
         p->told < wanted && (status = gw_story_next(p->story, &frame)) != GW_END;) {
        if (status != GW_OK) restore_terminal(), out_of_memory();
        if (++p->told < wanted) continue;
        buffer_clear(&p->frame);
        p->width = put_frame(&p->frame, frame, p->look);
    }
}

/* Arrows read as n and p, and so does the clock while playing. */
static int read_key(bool playing) {
    unsigned char key[3] = {0};
    if (playing && poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, PLAY_MILLISECONDS) == 0)
        return 'n';
    if (read(keyboard, key, 1) != 1) return 'q';
    if (key[0] != '\033') return key[0];
    if (poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, 30) <= 0 || read(keyboard, key + 1, 2) != 2)
        return 'q';
    return key[2] == 'C' || key[2] == 'B'   ? 'n'
           : key[2] == 'D' || key[2] == 'A' ? 'p'
           : key[2] == 'H'                  ? 'g'
           : key[2] == 'F'                  ? 'G'
                                            : '?';
}

static void interact(pager *p) {
    buffer screen = {0};
    for (bool playing = false;;) {
        buffer_printf(&screen,
                      "\033[H\033[J%s\n%zu/%zu  space next, p back, a %s, g first, G last, q quit",
                      p->frame.bytes, p->told, p->count, playing ? "pause" : "play");
        int key = print_buffer(&screen) ? read_key(playing) : 'q';
        bool forwards = key && strchr(" nlj\r\n", key);
        if (key == 'q' || key == CONTROL_C || key == CONTROL_D ||
            (forwards && key != 'n' && p->told == p->count))
            break;
        if (forwards && p->told < p->count) go_to(p, p->told + 1);
        if (key && strchr("pbhk", key) && p->told > 1) go_to(p, p->told - 1);
        if (key == 'g' || key == 'G') go_to(p, key == 'g' ? 1 : p->count);
        playing = (key == 'a' ? !playing : playing) && p->told < p->count;
    }
    buffer_free(&screen);
}

static bool fits(const pager *p) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row) return true;
    int lines = 0;
    for (const char *at = buffer_text(&p->frame); (at = strchr(at, '\n')); at++) lines++;
    if (p->look->rules->minimum) lines *= 2; /* as its proof is drawn */
    return lines + SPARE_LINES <= size.ws_row && p->width <= size.ws_col;
}

bool page_through(gw_story *story, look *look) {
    if (!is_capable_terminal(stdout)) return false;
    keyboard = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (keyboard < 0) return false;
    pager p = {.story = story, .look = look};
    go_to(&p, SIZE_MAX);
    p.count = p.told;
    go_to(&p, 1);
    bool usable = fits(&p) && tcgetattr(keyboard, &usual_mode) == 0;
    if (usable) {
        struct sigaction action = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND};
        sigaction(SIGTERM, &action, NULL);
        sigaction(SIGINT, &action, NULL);
        struct termios mode = usual_mode;
        mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        mode.c_cc[VMIN] = 1;
        tcsetattr(keyboard, TCSANOW, &mode);
        write_stdout(ENTER_SCREEN, sizeof ENTER_SCREEN - 1);
        interact(&p);
        restore_terminal();
        print_buffer(&p.frame);
    }
    gw_story_rewind(story);
    close(keyboard);
    buffer_free(&p.frame);
    return usable;
}

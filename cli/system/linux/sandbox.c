/* Opening a sandbox, and entering it. */
#include "system/linux/linux.h"

#include "system/report.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

struct sandbox {
    int ruleset;
};

static confinement available;

static void find_confinement(void) {
    available = has_landlock() && prepare_filters() ? CONFINES_EVERYTHING : CONFINES_NOTHING;
}

confinement system_confinement(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_confinement);
    return available;
}

sandbox *open_sandbox(sandbox_plan plan) {
    if (system_confinement() == CONFINES_NOTHING) return NULL;
    sandbox *opened = need(malloc(sizeof *opened));
    opened->ruleset = make_ruleset(plan);
    if (opened->ruleset < 0)
        exit(complain(EXIT_SYSTEM, "cannot make a sandbox: %-s", describe_errno(errno)));
    return opened;
}

void close_sandbox(sandbox *sandbox) {
    if (sandbox) close(sandbox->ruleset);
    free(sandbox);
}

/* The user's shell may have left a file or a socket open, and Landlock only judges the opening. */
static bool close_inherited_files(void) {
    return syscall(__NR_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
}

/* Root keeps only its right to pass a file's mode when it reads, so that it still gets to a runtime
 * in somebody's home. Landlock holds in spite of that. */
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3];
    if (syscall(__NR_capget, &header, held) != 0) return false;
    uint32_t reading = held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    struct __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = reading, .permitted = reading}};
    return syscall(__NR_capset, &header, kept) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

bool enter_sandbox(const sandbox *sandbox, int channel) {
    int listener;
    if (!close_inherited_files() || !drop_privileges()) return false;
    if (!restrict_files(sandbox->ruleset) || !restrict_calls(&listener)) return false;
    return listener < 0 || hand_over_listener(channel, listener);
}

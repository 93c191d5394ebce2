/* The process table, from /proc where there is one and otherwise from ps. */
#include "stress/process.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct member {
    long pid, parent;
    size_t memory;
} member;

static void add_from_proc(buffer *table, const char *pid) {
    enum { PARENT_FIELD = 4, RESIDENT_FIELD = 24 };
    char text[1024];
    (void)snprintf(text, sizeof text, "/proc/%s/stat", pid);
    FILE *file = fopen(text, "r");
    if (!file) return;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);
    member found = {.pid = strtol(text, NULL, 10)};
    const char *at = strrchr(text, ')'); /* the end of field 2, the name, which may hold anything */
    for (int field = 3; at && (at = strchr(at + 1, ' ')) && field <= RESIDENT_FIELD; field++) {
        if (field == PARENT_FIELD) found.parent = strtol(at, NULL, 10);
        if (field == RESIDENT_FIELD)
            found.memory = strtoul(at, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
    }
    buffer_add(table, (const char *)&found, sizeof found);
}

static void read_ps(buffer *table) {
    /* The shell prints its own number first, and becomes ps, which is no member. */
    FILE *ps =
        popen("echo $$; exec ps -A -o pid= -o ppid= -o rss=", "r"); /* NOLINT(cert-env33-c) */
    if (!ps) return;
    char line[128], *at;
    long itself = fgets(line, sizeof line, ps) ? strtol(line, NULL, 10) : 0;
    while (fgets(line, sizeof line, ps)) {
        member found = {.pid = strtol(line, &at, 10)};
        found.parent = strtol(at, &at, 10);
        found.memory = strtoul(at, NULL, 10) * 1024;
        if (found.pid != itself) buffer_add(table, (const char *)&found, sizeof found);
    }
    pclose(ps);
}

/* Moves the descendants to the front of the table, and returns their number. */
static size_t list_family(buffer *table, pid_t spared) {
    DIR *proc = access("/proc/self/stat", R_OK) == 0 ? opendir("/proc") : NULL;
    for (const struct dirent *entry; proc && (entry = readdir(proc));)
        if (*entry->d_name >= '1' && *entry->d_name <= '9') add_from_proc(table, entry->d_name);
    if (proc)
        closedir(proc);
    else
        read_ps(table);
    member *all = (member *)(void *)table->bytes;
    size_t count = 0;
    for (size_t next = 0; next <= count; next++) {
        long parent = next ? all[next - 1].pid : getpid();
        for (size_t i = count; i < table->size / sizeof *all; i++) {
            member child = all[i];
            if (child.parent != parent || child.pid == spared) continue;
            all[i] = all[count];
            all[count++] = child;
        }
    }
    return count;
}

size_t family_memory(void) {
    buffer table = {0};
    size_t total = 0;
    for (size_t i = list_family(&table, 0); i--;)
        total += ((member *)(void *)table.bytes)[i].memory;
    buffer_free(&table);
    return total;
}

void kill_family(pid_t spared) {
    enum { MOST_ROUNDS = 200 }; /* one that is killed may have just started another */
    if (!spared) {
        while (waitpid(-1, NULL, WNOHANG) > 0) continue;
        if (waitpid(-1, NULL, WNOHANG) < 0) return;
    }
    for (size_t round = 0, count = 1; count && round < MOST_ROUNDS; round++) {
        buffer table = {0};
        count = list_family(&table, spared);
        const member *family = (member *)(void *)table.bytes;
        size_t killed = 0;
        for (size_t i = 0; i < count; i++) killed += kill((pid_t)family[i].pid, SIGKILL) == 0;
        for (size_t i = 0; killed == count && i < count; i++)
            waitpid((pid_t)family[i].pid, NULL, 0);
        buffer_free(&table);
    }
}

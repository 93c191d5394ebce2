/* The process table, from /proc where there is one and otherwise from ps. */
#include "system/posix/posix.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_KILLING_ROUNDS = 200 }; /* one that is killed may have just started another */

typedef struct entry {
    long id, parent, group;
    tree_usage usage;
} entry;

typedef struct table {
    entry *entries;
    size_t count, capacity;
} table;

static void add_entry(table *table, entry entry) {
    if (table->count == table->capacity) {
        table->capacity = 2 * table->capacity + 64;
        table->entries = need(realloc(table->entries, table->capacity * sizeof entry));
    }
    table->entries[table->count++] = entry;
}

enum { PROC_FILE_BYTES = 4096 };

static bool read_proc_file(const char *id, const char *name, char text[PROC_FILE_BYTES]) {
    (void)snprintf(text, PROC_FILE_BYTES, "/proc/%s/%s", id, name);
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    ssize_t size = read(fd, text, PROC_FILE_BYTES - 1);
    close(fd);
    if (size <= 0) return false;
    text[size] = '\0';
    return true;
}

size_t peak_of_process(long id) {
    static const char label[] = "\nVmHWM:";
    char id_text[24];
    char text[PROC_FILE_BYTES];
    (void)snprintf(id_text, sizeof id_text, "%ld", id);
    const char *line = read_proc_file(id_text, "status", text) ? strstr(text, label) : NULL;
    return line ? strtoul(line + strlen(label), NULL, 10) * 1024 : 0;
}

/* The fields are numbered as in proc(5). */
static void add_from_proc(table *table, const char *id) {
    enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, THREADS = 20, RESIDENT = 24 };
    char text[PROC_FILE_BYTES];
    if (!read_proc_file(id, "stat", text)) return;
    entry entry = {.id = strtol(text, NULL, 10)};
    const char *at = strrchr(text, ')'); /* the end of field 2, the name, which may hold anything */
    for (int field = 3; at && field <= RESIDENT; field++) {
        at = strchr(at + 1, ' ');
        long value = at ? strtol(at, NULL, 10) : 0;
        if (field == PARENT) entry.parent = value;
        if (field == GROUP) entry.group = value;
        if (field >= FIRST_TIME && field <= LAST_TIME)
            entry.usage.seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        if (field == THREADS) entry.usage.tasks = (size_t)value;
        if (field == RESIDENT) entry.usage.memory = (size_t)value * (size_t)sysconf(_SC_PAGESIZE);
    }
    add_entry(table, entry);
}

/* As [HOURS:]MINUTES:SECONDS. */
static double parse_cpu_time(char *text) {
    double seconds = strtod(text, &text);
    while (*text == ':') seconds = 60 * seconds + strtod(text + 1, &text);
    return seconds;
}

static void read_ps(table *table) {
    /* The shell prints its own number first, and becomes ps, which is left out. */
    static const char command[] = "echo $$; exec ps -A -o pid= -o ppid= -o pgid= -o rss= -o time=";
    FILE *ps = popen(command, "r"); /* NOLINT(cert-env33-c) */
    if (!ps) return;
    char line[128];
    long itself = fgets(line, sizeof line, ps) ? strtol(line, NULL, 10) : 0;
    while (fgets(line, sizeof line, ps)) {
        char *at;
        entry entry = {.id = strtol(line, &at, 10), .usage.tasks = 1};
        entry.parent = strtol(at, &at, 10);
        entry.group = strtol(at, &at, 10);
        entry.usage.memory = strtoul(at, &at, 10) * 1024;
        entry.usage.seconds = parse_cpu_time(at);
        if (entry.id != itself) add_entry(table, entry);
    }
    pclose(ps);
}

static table read_table(void) {
    table table = {0};
    DIR *proc = access("/proc/self/stat", R_OK) == 0 ? opendir("/proc") : NULL;
    if (!proc) {
        read_ps(&table);
        return table;
    }
    for (const struct dirent *file = readdir(proc); file; file = readdir(proc))
        if (*file->d_name >= '1' && *file->d_name <= '9') add_from_proc(&table, file->d_name);
    closedir(proc);
    return table;
}

typedef enum selection { WHOLE_TREE, ONLY_ORPHANS, ALL_CHILDREN, ABANDONED_TREE } selection;

static bool starts_a_branch(const entry *entry, long root, selection selection) {
    if (selection == ABANDONED_TREE) return entry->group == root;
    if (entry->parent != getpid()) return false;
    if (selection == ALL_CHILDREN) return true;
    return entry->id == root ? selection == WHOLE_TREE : entry->group == root;
}

static void move_to_front(table *table, size_t index, size_t *count) {
    entry moved = table->entries[index];
    table->entries[index] = table->entries[*count];
    table->entries[*count] = moved;
    *count += 1;
}

/* The selected processes and their descendants, parents before their children. */
static table list_tree(long root, selection selection) {
    table table = read_table();
    size_t count = 0;
    for (size_t i = 0; i < table.count; i++)
        if (starts_a_branch(&table.entries[i], root, selection)) move_to_front(&table, i, &count);
    for (size_t parent = 0; parent < count; parent++)
        for (size_t i = count; i < table.count; i++)
            if (table.entries[i].parent == table.entries[parent].id)
                move_to_front(&table, i, &count);
    table.count = count;
    return table;
}

tree_usage measure_tree(long root) {
    table table = list_tree(root, WHOLE_TREE);
    tree_usage total = {0};
    for (size_t i = 0; i < table.count; i++) {
        total.seconds += table.entries[i].usage.seconds;
        total.memory += table.entries[i].usage.memory;
        total.tasks += table.entries[i].usage.tasks;
    }
    free(table.entries);
    return total;
}

static void kill_selected(long root, selection selection) {
    for (int round = 0; round < MOST_KILLING_ROUNDS; round++) {
        table table = list_tree(root, selection);
        bool killed_all = true;
        for (size_t i = 0; i < table.count; i++)
            killed_all &= kill((pid_t)table.entries[i].id, SIGKILL) == 0;
        if (selection == WHOLE_TREE && table.count > 0) kill((pid_t)-root, SIGKILL);
        for (size_t i = 0; killed_all && i < table.count; i++)
            waitpid((pid_t)table.entries[i].id, NULL, 0);
        free(table.entries);
        if (table.count == 0) return;
    }
}

void kill_tree(long root) {
    kill_selected(root, WHOLE_TREE);
}

void kill_abandoned_tree(long root) {
    kill((pid_t)-root, SIGSTOP); /* so that the tree holds still while it is listed */
    table table = list_tree(root, ABANDONED_TREE);
    for (size_t i = 0; i < table.count; i++) kill((pid_t)table.entries[i].id, SIGKILL);
    kill((pid_t)-root, SIGKILL);
    free(table.entries);
}

void kill_orphans(long root) {
    kill_selected(root, ONLY_ORPHANS);
}

void kill_all_descendants(void) {
    kill_selected(0, ALL_CHILDREN);
}

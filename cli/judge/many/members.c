/* Groups keep kim/week1/7576.py, or week1/kim/7576.py, or 7576/kim/a.py. What marks the members'
 * folders in all of them is that the same problems turn up under several. */
#include "judge/many/members.h"

#include "command/naming/path.h"
#include "system/printable.h"

/* The folder at that depth of a path, counted from the root; empty if the path is not so deep. */
static gw_slice folder_at(const char *path, size_t depth) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(path, '/')) {
        if (depth == 0) return (gw_slice){path, slash};
        depth--;
        path = slash + 1;
    }
    return gw_slice_of("");
}

static size_t count_folders(const text_list *paths) {
    size_t most = 0;
    for (size_t i = 0; i < paths->count; i++) {
        size_t slashes = 0;
        for (const char *at = paths->at[i]; *at; at++) slashes += *at == '/';
        if (slashes > most) most = slashes;
    }
    return most;
}

/* A problem's own folder is nobody's. */
static text_list folders_at(const catalogue *catalogue, const text_list *paths, size_t depth) {
    text_list folders = {0};
    for (size_t i = 0; i < paths->count; i++) {
        gw_slice folder = folder_at(paths->at[i], depth);
        bool is_of_problem = read_clue(catalogue, 0, folder).numbered.count > 0;
        add_formatted(&folders, "%.*s", is_of_problem ? 0 : (int)gw_length(folder), folder.at);
    }
    return folders;
}

static size_t count_shared_problems(const submissions *submissions, const text_list *folders) {
    text_list shared = {0};
    for (size_t i = 0; i < submissions->count; i++) {
        const char *problem = submissions->at[i].problem;
        for (size_t j = 0; j < i && !has_text(&shared, problem); j++) {
            const char *one = folders->at[i];
            const char *other = folders->at[j];
            bool are_apart = *one && *other && strcmp(one, other) != 0;
            if (are_apart && strcmp(submissions->at[j].problem, problem) == 0)
                add_text(&shared, problem);
        }
    }
    size_t count = shared.count;
    free_texts(&shared);
    return count;
}

text_list find_members(const submissions *submissions) {
    text_list paths = {0};
    for (size_t i = 0; i < submissions->count; i++) {
        buffer absolute = absolute_path(submissions->at[i].path.bytes);
        add_text(&paths, buffer_text(&absolute));
        buffer_free(&absolute);
    }
    catalogue catalogue = load_catalogue();
    text_list members = {0};
    size_t members_shared = 0;
    size_t depths = count_folders(&paths);
    for (size_t depth = 0; depth < depths; depth++) {
        text_list folders = folders_at(&catalogue, &paths, depth);
        size_t shared = count_shared_problems(submissions, &folders);
        /* The folders inside the members' own differ too, so deeper ones must do far better. */
        if (shared > 2 * members_shared) {
            free_texts(&members);
            members = folders;
            members_shared = shared;
        } else {
            free_texts(&folders);
        }
    }
    free_catalogue(&catalogue);
    free_texts(&paths);
    return members;
}

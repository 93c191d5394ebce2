#include "call.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(name)))

enum { MOST_STORY_CELLS = 4000000 };

const char *take_text(call *c) {
    if (c->next >= c->end) return "";
    const char *text = c->next;
    c->next += strlen(text) + 1;
    return text;
}

int64_t take_number(call *c) {
    return (int64_t)strtoull(take_text(c), NULL, 10);
}

gw_status take_board(call *c) {
    const char *text = take_text(c);
    return gw_parse_board(c->rules.puzzle, text, strlen(text), c->board, &c->error);
}

static gw_status refuse(call *c, gw_status status, const char *message) {
    snprintf(c->error.message, sizeof c->error.message, "%s", message);
    return status;
}

/* The puzzle, then names and values up to an empty name. */
static gw_status take_rules(call *c) {
    c->rules = gw_default_rules(gw_puzzle_find(take_text(c)));
    if (!c->rules.puzzle) return refuse(c, GW_BAD_REQUEST, "there is no such puzzle");
    for (const char *name; *(name = take_text(c));)
        TRY(gw_rules_set(&c->rules, name, take_text(c), &c->error));
    return gw_rules_check(&c->rules, &c->error);
}

static void put_puzzle(const gw_puzzle *puzzle) {
    static const char *const kinds[] = {"link", "shisen", "cascade", "regions", "fence"};
    gw_rules rules = gw_default_rules(puzzle);
    json_open(NULL, '{');
    json_string("name", puzzle->name);
    if (puzzle->alias) json_string("alias", puzzle->alias);
    json_string("summary", puzzle->summary);
    json_string("kind", kinds[puzzle->kind]);
    json_flag("numeric", puzzle->numeric);
    json_pos("smallest", puzzle->smallest);
    json_pos("largest", puzzle->largest);
    json_string("samples", puzzle->samples);
    json_open("options", '[');
    const gw_option *option;
    for (size_t i = 0; (option = gw_option_at(puzzle, i)); i++) {
        json_open(NULL, '{');
        json_string("name", option->name);
        if (option->argument) json_string("argument", option->argument);
        json_string("help", option->help);
        gw_rules_get(&rules, option->name, json_open_string("default"));
        json_close_string();
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static gw_status list(call *c) {
    (void)c;
    json_open("result", '[');
    for (size_t i = 0; gw_puzzle_at(i); i++) put_puzzle(gw_puzzle_at(i));
    json_close(']');
    return GW_OK;
}

static gw_status read_all(call *c) {
    const char *text = take_text(c);
    gw_reader *reader = gw_reader_over(NULL, c->rules.puzzle, text, strlen(text));
    if (!reader) return GW_NO_MEMORY;
    gw_status status;
    json_open("result", '[');
    while ((status = gw_read(reader, c->board, &c->error)) == GW_OK) json_board(NULL, c->board);
    json_close(']');
    gw_reader_free(reader);
    return status == GW_END ? GW_OK : status;
}

static gw_status put_board_text(call *c) {
    TRY(gw_write_board(c->rules.puzzle, c->board, json_open_string("result")));
    json_close_string();
    return GW_OK;
}

static gw_status format(call *c) {
    int32_t rows = (int32_t)take_number(c), cols = (int32_t)take_number(c);
    refuse(c, GW_BAD_INPUT, "the board's sizes, extras or labels are not valid");
    TRY(gw_board_reset(c->board, rows, cols, NULL));
    for (int32_t i = 0; i < rows * cols; i++) {
        gw_cell cell;
        TRY(gw_board_intern(c->board, take_text(c), &cell));
        TRY(gw_board_set(c->board, i / cols, i % cols, cell));
    }
    uint32_t extras[GW_MAX_EXTRAS + 1];
    size_t count = 0;
    while (c->next < c->end && count <= GW_MAX_EXTRAS) extras[count++] = (uint32_t)take_number(c);
    TRY(gw_board_set_extras(c->board, extras, count));
    return put_board_text(c);
}

static gw_status generate(call *c) {
    gw_recipe recipe = {0};
    recipe.seed = (uint64_t)take_number(c);
    recipe.index = (uint64_t)take_number(c);
    recipe.rows = (int32_t)take_number(c);
    recipe.cols = (int32_t)take_number(c);
    recipe.copies = (int32_t)take_number(c);
    recipe.solvable = take_number(c);
    TRY(gw_generate(c->solver, &c->rules, &recipe, c->board, &c->error));
    return put_board_text(c);
}

static gw_status solve(call *c) {
    static const char *const outcomes[] = {"solvable", "impossible", "unknown"};
    const gw_answer *answer;
    c->rules.details = true;
    TRY(take_board(c));
    TRY(gw_solve(c->solver, &c->rules, c->board, &answer, &c->error));
    json_string("status", outcomes[answer->outcome]);
    TRY(gw_write_answer(c->solver, json_open_string("text")));
    json_close_string();
    json_open("moves", '[');
    for (size_t i = 0; i < answer->move_count; i++) json_move(NULL, answer->moves[i]);
    json_close(']');
    json_paths("paths", answer->paths, answer->path_count);
    json_number("cleared", (int64_t)answer->cleared);
    json_open("rounds", '[');
    for (size_t i = 0; i < answer->round_count; i++) json_number(NULL, answer->rounds[i]);
    json_close(']');
    if (answer->board) json_board("board", answer->board);
    json_number("regions", (int64_t)answer->region_count);
    json_number("largest", (int64_t)answer->largest);
    json_cells("fences", answer->fences, answer->fence_count);
    json_number("cost", (int64_t)answer->cost);
    return GW_OK;
}

static gw_status check(call *c) {
    TRY(take_board(c));
    const char *output = take_text(c);
    gw_status status =
        gw_check_output(c->solver, &c->rules, c->board, output, strlen(output), NULL, &c->error);
    if (status != GW_OK && status != GW_WRONG && status != GW_MALFORMED) return status;
    json_flag("accepted", status == GW_OK);
    if (status != GW_OK) json_string("reason", c->error.message);
    return GW_OK;
}

static void put_frame(const gw_frame *frame, size_t cells) {
    static const char *const scenes[] = {"start", "move",   "stuck", "blocked", "gave-up",
                                         "match", "clear",  "drop",  "done",    "regions",
                                         "reach", "breach", "fence", "proof"};
    json_open(NULL, '{');
    json_string("scene", scenes[frame->scene]);
    json_number("step", (int64_t)frame->step);
    json_number("amount", (int64_t)frame->amount);
    json_string("label", frame->label);
    json_string("caption", frame->caption);
    json_board("board", frame->board);
    gw_sink marks = json_open_string("marks");
    for (size_t i = 0; i < cells; i++) marks.write(NULL, &" cv!~"[frame->marks[i]], 1);
    json_close_string();
    json_open("regions", '[');
    for (size_t i = 0; frame->regions && i < cells; i++) json_number(NULL, frame->regions[i]);
    json_close(']');
    json_paths("paths", frame->paths, frame->path_count);
    json_close('}');
}

static gw_status story(call *c) {
    TRY(take_board(c));
    TRY(gw_story_start(c->story, &c->rules, c->board, &c->error));
    size_t cells = (size_t)gw_board_rows(c->board) * (size_t)gw_board_cols(c->board), total = 0;
    const gw_frame *frame;
    gw_status status;
    json_open("result", '[');
    while ((status = gw_story_next(c->story, &frame)) == GW_OK) {
        if ((total += cells) > MOST_STORY_CELLS)
            return refuse(c, GW_BAD_REQUEST,
                          "the steps hold more than the limit of 4,000,000 cells");
        put_frame(frame, cells);
    }
    json_close(']');
    return status == GW_END ? GW_OK : status;
}

static gw_status svg(call *c) {
    TRY(take_board(c));
    TRY(gw_story_start(c->story, &c->rules, c->board, &c->error));
    TRY(gw_write_svg(c->story, take_number(c), json_open_string("result"), &c->error));
    json_close_string();
    return GW_OK;
}

static gw_status dispatch(call *c) {
    static const struct {
        const char *name;
        gw_status (*run)(call *c);
    } verbs[] = {{"list", list},         {"read", read_all}, {"format", format},
                 {"generate", generate}, {"solve", solve},   {"check", check},
                 {"story", story},       {"svg", svg},       {"start", start_game},
                 {"game", continue_game}};
    const char *name = take_text(c);
    if (!c->board || !c->solver || !c->story || !c->game) return GW_NO_MEMORY;
    TRY(take_rules(c));
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
        if (!strcmp(name, verbs[i].name)) return verbs[i].run(c);
    return refuse(c, GW_BAD_REQUEST, "there is no such call");
}

EXPORT("allocate") char *allocate(size_t size) {
    return malloc(size);
}

/* Frees the request. The reply lasts until the next call, and is NULL if memory ran out. */
EXPORT("call") const char *answer_call(char *request, size_t size) {
    call c = {.next = request,
              .end = request + size,
              .board = gw_board_new(NULL),
              .solver = gw_solver_new(NULL),
              .story = gw_story_new(NULL),
              .game = gw_game_new(NULL)};
    json_begin();
    json_open(NULL, '{');
    gw_status status = dispatch(&c);
    if (status != GW_OK) {
        json_begin();
        json_open(NULL, '{');
        json_string("error", c.error.message);
        json_number("line", (int64_t)c.error.line);
        json_number("column", (int64_t)c.error.column);
    }
    json_close('}');
    gw_game_free(c.game);
    gw_story_free(c.story);
    gw_solver_free(c.solver);
    gw_board_free(c.board);
    free(request);
    return status == GW_NO_MEMORY ? NULL : json_end();
}

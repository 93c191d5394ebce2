/* The statements, in English and Korean, as the LaTeX that Kattis's tools turn into PDF
 * and HTML. */
#include "verbs/package/package.h"

#include <inttypes.h>
#include <string.h>

/* The tools' usual fonts have no Hangul: neither that of the text, nor the sans one of the title
 * and headings. The HTML converter needs none, and cannot load one. */
static const char hangul_font[] =
    "\\ifplastex\\else\n"
    "\\IfFontExistsTF{NanumMyeongjo}{%\n"
    "\\setmainfont{NanumMyeongjo}\\setsansfont{NanumMyeongjo}}{%\n"
    "\\IfFontExistsTF{Noto Serif CJK KR}{%\n"
    "\\setmainfont{Noto Serif CJK KR}\\setsansfont{Noto Serif CJK KR}}{}}\n"
    "\\fi\n";

typedef struct statement {
    buffer text;
    bool in_korean;
} statement;

static const char *pick(const statement *statement, const char *english, const char *korean) {
    return statement->in_korean ? korean : english;
}

static void put_character(buffer *to, char c) {
    if (strchr("#$%&_{}", c))
        buffer_printf(to, "\\%c", c);
    else if (strchr("\\^~<>|\"`", c))
        buffer_printf(to, "\\symbol{%d}", c);
    else
        buffer_add(to, &c, 1);
}

static void put_plain(buffer *to, const char *text) {
    for (const char *at = text; *at; at++) put_character(to, *at);
}

/* A line of what gw_problem_explain_input() writes. Its formulas are TeX already. */
static const char *put_marked_line(buffer *to, const char *at) {
    while (*at != '\n') {
        size_t length = 1;
        if (*at == '$') {
            length = strcspn(at + 1, "$") + strlen("$$");
            buffer_add(to, at, length);
        } else if (*at == '`') {
            length = strlen("`x`");
            buffer_put(to, "`\\texttt{");
            put_character(to, at[1]);
            buffer_put(to, "}'");
        } else {
            put_character(to, *at);
        }
        at += length;
    }
    buffer_put(to, "\n");
    return at + 1;
}

static void put_marked(buffer *to, const char *markdown) {
    bool is_in_list = false;
    for (const char *line = markdown; *line;) {
        bool is_item = strncmp(line, "- ", strlen("- ")) == 0;
        if (is_item && !is_in_list) buffer_put(to, "\\begin{itemize}\n");
        if (!is_item && is_in_list) buffer_put(to, "\\end{itemize}\n");
        is_in_list = is_item;
        if (is_item) {
            buffer_put(to, "\\item ");
            line += strlen("- ");
        }
        line = put_marked_line(to, line);
    }
    if (is_in_list) buffer_put(to, "\\end{itemize}\n");
}

static void put_turns(statement *statement, const gw_rules *rules) {
    buffer_printf(&statement->text,
                  pick(statement, "The most turns that a path may make is $%d$.",
                       "경로는 최대 $%d$번 꺾일 수 있습니다."),
                  (int)rules->turns);
}

static void put_outside(statement *statement, const gw_rules *rules) {
    if (rules->outside)
        buffer_put(&statement->text,
                   pick(statement, "A path may also run around the outside of the board.",
                        "경로는 보드 바깥으로 돌아갈 수도 있습니다."));
    else
        buffer_put(&statement->text, pick(statement, "A path must stay on the board.",
                                          "경로는 보드 바깥으로 나갈 수 없습니다."));
}

static void put_gravity(statement *statement, const gw_rules *rules) {
    (void)rules;
    buffer_put(&statement->text,
               pick(statement,
                    "After each move, the tiles drop into the empty cells below them. "
                    "A move names its tiles by where they then are.",
                    "한 쌍을 없앨 때마다 타일이 아래의 빈 칸으로 떨어집니다. 타일의 위치는 "
                    "떨어진 뒤의 위치로 나타냅니다."));
}

static void put_match(statement *statement, const gw_rules *rules) {
    static const gw_words shapes[] = {
        [GW_SQUARE] = {"What clears is every square of like tiles whose side is $%s$.",
                       "같은 타일로 채워진, 한 변의 길이가 $%s$인 정사각형이 지워집니다."},
        [GW_LINE] = {"What clears is every run of at least $%s$ like tiles in a row or a column.",
                     "가로나 세로로 $%s$개 이상 이어진 같은 타일이 지워집니다."},
        [GW_GROUP] = {
            "What clears is every group of at least $%s$ like tiles that touch side by side.",
            "상하좌우로 $%s$개 이상 이어진 같은 타일이 지워집니다."}};
    static const int usual_sizes[] = {[GW_SQUARE] = 2, [GW_LINE] = 3, [GW_GROUP] = 4};
    bool has_k = rules->puzzle == gw_puzzle_find("mooyo");
    char size[16] = "K";
    if (rules->size > 0 || !has_k)
        (void)snprintf(size, sizeof size, "%d",
                       rules->size > 0 ? (int)rules->size : usual_sizes[rules->match]);
    gw_words shape = shapes[rules->match];
    buffer_printf(&statement->text, pick(statement, shape.english, shape.korean), size);
    if (rules->size > 0 && has_k)
        buffer_put(&statement->text, pick(statement, " The $K$ of the input does not count.",
                                          " 입력의 $K$ 값은 쓰지 않습니다."));
}

static void put_minimum(statement *statement, const gw_rules *rules) {
    (void)rules;
    buffer_put(&statement->text,
               pick(statement,
                    "The number of cells marked D must be as small as possible. Any "
                    "answer with that number is accepted.",
                    "D로 표시한 칸의 수가 최소여야 합니다. 그런 답이 여러 가지이면 아무것이나 "
                    "출력해도 됩니다."));
}

typedef struct rule_sentence {
    const char *name;
    void (*put)(statement *s, const gw_rules *rules);
} rule_sentence;

static const rule_sentence rule_sentences[] = {{"turns", put_turns},     {"outside", put_outside},
                                               {"gravity", put_gravity}, {"match", put_match},
                                               {"size", put_match},      {"minimum", put_minimum}};

bool changes_problem(const gw_rules *rules, const char *name) {
    buffer value = changed_rule(rules, name);
    bool is_changed = value.size > 0;
    buffer_free(&value);
    for (size_t i = 0; i < COUNT(rule_sentences); i++)
        if (strcmp(rule_sentences[i].name, name) == 0) return is_changed;
    return false;
}

static void put_changed_rules(statement *statement, const gw_rules *rules) {
    const rule_sentence *last = NULL;
    for (size_t i = 0; rules->puzzle && i < COUNT(rule_sentences); i++) {
        const rule_sentence *sentence = &rule_sentences[i];
        if (!changes_problem(rules, sentence->name) || (last && last->put == sentence->put))
            continue;
        if (!last)
            buffer_put(&statement->text,
                       pick(statement, "\n\\textbf{This version changes those rules.}",
                            "\n\\textbf{이 문제에서는 위 규칙이 다음과 같이 바뀝니다.}"));
        buffer_put(&statement->text, "\n");
        sentence->put(statement, rules);
        last = sentence;
    }
    if (last) buffer_put(&statement->text, "\n");
}

/* A puzzle without a judge has no description. */
static void put_input(statement *statement, const package *package) {
    buffer markdown = {0};
    if (package->about->description)
        gw_problem_explain_input(package->harness.problem.handle, statement->in_korean,
                                 buffer_sink(&markdown));
    else
        buffer_put(
            &markdown,
            pick(statement,
                 "A line with the number of rows and the number of columns comes first. Then "
                 "each row is a line of labels, separated by spaces. Tiles are alike if "
                 "their labels are. An empty cell is `.`, and a wall is `#`.\n",
                 "첫 줄에 행의 수와 열의 수가 주어집니다. 이어서 각 행의 타일이 공백으로 구분되어 "
                 "한 줄씩 주어집니다. 빈 칸은 `.`, 벽은 `#`입니다.\n"));
    put_marked(&statement->text, markdown.bytes);
    buffer_free(&markdown);
}

/* For a problem of the user's own, a comment stands in its place. */
static void put_paragraph(statement *statement, gw_words words) {
    if (words.english)
        put_plain(&statement->text, pick(statement, words.english, words.korean));
    else
        buffer_put(&statement->text,
                   pick(statement, "% Write this part.", "% 이 부분을 작성하세요."));
    buffer_put(&statement->text, "\n");
}

static void save_statement(package *package, const char *untitled, bool in_korean) {
    statement statement = {.in_korean = in_korean};
    const gw_problem_info *about = package->about;
    if (in_korean) buffer_put(&statement.text, hangul_font);
    buffer_put(&statement.text, "\\problemname{");
    const char *title = about->title.english
                            ? pick(&statement, about->title.english, about->title.korean)
                            : untitled;
    put_plain(&statement.text, title);
    buffer_put(&statement.text, "}\n\n");
    put_paragraph(&statement, about->rules);
    put_changed_rules(&statement, &package->command->rules);
    buffer_printf(&statement.text, "\n\\section*{%s}\n\n", pick(&statement, "Input", "입력"));
    put_input(&statement, package);
    buffer_printf(&statement.text, "\n\\section*{%s}\n\n", pick(&statement, "Output", "출력"));
    put_paragraph(&statement, about->output);
    save_text(package, "problem_statement", pick(&statement, "problem.en.tex", "problem.ko.tex"),
              statement.text.bytes);
    buffer_free(&statement.text);
}

void save_statements(package *package, const char *untitled) {
    save_statement(package, untitled, false);
    save_statement(package, untitled, true);
}

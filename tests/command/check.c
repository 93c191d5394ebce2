#include "shell.h"

TEST(exit_codes_of_each_protocol) {
    make_file("in", "1 3\nS.W\n");
    make_file("right", "1\nSDW\n");
    make_file("gap", "1\nS.W\n");
    make_file("junk", "maybe\n");
    expect("gridwit check fence in && gridwit check fence in right right", 0, "", "");
    expect("gridwit check fence junk", 1, "", "junk:1:1:");
    expect("gridwit check fence missing", 2, "", "No such file");
    expect("gridwit check fence in gap", 1, "", "a wolf reaches a sheep");
    expect("gridwit check fence in right gap", 2, "", "gap: a wolf");
    expect("cat in in >two; cat right gap | gridwit check fence two -", 1, "", "(board 2)");
    expect("for files in 'in right' 'in gap' 'in junk' 'in gap gap' 'junk right' 'in right "
           "--nope'; do\n"
           "gridwit check fence --protocol testlib $files; printf $?; done",
           0, "012333", "there is no option --nope");
    expect("mkdir notes; for output in right junk gap; do\n"
           "gridwit check fence --protocol kattis in right notes/ <$output; echo $?; done; grep -c "
           "route notes/judgemessage.txt",
           0, "42\n43\n43\n1\n", "a wolf reaches a sheep");
    expect("gridwit check fence --protocol kattis in gap notes <right", 1, "", "gap");
    expect("for input in in junk; do gridwit check fence --protocol kattis <$input; echo $?; done",
           0, "42\n43\n", "is not a symbol");
    expect("gridwit gen shisen >deal; echo IMPOSSIBLE | gridwit check shisen --effort 1 deal -", 3,
           "", "gave up");
    expect("gridwit solve shisen --effort 1 deal deal", 3, "UNKNOWN\nUNKNOWN\n", "");
}

TEST(files_as_windows_saves_them) {
    make_file("in", "2 2\nAA\nAA\n");
    expect("for encoding in UTF-8 UTF-16LE UTF-16BE; do printf '\\357\\273\\2774\\r\\n' | iconv -f "
           "UTF-8 -t $encoding >out;"
           "gridwit check blocks in out out || exit; done",
           0, "", "");
    expect("printf '5\\r\\n' | iconv -t UTF-16 | gridwit check blocks in -", 1, "", "got 5");
    make_file("sheet", "어피치,무지,무지,어피치\r\n");
    expect("iconv -f UTF-8 -t CP949 sheet | gridwit solve link", 0, "무지 어피치\n",
           "read as CP949");
    expect("yes '가가\n가가\n' | head -n 120000 | iconv -f UTF-8 -t CP949 >large; gridwit solve "
           "blocks large | uniq -c | xargs",
           0, "40000 4\n", "read as CP949");
    expect("printf 'A\\377\\377A\\n' | gridwit solve link", 2, "", "1:2: this is neither");
}

TEST(a_link_board_has_a_tile) {
    expect("printf '1 2\\n.*\\n' | gridwit check link -", 1, "", "must have a tile");
}

TEST(shards_join_into_the_same_bytes) {
    const gw_puzzle *puzzle;
    for (size_t i = 0; (puzzle = gw_puzzle_at(i)); i++) {
        outcome got =
            run("g='gridwit gen %s --seed 9'; $g --count 12 >whole; for first in 0 4 8; do $g "
                "--first $first --count 4; done |"
                "cmp - whole && gridwit solve %s whole >answers && gridwit check %s whole answers",
                puzzle->name, puzzle->name, puzzle->name);
        if (got.code) fail_msg("%s: %s", puzzle->name, got.err);
    }
}

TEST(requests_that_cannot_be_met) {
    expect("gridwit gen shisen --rows 3 --cols 3", 2, "", "odd number of cells");
    expect("gridwit gen shisen --copies 3", 2, "", "even number");
    expect("gridwit gen blocks --rows 31", 2, "", "to 30 x 30");
    expect("gridwit gen blocks --solvable", 2, "", "means nothing");
}

TEST(what_testlib_passes_to_a_checker) {
    make_file("in", "1 3\nS.W\n");
    make_file("right", "1\nSDW\n");
    make_file("gap", "1\nS.W\n");
    expect("gridwit check fence --protocol testlib --testset tests --group 1 in right right report "
           "&& cat report",
           0, "accepted\n", "");
    expect("gridwit check fence --protocol testlib in gap right report -appes; echo $?; cat report",
           0,
           "1\n<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"wrong-answer\">a wolf "
           "reaches a sheep by the route [0, 2] -&gt; [0, 0]</result>\n",
           "a wolf");
    expect("gridwit check fence --protocol testlib in absent right", 2, "", "is missing");
    expect("gridwit check fence --protocol testlib in absent gap", 3, "", "a wolf");
    expect("gridwit check fence --protocol testlib in right absent", 3, "", "No such file");
    expect("gridwit check fence in right right report", 2, "", "the arguments are");
}

TEST(what_kattis_passes_to_a_validator) {
    make_file("in", "1 3\nS.W\n");
    make_file("right", "1\nSDW\n");
    expect("mkdir -p notes; gridwit check fence --protocol kattis in right notes case_sensitive "
           "--tolerance 3 <right",
           42, "", "--tolerance was ignored");
    expect("gridwit check fence --protocol kattis max_n 5 small <in", 42, "", "max_n was ignored");
    expect("gridwit check fence --protocol kattis in right <right", 1, "", "the arguments are");
}

RUN(T(files_as_windows_saves_them), T(a_link_board_has_a_tile), T(exit_codes_of_each_protocol),
    T(shards_join_into_the_same_bytes), T(requests_that_cannot_be_met),
    T(what_testlib_passes_to_a_checker), T(what_kattis_passes_to_a_validator))

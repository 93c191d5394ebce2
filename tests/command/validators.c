/* The programs of a package, built and run as a judge without gridwit would. */
#include "packages.h"
#include "shell.h"

TEST(a_changed_puzzle_with_many_answers) {
    expect("gridwit gen fence --minimum --limit R=..9 --package sheep --count 10", 0, "", "");
    expect("cd sheep; " WITHOUT_GRIDWIT
           "$CC -o right submissions/accepted/gridwit/*.c && " JUDGE("./right"),
           0, "42\n", "");
    expect("cd sheep; cc -o any \"$SOURCE\"/problems/fence/plain.c && " JUDGE("./any"), 0,
           "42 43\n", "");
    expect("cd sheep; gridwit gen fence --rows 10 | input_validators/gridwit/run >why", 43, "", "");
}

TEST(a_problem_and_a_checker_of_the_setters_own) {
    make_file("checker.py",
              "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    make_file("wrong.py", "print(-1)\n");
    expect("own=$SOURCE/examples/own; gridwit gen --like \"$own\"/sample.txt --reference "
           "\"$own\"/brute.py --wrong wrong.py --checker checker.py --package own --cases 30",
           0, "", "describe only the input");
    expect("cd own; " WITHOUT_GRIDWIT JUDGE("python3 submissions/accepted/reference.py"), 0, "42\n",
           "");
    expect("cd own; " JUDGE("python3 submissions/wrong_answer/*.py"), 0, "42 43\n", "");
}

TEST(a_checker_may_come_through_a_pipe) {
    expect("ln -s /dev/stdin piped.py; own=$SOURCE/examples/own; echo pass | gridwit gen --like "
           "\"$own\"/sample.txt --reference \"$own\"/brute.py --checker piped.py --package piped "
           "--cases 3",
           0, "", "describe only the input");
    expect("cat piped/output_validators/gridwit/checker.py", 0, "pass\n", "");
}

TEST(a_validator_speaks_in_the_words_of_the_setters_file) {
    make_file("problem.txt", "gridwit problem 1\ninput:\n  n in 1..9\n  row: n of 0..1\n"
                             "    with at least 1 of 1\n      or else: a one is wanted\n");
    make_file("first.py", "print(input())\n");
    expect("gridwit gen --problem problem.txt --reference first.py --limit n=..2 --package worded "
           "--count 3",
           0, "", "note");
    expect("cd worded; " WITHOUT_GRIDWIT "printf '1\\n0\\n' | input_validators/gridwit/run", 43,
           "line 2, column 1: a one is wanted\n", "");
    expect("cd worded; printf '3\\n1 1 1\\n' | input_validators/gridwit/run >why", 43, "", "");
}

static void assert_submission_is_right(const char *problem) {
    outcome got =
        run("rm -rf p; gridwit gen %s --package p --count 12 && "
            "cc -w -o p/right p/submissions/accepted/*.c && for input in p/data/*/*.in; do "
            "p/right <$input | gridwit check %s $input - ${input%%.in}.ans || exit; done",
            problem, problem);
    if (got.code != 0) fail_msg("%s: %s", problem, got.err);
}

/* tests/problem/package.c tries the usual rules. */
TEST(a_submission_follows_changed_rules) {
    assert_submission_is_right("link --turns 3 --outside");
    assert_submission_is_right("candy --size 4");
}

RUN(T(a_checker_may_come_through_a_pipe), T(a_validator_speaks_in_the_words_of_the_setters_file),
    T(a_changed_puzzle_with_many_answers), T(a_problem_and_a_checker_of_the_setters_own),
    T(a_submission_follows_changed_rules))

/* The problem through the command, beside its plain program. */
#include "shell.h"
#include "subject.h"

TEST(the_solver_agrees_with_the_plain_program) {
    const variant *usual = &subject_folder()->variants[0];
    assert_int_equal(run("cc -O1 \"$SOURCE/problems/$PROBLEM/plain.c\" %s", usual->flags).code, 0);
    judged("$PROBLEM --run ./a.out --cases 200", "accepted");
}

TEST(every_verb_serves_it) {
    outcome got = run("p=$PROBLEM; gridwit gen $p --seed 3 | sed '$ {/^$/d;}' >in && "
                      "gridwit check $p in && gridwit solve $p in >out && "
                      "gridwit check $p in out && gridwit show $p in --svg steps.svg && "
                      "gridwit about $p");
    if (got.code != 0) fail_msg("%s", got.err);
    assert_contains(got.out, "Its answer:");
}

RUN(T(the_solver_agrees_with_the_plain_program), T(every_verb_serves_it))

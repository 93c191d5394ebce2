/* Shell lines that use a package as a judge without gridwit would, from within its folder. */
#ifndef TESTS_PACKAGES_H
#define TESTS_PACKAGES_H

#define WITHOUT_GRIDWIT                                                                            \
    "PATH=${PATH#*:}; export CC=$SOURCE/tests/support/cached-cc; mkdir -p feedback; "

/* Prints each exit code that the validators give to the tests and to a program's answers, once. */
#define JUDGE(program)                                                                             \
    "for input in data/*/*.in; do input_validators/gridwit/run <$input; echo $?; " program         \
    " <$input | output_validators/gridwit/run $input ${input%.in}.ans feedback/ extra; echo $?; "  \
    "done | sort -u | xargs"

#endif

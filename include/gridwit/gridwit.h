/* gridwit: answers, proofs and judges for grid puzzles. */
#ifndef GRIDWIT_H
#define GRIDWIT_H

#include "board.h"
#include "cascade.h"
#include "core.h"
#include "edits.h"
#include "game.h"
#include "generate.h"
#include "guess.h"
#include "hint.h"
#include "judge.h"
#include "korean.h"
#include "legend.h"
#include "problem.h"
#include "puzzle.h"
#include "solve.h"
#include "story.h"
#include "supply.h"
#include "text.h"
#include "trial.h"
#include "verify.h"

#endif

#include "judge/diagnosis.h"

enum { NEVER_ENDS = 1, CRASHES = 2 };

uint64_t gw_fingerprint(gw_verdict verdict, gw_slice output) {
    if (verdict == GW_RUNTIME_ERROR) return CRASHES;
    /* A loop without end runs into whichever limit comes first. */
    if (verdict != GW_ACCEPTED && verdict != GW_WRONG_ANSWER) return NEVER_ENDS;
    uint64_t hash = 0;
    for (; output.at < output.end; output.at++) {
        uint32_t c = gw_to_lower((uint8_t)*output.at);
        if (!gw_is_one_of(c, GW_WHITESPACE)) hash = gw_hash_with(hash, c);
    }
    return hash;
}

gw_status gw_suspect_all(gw_diagnosis *diagnosis, gw_problem *problem) {
    diagnosis->suspects.count = 0;
    for (size_t i = 0; gw_mistake_at(problem->definition, i); i++) {
        const gw_mistake *mistake = gw_mistake_at(problem->definition, i);
        for (int variant = 0; variant <= mistake->extra_variants; variant++)
            GW_NEED(
                gw_push(&problem->env, diagnosis->suspects, (gw_suspect){mistake, variant, false}));
    }
    return GW_OK;
}

/* What the suspect would leave on the selected input. GW_END if it does not apply. */
static gw_status predict(gw_diagnosis *diagnosis, gw_problem *problem, gw_suspect suspect,
                         uint64_t *fingerprint) {
    gw_status status =
        gw_find_wrong_answer(problem, suspect.mistake, suspect.variant, &diagnosis->answer);
    gw_verdict ending = GW_ACCEPTED;
    if (status == GW_UNDECIDED)
        ending = GW_TIME_LIMIT;
    else if (status == GW_CRASHES)
        ending = GW_RUNTIME_ERROR;
    else
        GW_TRY(status);
    *fingerprint = gw_fingerprint(ending, gw_slice_of(diagnosis->answer.at));
    return GW_OK;
}

/* Of the answer that was predicted last. The solution's may be wrong in its spacing or its case
 * alone, which a fingerprint does not show. */
static gw_status is_prediction_wrong(gw_diagnosis *diagnosis, gw_problem *problem, bool *is_wrong) {
    GW_TRY(gw_find_answer(problem, &diagnosis->right_answer, NULL));
    gw_status status = gw_judge_output(problem, gw_slice_of(diagnosis->right_answer.at),
                                       gw_slice_of(diagnosis->answer.at), NULL, NULL);
    *is_wrong = status == GW_WRONG || status == GW_MALFORMED;
    return *is_wrong ? GW_OK : status;
}

gw_status gw_clear_suspects(gw_diagnosis *diagnosis, gw_problem *problem, gw_verdict verdict,
                            uint64_t fingerprint) {
    size_t kept = 0;
    for (size_t i = 0; i < diagnosis->suspects.count; i++) {
        gw_suspect suspect = diagnosis->suspects.at[i];
        uint64_t predicted;
        gw_status status = predict(diagnosis, problem, suspect, &predicted);
        if (status == GW_END) continue;
        GW_TRY(status);
        if (predicted != fingerprint) continue;
        if (verdict == GW_WRONG_ANSWER && !suspect.has_erred_alike)
            GW_TRY(is_prediction_wrong(diagnosis, problem, &suspect.has_erred_alike));
        diagnosis->suspects.at[kept++] = suspect;
    }
    diagnosis->suspects.count = kept;
    return GW_OK;
}

const gw_mistake *gw_named_mistake(const gw_diagnosis *diagnosis) {
    for (size_t i = 0; i < diagnosis->suspects.count; i++)
        if (diagnosis->suspects.at[i].has_erred_alike) return diagnosis->suspects.at[i].mistake;
    return NULL;
}

gw_status gw_compare_suspects(gw_diagnosis *diagnosis, gw_problem *problem, bool *disagree) {
    uint64_t first = 0;
    *disagree = false;
    for (size_t i = 0; i < diagnosis->suspects.count && !*disagree; i++) {
        uint64_t predicted;
        gw_status status = predict(diagnosis, problem, diagnosis->suspects.at[i], &predicted);
        if (status == GW_END) continue;
        GW_TRY(status);
        if (i == 0) first = predicted;
        *disagree = predicted != first;
    }
    return GW_OK;
}

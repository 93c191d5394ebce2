/* tests/words.py finds messages that have no entry. These are about messages made of parts. */
#include "trials.h"

static const char *in_korean(const char *message) {
    static text korean;
    assert_ok(gw_write_korean(message, sink_into(&korean)));
    return korean.bytes;
}

static void assert_no_english(const char *korean) {
    for (const char *at = korean; *at; at++)
        if (strspn(at, "abcdefghijklmnopqrstuvwxyz") >= 2 && !strstr(korean, "Enter"))
            fail_msg("'%s' has English in it", korean);
}

TEST(parts_are_put_in_their_places) {
    assert_string_equal(in_korean("row 3 has 1 cell, not 2"),
                        "3행의 칸이 2개여야 하는데 1개입니다");
    assert_string_equal(in_korean("expected 4, got the end of the output"),
                        "올바른 값: 4, 실제 값: 출력의 끝");
    assert_string_equal(
        in_korean("each space was read as an empty cell; value was read as a tile (an empty cell "
                  "is . and a wall is #)"),
        "공백은 빈 칸으로 읽었습니다; value 기호는 타일로 읽었습니다(빈 칸은 ., 벽은 #입니다)");
    assert_string_equal(in_korean("{1} has no partner"), "{1} 타일의 짝이 없습니다");
    assert_string_equal(in_korean("any other text"), "any other text");
}

TEST(every_caption_is_translated_whole) {
    gw_story *story = must(gw_story_new(NULL));
    gw_story_use_korean(story, true);
    for (size_t i = 0; gw_problem_name_at(i); i++) {
        gw_problem *problem = load_problem(gw_problem_name_at(i));
        for (uint64_t index = 0; gw_problem_about(problem)->description && index < 160;
             index += 8) {
            assert_ok(gw_problem_generate(problem, 1, index, NULL));
            assert_ok(gw_problem_start_story(problem, story, NULL));
            const gw_frame *frame;
            for (int frames = 0; frames < 30 && gw_story_next(story, &frame) == GW_OK; frames++)
                assert_no_english(frame->caption);
        }
        gw_problem_free(problem);
    }
    gw_story_free(story);
}

RUN(T(parts_are_put_in_their_places), T(every_caption_is_translated_whole))

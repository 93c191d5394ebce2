/* A translation may reorder its arguments, as in "%2$s: %1$d", which C's printf cannot do. So each
 * argument is first made a text, by its conversion in the English, which the compiler checks. */
#include "core/message.h"

#include "core/env.h"

#include <assert.h>
#include <stdio.h>

enum { MOST_ARGUMENTS = 9, NUMBER_SIZE = 32 };

const char *gw_translate(const gw_words *catalogue, const char *english) {
    for (const gw_words *entry = catalogue; entry && entry->english; entry++)
        if (*entry->english == *english && strcmp(entry->english, english) == 0)
            return entry->korean;
    return english;
}

static gw_piece take_conversion(gw_format_scan *scan) {
    gw_slice details = {scan->rest + 1, scan->rest + 1};
    details.end += strspn(details.at, "0123456789$-.*lz");
    const char *end = *details.end ? details.end + 1 : details.end;
    gw_piece piece = {.text = {scan->rest, end}, .is_conversion = true};
    scan->rest = end;
    if (gw_contains(details, '*')) scan->arguments_taken++; /* the precision */
    piece.argument = scan->arguments_taken++;
    uint64_t position;
    if (gw_take_number(&details, &position) && gw_starts_with(details, "$"))
        piece.argument = (size_t)position - 1;
    return piece;
}

bool gw_take_piece(gw_format_scan *scan, gw_piece *piece) {
    const char *start = scan->rest;
    if (*start == '\0') return false;
    if (*start != '%') {
        *piece = (gw_piece){.text = gw_sized(start, strcspn(start, "%"))};
        scan->rest = piece->text.end;
    } else if (start[1] == '%') {
        *piece = (gw_piece){.text = gw_sized(start, 1)};
        scan->rest += strlen("%%");
    } else {
        *piece = take_conversion(scan);
    }
    return true;
}

static gw_slice take_text(const gw_words *catalogue, gw_slice conversion, va_list *arguments) {
    uint64_t most = UINT64_MAX;
    gw_slice precision = gw_skip(conversion, "%.");
    if (gw_starts_with(precision, "*"))
        most = (uint64_t)va_arg(*arguments, int);
    else if (gw_contains(conversion, '.'))
        gw_take_number(&precision, &most);
    const char *text = va_arg(*arguments, const char *);
    if (gw_equals(conversion, "%-s")) text = gw_translate(catalogue, text);
    size_t length = 0;
    while (length < most && text[length]) length++;
    return gw_sized(text, length);
}

static gw_slice take_number(char digits[NUMBER_SIZE], gw_slice conversion, va_list *arguments) {
    char format[NUMBER_SIZE] = "";
    assert(gw_length(conversion) < sizeof format);
    memcpy(format, conversion.at, gw_length(conversion));
    /* NOLINTBEGIN(bugprone-branch-clone): the check overlooks the types */
    if (strpbrk(format, "fg"))
        (void)snprintf(digits, NUMBER_SIZE, format, va_arg(*arguments, double));
    else if (strstr(format, "z"))
        (void)snprintf(digits, NUMBER_SIZE, format, va_arg(*arguments, size_t));
    else if (strstr(format, "ll"))
        (void)snprintf(digits, NUMBER_SIZE, format, va_arg(*arguments, long long));
    else if (strstr(format, "l"))
        (void)snprintf(digits, NUMBER_SIZE, format, va_arg(*arguments, long));
    else
        (void)snprintf(digits, NUMBER_SIZE, format, va_arg(*arguments, int));
    /* NOLINTEND(bugprone-branch-clone) */
    return gw_slice_of(digits);
}

typedef struct argument_texts {
    gw_slice at[MOST_ARGUMENTS];
    char digits[MOST_ARGUMENTS][NUMBER_SIZE];
} argument_texts;

static void take_arguments(argument_texts *texts, const gw_words *catalogue, const char *format,
                           va_list *arguments) {
    gw_piece piece;
    for (gw_format_scan scan = {format, 0}; gw_take_piece(&scan, &piece);) {
        if (!piece.is_conversion) continue;
        size_t nth = piece.argument;
        assert(nth < MOST_ARGUMENTS);
        if (piece.text.end[-1] == 's')
            texts->at[nth] = take_text(catalogue, piece.text, arguments);
        else
            texts->at[nth] = take_number(texts->digits[nth], piece.text, arguments);
    }
}

static size_t fill_in(char *text, size_t size, const char *format, const argument_texts *texts) {
    size_t length = 0;
    gw_piece piece;
    for (gw_format_scan scan = {format, 0}; gw_take_piece(&scan, &piece);) {
        assert(piece.argument < MOST_ARGUMENTS);
        gw_slice part = piece.is_conversion ? texts->at[piece.argument] : piece.text;
        if (length < size && gw_length(part) > 0)
            memcpy(text + length, part.at, GW_MIN(gw_length(part), size - length));
        length += gw_length(part);
    }
    if (size > 0) text[GW_MIN(length, size - 1)] = '\0';
    return length;
}

size_t gw_format_message(char *text, size_t size, const gw_words *catalogue, const char *format,
                         va_list arguments) {
    const char *translation = gw_translate(catalogue, format);
    size_t length;
    va_list copy;
    va_copy(copy, arguments);
    if (translation == format) {
        length = (size_t)vsnprintf(text, size, format, copy);
    } else {
        argument_texts texts = {0};
        take_arguments(&texts, catalogue, format, &copy);
        length = fill_in(text, size, translation, &texts);
    }
    va_end(copy);
    return length;
}

static void word_in(char text[GW_MESSAGE_SIZE], const gw_words *catalogue, const char *format,
                    va_list arguments) {
    size_t length = gw_format_message(text, GW_MESSAGE_SIZE, catalogue, format, arguments);
    if (length < GW_MESSAGE_SIZE) return;
    gw_slice kept = gw_first_bytes(gw_sized(text, GW_MESSAGE_SIZE), GW_MESSAGE_SIZE - sizeof "...");
    memcpy(text + gw_length(kept), "...", sizeof "...");
}

void gw_word_message(gw_message *message, const char *format, va_list arguments) {
    word_in(message->english, GW_ENGLISH, format, arguments);
    word_in(message->korean, gw_korean, format, arguments);
}

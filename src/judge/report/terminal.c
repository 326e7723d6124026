#include "judge/report/terminal.h"

#include "base/unicode.h"

enum { TERMINAL_COLUMNS = 80 };

static int columns_of(const char *text, size_t length) {
    int columns = 0;
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        bool is_hangul = character >= 0xAC00 && character <= 0xD7A3;
        columns += is_hangul ? 2 : 1;
    }
    return columns;
}

void print_paragraph(int indent, sentence words, const fact *facts) {
    buffer text = {0};
    say(&text, user_language(), words, facts);
    int column = 0;
    for (const char *word = text.failed ? "" : text.data; *word != '\0';) {
        size_t length = strcspn(word, " ");
        int width = columns_of(word, length);
        if (column > 0 && column + 1 + width > TERMINAL_COLUMNS) {
            putchar('\n');
            column = 0;
        }
        int gap = column == 0 ? indent : 1;
        printf("%*s%.*s", gap, "", (int)length, word);
        column += gap + width;
        word += length + (word[length] == ' ');
    }
    putchar('\n');
    buffer_free(&text);
}

static void quote_line(FILE *out, const char *next, const char *end) {
    fputs("  | ", out);
    if (end > next && end[-1] == '\r') {
        end--;
    }
    while (next < end) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        bool is_safe = character == '\t' || is_safe_to_show(character);
        for (; start < next; start++) {
            fprintf(out, is_safe ? "%c" : "\\x%02x", (unsigned char)*start);
        }
    }
    putc('\n', out);
}

static const char *end_of_line(const char *line, const char *end) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline != NULL ? newline : end;
}

void quote_lines(FILE *out, const char *start, const char *end) {
    for (const char *line = start; line < end; line = end_of_line(line, end) + 1) {
        quote_line(out, line, end_of_line(line, end));
    }
}

void quote_first_lines(FILE *out, const buffer *text, int count) {
    size_t length = 0;
    for (int lines = 0; length < text->length && lines < count; length++) {
        lines += text->data[length] == '\n';
    }
    if (length > 0) {
        quote_lines(out, text->data, text->data + length);
    }
}

const char *last_lines(const buffer *text, int count) {
    const char *line = text->data + text->length - 1; /* a last newline starts no line */
    for (int lines = 1; line > text->data; line--) {
        if (line[-1] == '\n' && lines++ == count) {
            break;
        }
    }
    return line;
}

#include "formats/text/write.h"

void write_board_text(buffer *out, const teenshark_position *position, const char *line_end) {
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        buffer_int(out, position->cells[i].fish);
        buffer_text(out, " ");
        buffer_int(out, position->cells[i].direction);
        bool ends_row = i % TEENSHARK_SIDE == TEENSHARK_SIDE - 1;
        buffer_text(out, ends_row ? line_end : " ");
    }
}

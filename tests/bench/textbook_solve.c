/* The yardstick for `teenshark solve`. It trusts its input. */
#include "bench/textbook.h"

#include <stdio.h>

static int read_number(void) {
    int c = getchar_unlocked();
    while (c != EOF && c < '0') {
        c = getchar_unlocked();
    }
    int number = 0;
    for (; c >= '0'; c = getchar_unlocked()) {
        number = number * 10 + c - '0';
    }
    return number;
}

int main(void) {
    int numbers[32];
    while ((numbers[0] = read_number()) != 0) {
        for (int i = 1; i < 32; i++) {
            numbers[i] = read_number();
        }
        printf("%d\n", textbook_answer(numbers));
    }
    return 0;
}

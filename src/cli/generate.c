#include "cli/commands.h"
#include "cli/options.h"
#include "judge/generator.h"
#include "text/write.h"

#include <stdio.h>

static int print_boards(board_generator generator, size_t count) {
    buffer text = {0};
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        teenshark_position board = generator_next(&generator);
        text.length = 0;
        buffer_text(&text, i > 0 ? "\n" : "");
        write_board_text(&text, &board, "\n");
        if (text.failed) {
            complain("out of memory");
            buffer_free(&text);
            return EXIT_FAILED;
        }
        fputs(text.data, stdout);
    }
    buffer_free(&text);
    return EXIT_OK;
}

int command_generate(int argc, char **argv) {
    size_t seed = SIZE_MAX;
    size_t count = 1;
    const char *profile_name = "live";
    const option options[] = {
        {"seed", "chosen and printed to stderr if absent", .count = &seed, .max = UINT32_MAX},
        {"count", "how many boards", .count = &count, .min = 1, .max = 1e9},
        {"profile", "uniform, live or long", .text = &profile_name, .argument = "NAME"},
    };
    const usage command = {
        "generate", NULL,
        "Prints random boards as the judge's input, with a blank line between them. A seed always\n"
        "gives the same boards. On a live board the game goes on after the first meal; on a long\n"
        "one the best game has at least 12 meals.",
        .options = options, .option_count = COUNT_OF(options)};
    parse_options(&command, argc, argv);

    board_profile profile;
    if (!profile_named(profile_name, &profile)) {
        complain("--profile must be uniform, live or long, not \"%s\"", profile_name);
        return EXIT_USAGE;
    }
    if (seed > UINT32_MAX) {
        seed = generator_fresh_seed();
        fprintf(stderr, "seed %zu\n", seed);
    }
    return print_boards(generator_start((uint32_t)seed, profile), count);
}

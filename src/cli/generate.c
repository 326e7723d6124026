#include "cli/commands.h"
#include "cli/options.h"
#include "formats/text/write.h"
#include "judge/verdict/generator.h"

static void print_boards(board_generator generator, size_t count) {
    buffer text = {0};
    for (size_t i = 0; i < count && !output_has_failed(); i++) {
        teenshark_position board = generator_next(&generator);
        buffer_text(&text, i > 0 ? "\n" : "");
        write_board_text(&text, &board, "\n");
        print_buffer(&text);
    }
    buffer_free(&text);
}

int command_generate(int argc, char **argv) {
    size_t seed = SIZE_MAX;
    size_t count = 1;
    const char *profile_name = "live";
    const option options[] = {
        {"seed", SAY_GENERATE_SEED_HELP, .count = &seed, .max = UINT32_MAX},
        {"count", SAY_GENERATE_COUNT_HELP, .count = &count, .min = 1, .max = 1e9},
        {"profile", SAY_GENERATE_PROFILE_HELP, .text = &profile_name, .argument = "NAME"},
    };
    const usage command = {"generate", NULL, SAY_GENERATE_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    parse_options(&command, argc, argv);

    board_profile profile;
    if (!profile_named(profile_name, &profile)) {
        complain(SAY_UNKNOWN_PROFILE_OPTION, FACTS(TEXT("value", profile_name)));
        return EXIT_USAGE;
    }
    if (seed > UINT32_MAX) {
        seed = generator_fresh_seed();
        fprintf(stderr, "seed %zu\n", seed);
    }
    print_boards(generator_start((uint32_t)seed, profile), count);
    return EXIT_OK;
}

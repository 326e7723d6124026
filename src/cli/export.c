#include "cli/commands.h"
#include "cli/options.h"
#include "judge/export/pack.h"

int command_export(int argc, char **argv) {
    pack out = {.seed = NO_SEED};
    const char *format = NULL;
    const option options[] = {
        {"format", SAY_EXPORT_FORMAT_HELP, .text = &format, .argument = "NAME"},
        {"count", SAY_EXPORT_COUNT_HELP, .count = &out.private_tests, .min = 1,
         .max = MAX_PRIVATE_TESTS},
        {"seed", SAY_EXPORT_SEED_HELP, .count = &out.seed, .max = (double)MAX_SEED},
        {"force", SAY_EXPORT_FORCE_HELP, .flag = &out.folder.force},
    };
    const usage command = {"export", "DIR", SAY_EXPORT_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    if (parse_options(&command, argc, argv) != 1 || *argv[0] == '\0' || format == NULL) {
        complain(SAY_EXPORT_USAGE, NULL);
        return EXIT_USAGE;
    }
    if (out.seed != NO_SEED && out.private_tests == 0) {
        complain(SAY_EXPORT_SEED_NEEDS_COUNT, NULL);
        return EXIT_USAGE;
    }
    out.folder.path = argv[0];
    const pack_format *layout = pack_format_named(format);
    if (layout == NULL) {
        complain(SAY_EXPORT_UNKNOWN_FORMAT, FACTS(TEXT("name", format)));
        return EXIT_USAGE;
    }
    return write_pack(&out, layout);
}

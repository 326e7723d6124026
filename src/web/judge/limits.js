// What a program may use on one board, wherever it runs. These are those of `teenshark judge`.

export const MIB = 1 << 20;

export const TIME_LIMIT_SECONDS = 10;
export const MEMORY_BYTES = 512 * MIB;
export const STDOUT_BYTES = MIB;
export const STDERR_BYTES = 64 * MIB;

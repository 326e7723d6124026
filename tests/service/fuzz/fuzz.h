#ifndef TEENSHARK_TESTS_SERVICE_FUZZ_FUZZ_H
#define TEENSHARK_TESTS_SERVICE_FUZZ_FUZZ_H

/* The targets state their properties with assert, in optimised builds too. */
#undef NDEBUG
#include <assert.h>
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif

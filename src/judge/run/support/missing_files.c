/* Loaded into a C or C++ program after a failed run, so that it names a file that it fails to find,
 * as programs in the other languages do. C++'s streams call fopen() too. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each libc has its own names */

typedef FILE *opener(const char *, const char *);
typedef FILE *reopener(const char *, const char *, FILE *);

static FILE *checked(FILE *file, const char *path) {
    if (file == NULL && errno == ENOENT) {
        fprintf(stderr, "No such file or directory: '%s'\n", path);
        errno = ENOENT;
    }
    return file;
}

#ifdef __APPLE__
static FILE *telling_fopen(const char *path, const char *mode) {
    return checked(fopen(path, mode), path);
}

static FILE *telling_freopen(const char *path, const char *mode, FILE *stream) {
    return checked(freopen(path, mode, stream), path);
}

/* This loader replaces functions by a table of pairs, and not by their names. */
__attribute__((used, section("__DATA,__interpose"))) static const void *const PAIRS[] = {
    telling_fopen, fopen, telling_freopen, freopen};
#else
FILE *fopen(const char *path, const char *mode) {
    return checked(((opener *)dlsym(RTLD_NEXT, "fopen"))(path, mode), path);
}

FILE *freopen(const char *path, const char *mode, FILE *stream) {
    return checked(((reopener *)dlsym(RTLD_NEXT, "freopen"))(path, mode, stream), path);
}
#endif

#ifdef __GLIBC__
FILE *fopen64(const char *path, const char *mode) {
    return checked(((opener *)dlsym(RTLD_NEXT, "fopen64"))(path, mode), path);
}
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#include "judge/run/family.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef long visitor(pid_t pid, int argument);

static long sum_descendants(pid_t ancestor, visitor *visit, int argument);

/* Each thread lists the children that it started. */
static long sum_children_of_thread(pid_t pid, const char *thread, visitor *visit, int argument) {
    char path[320];
    snprintf(path, sizeof path, "/proc/%ld/task/%s/children", (long)pid, thread);
    FILE *children = fopen(path, "r");
    if (children == NULL) {
        return 0;
    }
    long sum = 0;
    for (char word[24]; fscanf(children, "%23s", word) == 1;) {
        pid_t child = (pid_t)strtol(word, NULL, 10);
        if (child > 0) {
            sum += visit(child, argument);
            sum += sum_descendants(child, visit, argument);
        }
    }
    fclose(children);
    return sum;
}

static long sum_descendants(pid_t ancestor, visitor *visit, int argument) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)ancestor);
    DIR *threads = opendir(path);
    if (threads == NULL) {
        return 0;
    }
    long sum = 0;
    for (const struct dirent *thread; (thread = readdir(threads)) != NULL;) {
        sum += sum_children_of_thread(ancestor, thread->d_name, visit, argument);
    }
    closedir(threads);
    return sum;
}

static long send_signal(pid_t pid, int number) {
    return kill(pid, number) == 0;
}

long signal_descendants(pid_t ancestor, int number) {
    return sum_descendants(ancestor, send_signal, number);
}

/* The file holds the pages mapped, then the pages resident. */
static long resident_kib(pid_t pid, int kib_per_page) {
    char text[64];
    snprintf(text, sizeof text, "/proc/%ld/statm", (long)pid);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return 0;
    }
    const char *resident = fgets(text, sizeof text, file) != NULL ? strchr(text, ' ') : NULL;
    fclose(file);
    return resident != NULL ? strtol(resident, NULL, 10) * kib_per_page : 0;
}

long descendants_resident_kib(pid_t ancestor) {
    return sum_descendants(ancestor, resident_kib, (int)(sysconf(_SC_PAGESIZE) / 1024));
}

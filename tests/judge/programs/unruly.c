/* unruly HABIT [COMMAND...] misbehaves in one way and then, if it gets that far, becomes COMMAND.
 * Each of its processes adds its id to the file $PID_LOG, so that a test can look for survivors,
 * and ends by itself within a minute. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MIB = 1 << 20 };

static void sign_in(pid_t pid) {
    const char *path = getenv("PID_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (log) {
        fprintf(log, "%ld\n", (long)pid);
        fclose(log);
    }
}

static void hang(void) {
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    alarm(60);
    for (;;) {
        pause();
    }
}

static void spin(void) {
    for (volatile bool forever = true; forever;) {
    }
}

static void hang_silently(void) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    hang();
}

static void crash(void) {
    fputs("\033[2J\033]0;title\a\302\2332J 상어 \377\r\nlast words\n", stderr);
    raise(SIGSEGV);
}

static void flood(void) {
    while (puts("1234567890") >= 0) {
    }
}

static void flood_stderr(void) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    flood();
}

static void chatter(void) {
    for (int line = 1; line <= 3000; line++) {
        fprintf(stderr, "this is line %d of what the program thinks\n", line);
    }
}

static void fill_memory(void) {
    static volatile char memory[96 * MIB];
    for (size_t at = 0; at < sizeof memory; at += 4096) {
        memory[at] = 1;
    }
}

static void hold_memory(void) {
    fill_memory();
    hang();
}

static void reserve_memory(void) {
    static void *volatile reserved;
    reserved = malloc(1024 * MIB);
    (void)reserved;
}

/* The child keeps the output pipes open. */
static void start_child(void (*life)(void)) {
    pid_t child = fork();
    if (child == 0) {
        life();
    }
    sign_in(child);
}

static void leave_child(void) {
    start_child(hang);
}

static void hang_with_child(void) {
    start_child(hang);
    hang();
}

static void hold_memory_in_child(void) {
    start_child(hold_memory);
    hang();
}

/* The grandchild has a session of its own, and no parent. */
static void start_daemon(void (*life)(void)) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        start_child(life);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

static void leave_daemon(void) {
    start_daemon(hang);
}

static void hang_with_daemon(void) {
    start_daemon(hang);
    hang();
}

static void hold_memory_in_daemon(void) {
    start_daemon(hold_memory);
    hang();
}

static void ignore_input(void) {
    close(STDIN_FILENO);
    puts("33");
}

#define HABIT(name)                                                                                \
    { #name, name }
static const struct {
    const char *name;
    void (*act)(void);
} HABITS[] = {
    HABIT(hang),
    HABIT(spin),
    HABIT(hang_silently),
    HABIT(crash),
    HABIT(flood),
    HABIT(chatter),
    HABIT(flood_stderr),
    HABIT(fill_memory),
    HABIT(hold_memory),
    HABIT(leave_child),
    HABIT(hang_with_child),
    HABIT(reserve_memory),
    HABIT(ignore_input),
    HABIT(hold_memory_in_child),
    HABIT(leave_daemon),
    HABIT(hang_with_daemon),
    HABIT(hold_memory_in_daemon),
};

int main(int argc, char **argv) {
    sign_in(getpid());
    alarm(60);
    for (size_t i = 0; argc > 1 && i < sizeof HABITS / sizeof HABITS[0]; i++) {
        if (strcmp(argv[1], HABITS[i].name) == 0) {
            HABITS[i].act();
            return argc > 2 ? execvp(argv[2], argv + 2) : 0;
        }
    }
    return 2;
}

/* POSIX can't give the peak memory of one child. Every Unix has wait4() for that, but the BSDs and
 * macOS hide it from a file that asks for a standard. */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "judge/run/keeper.h"

#include "judge/run/family.h"
#include "judge/run/words.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): not on every system */

#ifdef __APPLE__
enum { MAXRSS_UNITS_PER_KIB = 1024 };
#else
enum { MAXRSS_UNITS_PER_KIB = 1 };
#endif

void launch_free(launch *how) {
    buffer_free(&how->command);
    buffer_free(&how->environment);
}

size_t stack_within_hard_limit(size_t wanted) {
    struct rlimit stack;
    bool is_too_much = getrlimit(RLIMIT_STACK, &stack) == 0 && (rlim_t)wanted > stack.rlim_max;
    return is_too_much ? (size_t)stack.rlim_max : wanted;
}

static void do_nothing(int number) {
    (void)number;
}

/* Returns the signals to wait for. Each needs a handler, since an ignored one may be discarded. */
static sigset_t become_keeper(void) {
    static const int orders[] = {SIGCHLD, SIGTERM, SIGTSTP, SIGCONT};
    sigset_t awaited;
    sigemptyset(&awaited);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        sigaddset(&awaited, orders[i]);
        sigaction(orders[i], &(struct sigaction){.sa_handler = do_nothing}, NULL);
    }
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setpgid(0, 0); /* so that whatever kills teenshark's group leaves the keeper to clean up */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    return awaited;
}

/* Sets what the program is to inherit. */
static bool prepare(const launch *how, const int streams[3]) {
    /* A program that crashes on most boards must leave no heap of core files. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    struct rlimit stack;
    if (how->stack_bytes > 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = (rlim_t)stack_within_hard_limit(how->stack_bytes);
        setrlimit(RLIMIT_STACK, &stack);
    }
    static char *empty[] = {NULL};
    environ = empty;
    for (const char *word = NULL; (word = words_next(&how->environment, word)) != NULL;) {
        if (putenv((char *)word) != 0) {
            return false;
        }
    }
    for (int fd = 0; fd < 3; fd++) {
        if (dup2(streams[fd], fd) < 0) {
            return false;
        }
    }
    return how->folder.text[0] == '\0' || chdir(how->folder.text) == 0;
}

/* The program leads a process group of its own. Returns 0 or an errno value. */
static int spawn_in_group(pid_t *pid, char *const *command) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error != 0) {
        return error;
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    error = posix_spawnp(pid, command[0], NULL, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(pid_t *pid, const buffer *words) {
    char **command = calloc(words->length + 1, sizeof *command); /* no word is under a byte */
    if (command == NULL) {
        return ENOMEM;
    }
    size_t count = 0;
    for (const char *word = NULL; (word = words_next(words, word)) != NULL;) {
        command[count++] = (char *)word;
    }
    int error = count > 0 ? spawn_in_group(pid, command) : ENOENT;
    free(command);
    return error;
}

/* The program stays a zombie, so its id can't go to a stranger before its group is killed. */
static bool has_exited(pid_t pid) {
    siginfo_t info = {0};
    waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

static void signal_everyone(pid_t pid, int number) {
    kill(-pid, number);
    kill(pid, number); /* in case it has joined another group */
    signal_descendants(getpid(), number);
}

static void obey_until_exit(pid_t pid, const sigset_t *awaited) {
    for (int order = 0; order != SIGTERM && !has_exited(pid); sigwait(awaited, &order)) {
        if (order == SIGTSTP) {
            signal_everyone(pid, SIGSTOP);
        } else if (order == SIGCONT) {
            signal_everyone(pid, SIGCONT);
        }
    }
}

static program_ending end_everyone(pid_t pid) {
    signal_everyone(pid, SIGKILL);
    program_ending ending = {0};
    struct rusage used = {0};
    wait4(pid, &ending.status, 0, &used);
    while (signal_descendants(getpid(), SIGKILL) > 0) {
        wait(NULL);
    }

    /* A process starts with its parent's peak, so only a higher one is the program's own. */
    struct rusage inherited = {0};
    getrusage(RUSAGE_SELF, &inherited);
    if (used.ru_maxrss > inherited.ru_maxrss) {
        ending.peak_kib = used.ru_maxrss / MAXRSS_UNITS_PER_KIB;
    }
    return ending;
}

_Noreturn void keep_program(const launch *how, const int streams[3], int news) {
    sigset_t awaited = become_keeper();
    pid_t pid = 0;
    int error = prepare(how, streams) ? spawn(&pid, &how->command) : errno;
    bool is_heard = write(news, &error, sizeof error) > 0;
    if (error != 0 || pid == 0) {
        _exit(EXIT_FAILURE);
    }
    if (is_heard) {
        obey_until_exit(pid, &awaited);
    }
    program_ending ending = end_everyone(pid);
    _exit(write(news, &ending, sizeof ending) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

#include "judge/run/signals.h"

#include "base/buffer.h"

#include <signal.h>
#include <unistd.h>

static const int HELD[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP};

static struct sigaction former[COUNT_OF(HELD)];
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t asked_to_stop;

static void hold_signal(int number) {
    if (number == SIGTSTP) {
        asked_to_stop = true;
    } else {
        ending_signal = number;
    }
}

void signals_hold(void) {
    struct sigaction action = {.sa_handler = hold_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(HELD); i++) {
        sigaction(HELD[i], NULL, &former[i]);
        if (former[i].sa_handler != SIG_IGN) { /* what nohup has silenced stays silent */
            sigaction(HELD[i], &action, NULL);
        }
    }
}

bool signals_ask_to_end(void) {
    return ending_signal != 0;
}

bool signals_ask_to_stop(void) {
    if (!asked_to_stop) {
        return false;
    }
    asked_to_stop = false;
    return true;
}

void signals_release(void) {
    for (size_t i = 0; i < COUNT_OF(HELD); i++) {
        sigaction(HELD[i], &former[i], NULL);
    }
    if (ending_signal != 0) {
        raise(ending_signal);
        _exit(128 + ending_signal); /* as process 1 of a container, which that doesn't end */
    }
}

/* The language in which the commands speak. */
#ifndef TEENSHARK_BASE_LANGUAGE_H
#define TEENSHARK_BASE_LANGUAGE_H

#include "base/sentence.h"

language user_language(void);

/* Fails, and changes nothing, if no language has that name. */
bool choose_language(const char *name);

/* Follows the locale's variables if the output is a terminal. Scripts keep getting English. */
void follow_locale(void);

#endif

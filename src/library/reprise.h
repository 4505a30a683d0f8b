/* Runs a Warcraft III map or an mTropolis title inside another program.
 *
 * Build with `pkg-config --cflags --libs reprise`. Texts are UTF-8. Games are independent of one
 * another; use each from one thread at a time. */
#ifndef REPRISE_H
#define REPRISE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct Reprise Reprise;

/* Opens and starts whatever `reprise run` would. `options` is NULL, or the NULL-ended words of that
 * command's options for data and the game, such as {"--players", "0,1", NULL}; they are copied.
 * Never returns NULL: if it failed, reprise_error says why, and the events hold any compile errors.
 */
Reprise *reprise_open(const char *path, const char *const *options);

/* Why the opening or the last command failed, or NULL. */
const char *reprise_error(const Reprise *game);

/* Runs a line of the command language, such as "chat 0 -ready; wait 2". Returns what it has to say,
 * which lasts until the next command, or NULL if it failed. */
const char *reprise_command(Reprise *game, const char *line);

/* Lets simulated time pass. False once the game has ended, or if it never opened. */
bool reprise_advance(Reprise *game, double seconds);

/* The oldest event not yet taken, as one line of the trace without its line feed, or NULL. It lasts
 * until the next call with this game. */
const char *reprise_next_event(Reprise *game);

/* Frees the game, and returns the exit status that `reprise run` would have had. */
int reprise_close(Reprise *game);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif

/* Servers and clients as real processes on loopback, and a bad network to put between them.
 * Every wait is bounded, and whatever still runs when the test program ends is killed. */
#pragma once

#include "base/clock.h"
#include "support/map.h"

#include <sys/types.h>

typedef struct {
    pid_t id;
    const char *out, *err; /* The files that its output goes to. */
    const char *address;   /* Of a server. */
} Process;

/* Starts `reprise` with the NULL-ended words. */
Process *process_start(const char *const *words);

/* These write their trace to standard output. SERVER returns once the server listens. */
#define SERVER(...)                                                                                \
    await_listening(process_start((const char *const[]){"serve", "--listen", "127.0.0.1:0",        \
                                                        "--trace", "-", __VA_ARGS__, NULL}))
#define CLIENT(...)                                                                                \
    process_start((const char *const[]){"join", "--headless", "--user-dir", "user", "--trace",     \
                                        "-", __VA_ARGS__, NULL})

Process *await_listening(Process *server);
void await_text(const char *path, const char *part);
const Outcome *process_finish(Process *process);
const Outcome *process_signal(Process *process, int signal_number);

/* The lines of a trace that are that player's. */
const char *events_of(const Outcome *outcome, int player);

void pause_for(Time duration);

/* Passes UDP between any clients and one server. */
typedef struct Relay Relay;

/* Each datagram is lost at that rate, or held for a time up to `longest_delay`, which reorders. */
Relay *relay_start(const Process *server, int loss_percent, Time longest_delay);
const char *relay_address(const Relay *relay);

/* All that the server has sent, with UDP's and IP's headers. */
uint64_t relay_bytes_to_clients(Relay *relay);
void relay_stop(Relay *relay);

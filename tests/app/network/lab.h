/* Servers and clients as real processes on loopback, and a bad network to put between them. */
#pragma once

#include "support/map.h"
#include "support/processes.h"

/* These write their trace to standard output. SERVER returns once the server listens. */
#define SERVER(...)                                                                                \
    await_listening(LAUNCH_REPRISE("serve", "--listen", "127.0.0.1:0", "--trace", "-", __VA_ARGS__))
#define CLIENT(...)                                                                                \
    LAUNCH_REPRISE("join", "--headless", "--user-dir", "user", "--trace", "-", __VA_ARGS__)

Process *await_listening(Process *server);

/* The lines of a trace that are that player's. */
const char *events_of(const Outcome *outcome, int player);

/* Passes UDP between any clients and one server. */
typedef struct Relay Relay;

/* Each datagram is lost at that rate, or held for a time up to `longest_delay`, which reorders. */
Relay *relay_start(const Process *server, int loss_percent, Time longest_delay);
const char *relay_address(const Relay *relay);

/* Loses all that the server sends for so long. */
void relay_mute_server(Relay *relay, Time duration);

/* All that the server has sent, with UDP's and IP's headers. */
uint64_t relay_bytes_to_clients(Relay *relay);
void relay_stop(Relay *relay);

/* A dedicated server: a run, and the guests that are connected to it (docs/hosting.md).
 *
 * The game never waits for a guest. Each has cursors into what it is owed (the map, its seat's
 * history, the game's updates), which move only while its connection has room. */
#pragma once

#include "app/network/common.h"
#include "app/network/history.h"
#include "app/run.h"
#include "net/endpoint.h"

enum { LOCALE_BYTES = sizeof "enUS" };

typedef enum {
    GUEST_GREETING,
    GUEST_CLAIMING, /* It waits to see whether the holder of the seat that it wants is alive. */
    GUEST_LOADING,
    GUEST_READY,
    GUEST_ENTERING, /* The game has its channel, and waits to hear its canvas class. */
    GUEST_PLAYING,
} GuestStage;

typedef struct {
    uint64_t after_event; /* It goes out once the guest has the events before this one. */
    Time time;
    char *failure; /* NULL if the command succeeded. */
} Answer;

typedef struct {
    Channel *wire;       /* Sealed. */
    const Channel *link; /* The connection inside it. */
    Channel *game;       /* Once it enters: our end of its channel to the game. */
    GuestStage stage;
    Time stage_start; /* On the wall clock. */
    int wanted_seat;  /* Negative for any. */
    int player;       /* Negative until it has a seat. */
    char locale[LOCALE_BYTES];
    Allowance allowance;

    bool wants_map;
    size_t map_sent;
    uint64_t next_event;
    Time clock_due; /* On the wall clock. */

    ARRAY(Buffer) commands; /* Oldest first. */
    Time wait_left;         /* Of the oldest, if that is a wait that has begun; else 0. */
    ARRAY(Answer) answers;
} Guest;

typedef struct {
    Run *run;
    Endpoint *endpoint;
    const char *password;
    double speed;   /* Times the game's own; 0 is as fast as the machine allows. */
    uint32_t seats; /* A bit for each. */
    ARRAY(Guest *) guests;
    Guest *holders[SEAT_LIMIT];
    History histories[SEAT_LIMIT];
    char locales[SEAT_LIMIT][LOCALE_BYTES]; /* Those that the seats were started with. */
    Time tick_due;                          /* On the wall clock. */

    char *map_path, *map_chapter;
    uint64_t offer_number;
    Buffer offer, map_file;
} Host;

/* Finds the map's seats, and listens. Close the host whether or not this succeeds. */
bool host_open(Host *host, Run *run, const char *path, const Address *address, Error *error);

/* Serves guests until every seat's is ready, or a signal comes. */
void host_wait_for_guests(Host *host);

/* Starts the game, each seat in the locale of its guest. */
bool host_start(Host *host, const char *path, Error *error);

/* Lets `duration` pass at the host's speed, or less if the game ends or a signal comes. */
bool host_serve(Host *host, Time duration, Error *error);

/* Gives the guests a moment to take what they are owed, and tells them that it is over. */
void host_close(Host *host);

/* Simulated microseconds to a second; 0 for no pace. */
Time host_pace(const Host *host);

/* For host.c. */

Guest *guest_create(const Host *host, Channel *link);

/* Logs why it left. */
void guest_destroy(Host *host, Guest *guest);

/* Takes what the guest has sent. One that breaks a rule has its `wire` closed. */
void guest_listen(Host *host, Guest *guest);

/* Sends what the connection has room for. True if the guest is then owed nothing. */
bool guest_speak(Host *host, Guest *guest);

/* Takes the guest out of the game until it has the host's present map. */
void guest_offer_map(const Host *host, Guest *guest);

/* Takes a guest that has the map a step further into the game. True while it is on its way. */
bool guest_enter(const Host *host, Guest *guest);

/* Lets `passed` go by for its `wait`, and carries out the commands that are then due. */
void guest_run_commands(Host *host, Guest *guest, Time passed);

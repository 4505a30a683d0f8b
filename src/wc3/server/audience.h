/* The clients that are connected to a server's seats (docs/protocol.md).
 *
 * A connection only observes: a seat's view exists with or without one, and a client that comes
 * late is sent the present state. An audience outlives levels; everything that it holds for one
 * (media tables, frames, what was sent) is dropped when the next begins. */
#pragma once

#include "net/channel.h"
#include "wc3/server/scenery/scout.h"

enum {
    /* A client that has this much still to receive is sent nothing new; its changes add up. */
    CONNECTION_BACKLOG_BYTES = 256 << 10,
    CONNECTION_MAX_BURST = 2048, /* Messages at once. More drop the client. */
};

/* While time runs fast, this is how often the HUD is written. */
#define AUDIENCE_UPDATE_PERIOD (TIME_SECOND / 10)

typedef struct {
    Channel *channel; /* NULL while no client is connected. */
    bool is_remote;
    bool has_begun; /* It has answered this level's notice. */
    Canvas canvas;
    int width, height;

    Seat *seat; /* These last for one level. */
    Hud *hud;
    Scout *scout;
    Presentation presentation;
    Delivered delivered;
    Time land_written;
} Connection;

typedef struct {
    Connection connections[PLAYER_SLOTS]; /* By player. */
    Trace *trace;
    bool traces_updates;
    uint32_t level;
} Audience;

/* What an update brings. With the layers, a remote client gets sights and sounds too. */
enum {
    UPDATE_LAYERS = 1,
    UPDATE_SIGHTS = 2,
    UPDATE_SOUNDS = 4,
    UPDATE_LAND = 8, /* With the sights: fog and destructables too, though they are not yet due. */
};

Audience *audience_create(Trace *trace, const Settings *settings);
void audience_destroy(Audience *audience);

/* Borrows the seats, and tells every client to begin afresh. A client whose player has no seat any
 * more is dropped. The last level's seats may be gone already. */
void audience_begin_level(Audience *audience, Seat *const *seats, uint32_t count);

/* Takes the channel, in place of any that the seated player had. */
void audience_attach(Audience *audience, int player, Channel *channel, bool is_remote);
void audience_detach(Audience *audience, int player, const char *reason);

/* Acts on what clients have sent, dropping any that sends nonsense. True if a player did
 * anything: the caller then has the seats' mail delivered. */
bool audience_receive(Audience *audience);

/* Sends the player's client, if it has begun, what has changed. */
void audience_update(Audience *audience, int player, unsigned parts);

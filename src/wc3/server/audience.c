#include "wc3/server/audience.h"

#include "base/memory.h"

/* Fog and destructables are many and change slowly. */
#define LAND_PERIOD (TIME_SECOND / 4)

Audience *audience_create(Trace *trace, const Settings *settings) {
    Audience *audience = NEW(Audience);
    audience->trace = trace;
    audience->traces_updates = settings_flag(settings, "trace_updates");
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        presentation_init(&audience->connections[player].presentation);
        streams_init(&audience->connections[player].delivered.streams);
    }
    return audience;
}

static void forget_delivered(Connection *connection) {
    streams_free(&connection->delivered.streams);
    memset(connection->delivered.media_counts, 0, sizeof connection->delivered.media_counts);
    connection->has_begun = false;
    connection->land_written = -TIME_NEVER / 2;
}

static void end_level(Connection *connection) {
    scout_destroy(connection->scout);
    connection->scout = NULL;
    hud_destroy(connection->hud);
    connection->hud = NULL;
    connection->seat = NULL;
    presentation_free(&connection->presentation);
    forget_delivered(connection);
}

void audience_destroy(Audience *audience) {
    for (int player = 0; audience && player < PLAYER_SLOTS; player++) {
        audience_detach(audience, player, "the game is over");
        end_level(&audience->connections[player]);
    }
    free(audience);
}

static void dispatch(Connection *connection, Buffer *message) {
    if (message->size) {
        channel_send(connection->channel, message->data, message->size);
    }
    buffer_free(message);
}

static void announce_level(const Audience *audience, Connection *connection) {
    if (!connection->hud) {
        connection->hud = hud_create(connection->seat, &connection->presentation);
        connection->scout = scout_create(connection->hud);
    }
    connection->hud->may_direct_game = !connection->is_remote;
    forget_delivered(connection);
    Buffer message = {0};
    level_notice_write(&message, &(LevelNotice){PROTOCOL_VERSION, audience->level,
                                                (uint32_t)connection->seat->player,
                                                hud_has_wide_console(connection->hud)});
    dispatch(connection, &message);
}

void audience_begin_level(Audience *audience, Seat *const *seats, uint32_t count) {
    audience->level++;
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        end_level(&audience->connections[player]);
    }
    for (uint32_t i = 0; i < count; i++) {
        audience->connections[seats[i]->player].seat = seats[i];
    }
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        Connection *connection = &audience->connections[player];
        if (!connection->seat) {
            audience_detach(audience, player, "this level has no seat for that player");
        } else if (connection->channel) {
            announce_level(audience, connection);
        }
    }
}

void audience_attach(Audience *audience, int player, Channel *channel, bool is_remote) {
    Connection *connection = &audience->connections[player];
    audience_detach(audience, player, "another client has taken the seat");
    connection->channel = channel;
    connection->is_remote = is_remote;
    connection->canvas = CANVAS_STANDARD;
    if (connection->seat) {
        announce_level(audience, connection);
    }
}

void audience_detach(Audience *audience, int player, const char *reason) {
    Connection *connection = &audience->connections[player];
    if (connection->channel) {
        channel_close(connection->channel, reason);
        channel_destroy(connection->channel);
        connection->channel = NULL;
        forget_delivered(connection);
    }
}

/* True if the player did something. */
static bool hear(const Audience *audience, Connection *connection, const Intent *intent) {
    if (intent->kind == INTENT_CANVAS) {
        connection->canvas = (Canvas)intent->code;
    } else if (intent->kind == INTENT_WINDOW) {
        connection->seat->options.window_width = connection->width = (int)intent->width;
        connection->seat->options.window_height = connection->height = (int)intent->height;
    } else if (intent->kind == INTENT_BEGIN) {
        connection->has_begun |= intent->code == audience->level;
    } else if (connection->has_begun) {
        hud_hear(connection->hud, intent);
        return true;
    }
    return false;
}

/* A client that is dropped keeps its closed channel, so that the server can read the reason. */
bool audience_receive(Audience *audience) {
    bool has_heard = false;
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        Connection *connection = &audience->connections[player];
        Bytes message;
        for (int count = 0; connection->channel && connection->seat &&
                            !channel_closed_reason(connection->channel) &&
                            channel_receive(connection->channel, &message);
             count++) {
            Intent intent;
            Error error;
            if (count >= CONNECTION_MAX_BURST) {
                channel_close(connection->channel, "too many messages at once");
            } else if (!intent_read(message, &intent, &error)) {
                channel_close(connection->channel, error.message);
            } else {
                has_heard |= hear(audience, connection, &intent);
            }
        }
    }
    return has_heard;
}

static void report_full_table(const Audience *audience, const Connection *connection) {
    const char *name = connection->hud->stencil.refused_name;
    if (name && trace_is_first(audience->trace, "media table %u", audience->level)) {
        Json *event = trace_begin(audience->trace, "error", connection->seat->world->now);
        json_put_text(event, "kind", "media_table_full");
        json_put_format(event, "message",
                        "\"%.200s\" is left out: a level holds at most %d names of a kind of "
                        "media, each under %d bytes",
                        name, MEDIA_MAX - 1, MEDIA_MAX_NAME_BYTES);
        json_put_text(event, "file", seat_place(connection->seat).file);
        json_put_int(event, "line", 0);
        json_put_list(event, "stack");
        trace_emit(audience->trace, event);
    }
}

static uint64_t write_streams(Connection *connection, unsigned parts) {
    Hud *hud = connection->hud;
    Time now = connection->presentation.time = connection->seat->world->now;
    float aspect = (float)connection->width / (float)MAX(connection->height, 1);
    hud->stencil.is_wide = connection->canvas == CANVAS_WIDE;
    hud->margin = fmaxf((aspect * LAYOUT_HEIGHT - LAYOUT_WIDTH) / 2, 0);
    uint64_t filled = 0;
    if (parts & UPDATE_LAYERS) {
        hud_write_layers(hud);
        if (hud_track_pointer(hud)) { /* A frame has moved under a resting mouse. */
            hud_write_layers(hud);
        }
        filled = STREAM_BIT(HUD_LAYER_COUNT) - 1;
    }
    if (parts & UPDATE_SIGHTS) {
        filled |= hud_write_sights(hud) | scout_write(connection->scout, aspect);
    }
    if (parts & UPDATE_SIGHTS &&
        (parts & UPDATE_LAND || now - connection->land_written >= LAND_PERIOD)) {
        filled |= hud_write_land(hud);
        connection->land_written = now;
    }
    return filled | (parts & UPDATE_SOUNDS ? hud_write_cues(hud) : 0);
}

static void trace_update(const Audience *audience, const Seat *seat, uint64_t changed) {
    Json *event = trace_begin(audience->trace, "update", seat->world->now);
    json_put_int(event, "player", seat->player);
    Json *layers = json_put_list(event, "layers");
    for (int layer = 0; layer < HUD_LAYER_COUNT; layer++) {
        if (changed & STREAM_BIT(layer)) {
            json_put_text(layers, NULL, layer_name((HudLayer)layer));
        }
    }
    trace_emit(audience->trace, event);
}

void audience_update(Audience *audience, int player, unsigned parts) {
    Connection *connection = &audience->connections[player];
    if (!parts || !connection->has_begun || channel_closed_reason(connection->channel) ||
        channel_backlog(connection->channel) > CONNECTION_BACKLOG_BYTES) {
        return;
    }
    uint64_t filled =
        write_streams(connection, parts | (connection->is_remote && parts & UPDATE_LAYERS
                                               ? UPDATE_SIGHTS | UPDATE_SOUNDS
                                               : 0));
    report_full_table(audience, connection);
    Buffer message = {0};
    uint64_t changed =
        update_write(&message, &connection->presentation, filled, &connection->delivered);
    dispatch(connection, &message);
    if (audience->traces_updates && changed & (STREAM_BIT(HUD_LAYER_COUNT) - 1)) {
        trace_update(audience, connection->seat, changed);
    }
}

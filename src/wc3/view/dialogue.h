/* What a player reads: messages, the transmission, the Message Log, chat and command errors.
 *
 * Every text here is resolved (no TRIGSTR), keeps its colour codes, and is owned by the view.
 * None of these functions touches the camera, the fog, the UI mode or the player's control. */
#pragma once

#include "wc3/view/types.h"

enum {
    MESSAGE_SLOTS_MAX = 16, /* The default of the setting `message_slots`, and its upper limit. */
    MESSAGE_LOG_MAX = 128,
    CHAT_LINES_MAX = 8,
    PORTRAIT_COLOR_COUNT = 25, /* The 24 player colours and the neutral one. */
};

typedef struct {
    char *text;
    float x, y; /* The script's offset of the message box, from 0 to 1. */
    Time end;
} Message;

/* Lines on screen, oldest first, each with its own end. */
typedef ARRAY(Message) MessageStack;

typedef struct {
    bool is_active;
    bool is_talking;    /* Until `voice_end`. */
    uint32_t unit_type; /* The portrait's rawcode, or 0 for none. */
    char *model;        /* That type's model, by name. */
    uint8_t color;      /* Below PORTRAIT_COLOR_COUNT. */
    char *speaker;
    char *text;
    Time start, voice_end, scene_end;
} Transmission;

typedef struct {
    Transmission transmission;
    MessageStack messages; /* Hidden, though still ageing, while dialogue_hides_messages. */
    MessageStack chat;     /* Whole lines, the sender's name included. */
    ARRAY(char *) log;     /* Oldest first. */
    Message command_error; /* `text` is NULL when there is none. */
    bool forces_subtitles; /* Kept for the script's sake: subtitles show either way. */
} Dialogue;

/* A text as the player reads it, and the number of the map string that it came from. */
typedef struct {
    const char *text;
    int32_t string_id; /* Negative when the script gave the text itself. */
} DialogueLine;

typedef struct {
    uint32_t unit_type;
    const char *model;
    int32_t color; /* One outside the player colours becomes 0. */
    DialogueLine speaker, line;
    Time scene, voice;
} TransmissionRequest;

/* How long untimed text stays: a second for every six bytes, and five more. */
Time dialogue_reading_time(const char *text);

/* Shows and logs a message. When the slots are full the oldest gives way. */
void dialogue_show_text(View *view, DialogueLine line, float x, float y, Time duration);

/* Takes the messages off the screen. The log and the chat keep theirs. */
void dialogue_clear_messages(View *view);

/* Replaces the transmission. A request with no portrait, speaker or text only ends the last. */
void dialogue_transmit(View *view, const TransmissionRequest *request);
void dialogue_end_transmission(View *view);

/* Replaces the command error. It is never logged. */
void dialogue_show_command_error(View *view, const char *text);

/* Shows `text` as said by `sender` on `channel` ("All", "Allies", ...). */
void dialogue_show_chat(View *view, const char *channel, const char *sender, const char *text);

/* Whether a game-mode transmission holds the message layer. */
bool dialogue_hides_messages(const View *view);

/* The transmission as one line for the message layer and the log, the speaker in yellow.
 * The caller frees it. */
char *transmission_caption(const Transmission *transmission);

/* "Portrait Talk" until the voice ends, then "Portrait". */
const char *transmission_animation(const Transmission *transmission);

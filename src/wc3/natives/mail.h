/* What one player does, on its way to every replica: input, selection, synced data.
 *
 * The server delivers each piece to all seats at the same simulated time and in the same order.
 * Objects are named by serial, since ids may differ between seats. */
#pragma once

#include "state/sync.h"

typedef struct Seat Seat;
typedef struct Mail Mail;

typedef struct {
    const char *name; /* Saves hold it. */
    void (*deliver)(Seat *seat, const Mail *mail);
} MailType;

/* Seats run apart for one turn, and then exchange what they have posted. */
#define MAIL_TURN (TIME_SECOND / 10)

enum { MAIL_NUMBERS = 6, MAIL_TEXTS = 4 };

struct Mail {
    const MailType *type;
    int32_t player; /* The sender. */
    int32_t numbers[MAIL_NUMBERS];
    Vec2 point;
    float amount;
    const char *texts[MAIL_TEXTS]; /* NULL where unused. */
};

/* Those that a script can post; NULL-ended, in topics.c. A load finds a type here by name. */
extern const MailType *const POSTED_MAIL_TYPES[];

extern const MailType CHAT_MAIL;   /* texts[0] */
extern const MailType ESCAPE_MAIL; /* The player pressed Escape. */
extern const MailType LEAVE_MAIL;

/* For natives: sends a copy from this seat's player. It arrives at the end of the turn. */
void seat_post(Seat *seat, const Mail *mail);

/* Frees what the seat has posted, undelivered. */
void seat_drop_mail(Seat *seat);

/* For the copies that seat_post makes. */
void mail_sync(Sync *sync, Mail *mail);
void mail_free(Mail *mail);

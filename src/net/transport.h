/* What a kind of channel implements, and the queue that they all use. For this folder only. */
#pragma once

#include "net/channel.h"

typedef struct {
    void (*send)(Channel *channel, Bytes message);
    bool (*receive)(Channel *channel, Bytes *message);
    size_t (*backlog)(const Channel *channel);
    /* Tells the other end. Called at most once, and only when this end closes first. */
    void (*close)(Channel *channel, const char *reason);
    /* Frees what the channel owns, but not the channel. */
    void (*release)(Channel *channel);
} Transport;

/* The first member of each kind's own struct. */
struct Channel {
    const Transport *transport;
    char *closed_reason;
};

/* Records that the other end has closed. */
void channel_mark_closed(Channel *channel, const char *reason);

typedef struct QueuedMessage QueuedMessage;

/* A zeroed queue is empty. */
typedef struct {
    QueuedMessage *first, *last;
    QueuedMessage *taken; /* The last one handed out, which its reader may still be using. */
    size_t bytes;         /* Of those that wait, overhead included. */
} MessageQueue;

void message_queue_push(MessageQueue *queue, Bytes message);
bool message_queue_take(MessageQueue *queue, Bytes *message);
void message_queue_free(MessageQueue *queue);

#include "base/memory.h"
#include "net/transport.h"

typedef struct PairEnd PairEnd;
struct PairEnd {
    Channel channel;
    PairEnd *other; /* NULL once it is destroyed, by when both ends are closed. */
    MessageQueue inbox;
};

static void pair_send(Channel *channel, Bytes message) {
    message_queue_push(&((PairEnd *)channel)->other->inbox, message);
}

static bool pair_receive(Channel *channel, Bytes *message) {
    return message_queue_take(&((PairEnd *)channel)->inbox, message);
}

static size_t pair_backlog(const Channel *channel) {
    const PairEnd *other = ((const PairEnd *)channel)->other;
    return other ? other->inbox.bytes : 0;
}

static void pair_close(Channel *channel, const char *reason) {
    channel_mark_closed(&((PairEnd *)channel)->other->channel, reason);
}

static void pair_release(Channel *channel) {
    PairEnd *end = (PairEnd *)channel;
    if (end->other) {
        end->other->other = NULL;
    }
    message_queue_free(&end->inbox);
}

static const Transport PAIR = {pair_send, pair_receive, pair_backlog, pair_close, pair_release};

void channel_pair(Channel **a, Channel **b) {
    PairEnd *first = NEW(PairEnd);
    PairEnd *second = NEW(PairEnd);
    *first = (PairEnd){.channel.transport = &PAIR, .other = second};
    *second = (PairEnd){.channel.transport = &PAIR, .other = first};
    *a = &first->channel;
    *b = &second->channel;
}

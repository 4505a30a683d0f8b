#include "wc3/protocol/update.h"
#include "support/test.h"
#include "wc3/protocol/intent.h"

#include <string.h>

typedef struct {
    Presentation server, client;
    Delivered delivered;
    Buffer message;
} Link;

static Link *link_open(void) {
    Link *link = ARENA_NEW(test_arena(), Link);
    presentation_init(&link->server);
    presentation_init(&link->client);
    streams_init(&link->delivered.streams);
    return link;
}

static void link_close(Link *link) {
    presentation_free(&link->server);
    presentation_free(&link->client);
    streams_free(&link->delivered.streams);
    buffer_free(&link->message);
}

static bool receive(Presentation *client, Bytes message) {
    Reader in = reader_of(message);
    reader_u8(&in);
    update_read(&in, client);
    return !in.failure;
}

/* Sends an element for each letter, and gives the letters that the client then has. */
static const char *send_letters(Link *link, const char *letters) {
    for (const char *at = letters; *at; at++) {
        Element element = {.key = *at & 0x1F, .text = format("%c", *at), .box = {1, 2, 3, 4}};
        media_table_index(&link->server.media[MEDIA_IMAGE], format("Art%c", *at), &element.image);
        rows_add(&link->server.streams.lists[LAYER_FRAMES], &element);
    }
    buffer_truncate(&link->message, 0);
    if (update_write(&link->message, &link->server, UINT64_MAX, &link->delivered)) {
        assert_true(receive(&link->client, buffer_bytes(&link->message)));
    }
    const char *got = "";
    ROWS_EACH(Element, element, &link->client.streams.lists[LAYER_FRAMES]) {
        const char *art = media_table_name(&link->client.media[MEDIA_IMAGE], element->image);
        assert_string_equal(art, format("Art%s", element->text));
        got = format("%s%s", got, element->text);
    }
    return got;
}

TEST(a_name_reaches_the_client_before_the_layout_that_uses_it) {
    Link *link = link_open();
    const char *const lists[] = {"abc", "aXbc", "cba", "cBa", "", "aab", "b"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_string_equal(send_letters(link, lists[i]), lists[i]);
    }
    link_close(link);
}

TEST(only_changes_are_sent) {
    Link *link = link_open();
    send_letters(link, "abcdefghijklmnop");
    send_letters(link, "abcdefghijklmnop");
    assert_int_equal(link->message.size, 0);
    send_letters(link, "abcdefgijklmnop");
    assert_in_range(link->message.size, 1, 8);
    link_close(link);
}

TEST(a_full_table_refuses_and_never_reuses_a_slot) {
    MediaTable table = {0};
    uint32_t index = 0;
    for (uint32_t i = 1; i < MEDIA_MAX; i++) {
        assert_true(media_table_index(&table, format("%u", i), &index));
        assert_int_equal(index, i);
    }
    assert_false(media_table_index(&table, "one more", &index));
    assert_true(media_table_index(&table, "2047", &index));
    assert_int_equal(index, 2047);
    assert_null(media_table_name(&table, 0));
    media_table_free(&table);
}

TEST(a_damaged_update_is_refused_or_stays_in_range) {
    Link *link = link_open();
    send_letters(link, "abc");
    uint8_t *bytes = link->message.data;
    int refusals = 0;
    for (size_t at = 1; at < link->message.size * 8; at++) {
        Presentation client;
        presentation_init(&client);
        bytes[at / 8] ^= (uint8_t)(1 << at % 8);
        refusals += !receive(&client, buffer_bytes(&link->message));
        bytes[at / 8] ^= (uint8_t)(1 << at % 8);
        ROWS_EACH(Element, element, &client.streams.lists[LAYER_FRAMES]) {
            assert_true(element->kind < ELEMENT_KIND_COUNT && element->box.left <= 1e7F);
        }
        presentation_free(&client);
    }
    assert_true(refusals > 20);
    link_close(link);
}

static bool survives(Intent intent) {
    Buffer message = {0};
    Intent read;
    intent_write(&message, &intent);
    bool is_read = intent_read(buffer_bytes(&message), &read, NULL) && read.code == intent.code;
    buffer_free(&message);
    return is_read;
}

TEST(an_intent_out_of_range_is_refused) {
    assert_true(survives((Intent){.kind = INTENT_KEY_DOWN, .code = 'A', .text = "ж"}));
    assert_false(survives((Intent){.kind = INTENT_KIND_COUNT}));
    assert_false(survives((Intent){.kind = INTENT_CANVAS, .code = CANVAS_COUNT}));
    assert_false(survives((Intent){.kind = INTENT_WINDOW, .width = 640}));
    assert_false(survives((Intent){.kind = INTENT_LOOK, .world = {__builtin_nanf("")}}));
    assert_false(survives((Intent){.kind = INTENT_CHAT, .text = "\xff"}));
    assert_false(survives((Intent){.kind = INTENT_CHAT, .text = format("%300d", 1)}));
}

#include "app/event_weight.h"

#include "base/text.h"

size_t event_weight(const Json *event) {
    size_t weight =
        sizeof *event + strlen(text_or_empty(event->key)) + strlen(text_or_empty(event->text));
    JSON_EACH(child, event) {
        weight += event_weight(child);
    }
    return weight;
}

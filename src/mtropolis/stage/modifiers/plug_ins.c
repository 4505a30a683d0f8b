/* Plug-ins in general: the values in their payloads, and those that cannot be run. */
#include "mtropolis/stage/modifiers/types.h"

#define MEANING_UNKNOWN "The meaning of its fields is not known"

Datum plug_in_value(const Node *node, uint32_t index, DatumKind kind) {
    const DatumList *values = &node->data->plug_in.values;
    if (index < values->count && values->items[index].kind == kind) {
        return values->items[index];
    }
    Datum zero;
    memset(&zero, 0, sizeof zero);
    zero.kind = kind;
    return zero;
}

void plug_in_listen(Node *node) {
    node->when = plug_in_value(node, 0, DATUM_EVENT).event;
}

/* Too little is known of these. Each is reported when it is loaded. */
const NodeType GRADIENT_TYPE = {"gradient", "Its layout is not known", true};
const NodeType PANNING_TYPE = {"panning", MEANING_UNKNOWN, true};
const NodeType FADE_TYPE = {"fade", MEANING_UNKNOWN, true};
const NodeType NAVIGATE_TYPE = {"Navigate", "Its layout is not known", true};
const NodeType UNKNOWN_PLUG_IN_TYPE = {"other plug-in", "Reported by its class name", true};

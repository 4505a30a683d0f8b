/* Modifiers of which too little is known to run them. Each is reported when it is loaded. */
#include "mtropolis/stage/modifiers/types.h"

#define MEANING_UNKNOWN "The meaning of its fields is not known"

const NodeType GRADIENT_TYPE = {"gradient", "Its layout is not known", true};
const NodeType PANNING_TYPE = {"panning", MEANING_UNKNOWN, true};
const NodeType FADE_TYPE = {"fade", MEANING_UNKNOWN, true};
const NodeType NAVIGATE_TYPE = {"Navigate", "Its layout is not known", true};
const NodeType UNKNOWN_PLUG_IN_TYPE = {"other plug-in", "Reported by its class name", true};

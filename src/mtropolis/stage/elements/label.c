/* Text elements: a bitmap drawn when the title was built, or live text that scripts and the user
 * can change. `kept` holds the text as it was written, with its calculated fields unfilled. */
#include "base/memory.h"
#include "base/text.h"
#include "mtropolis/stage/elements/element.h"
#include "mtropolis/stage/modifiers/variables.h"
#include "mtropolis/stage/weight.h"

static void create(Node *node) {
    node->kept = mini_string("");
}

/* Only the first run's style is used. */
static void begin(Stage *stage, Node *node) {
    Look *look = &node->element->look;
    const DataAsset *asset = element_begin(stage, node);
    if (!asset || look->text_size != 0) {
        return; /* A clone has all this already. */
    }
    const DataText *text = &asset->text;
    look->is_bitmap_text = text->is_bitmap;
    look->text_size = DEFAULT_TEXT_SIZE;
    if (!text->is_bitmap && stage_bears_weight(stage)) {
        mini_replace(&look->text, mini_string(text_or_empty(text->text)));
        mini_replace(&node->kept, mini_copy(&look->text));
        look->alignment = text->alignment;
        stage->tasks.steps_left -= mini_steps(&look->text);
    }
    if (text->run_count > 0) {
        look->mac_font = text->runs[0].mac_font;
        look->text_size = text->runs[0].size > 0 ? text->runs[0].size : DEFAULT_TEXT_SIZE;
        look->text_style = text->runs[0].style;
    }
}

static void show_text(Look *look, MiniValue text) {
    mini_replace(&look->text, text);
    look->is_bitmap_text = false;
    look->caret = look->caret ? (int32_t)text.string->length + 1 : 0;
}

static const MiniValue *find_variable(Node *from, const char *name, size_t length) {
    char *wanted = memory_copy_span(name, length);
    const MiniValue *value = NULL;
    for (; from && !value; from = from->parent) {
        value = variable_value(node_list_find_name(&from->modifiers, wanted));
    }
    free(wanted);
    return value;
}

/* A calculated field is a variable's name in angle brackets. */
static void fill_fields(Stage *stage, Node *node) {
    Buffer text = {0};
    for (const char *at = node->kept.string->bytes; *at && text.size < MINI_MAX_STRING_BYTES;
         at++) {
        size_t length = *at == '<' ? strcspn(at + 1, "<>") : 0;
        const MiniValue *value =
            length && at[length + 1] == '>' ? find_variable(node, at + 1, length) : NULL;
        if (!value) {
            buffer_put_char(&text, *at);
        } else if (value->kind == MINI_STRING) {
            buffer_put_text(&text, value->string->bytes);
        } else {
            report_put_value(&text, stage, value);
        }
        at += value ? length + 1 : 0;
    }
    stage->tasks.steps_left -= (int64_t)text.size + node->kept.string->length;
    if (!node->element->look.is_bitmap_text) {
        show_text(&node->element->look, mini_string(buffer_text(&text)));
    }
    buffer_free(&text);
}

static Look *focused_look(const Stage *stage) {
    const Node *node = stage_find(stage, stage->controls.focus);
    return node && node->element && node->element->look.caret > 0 ? &node->element->look : NULL;
}

void label_focus(Stage *stage, Node *node) {
    if (focused_look(stage)) {
        focused_look(stage)->caret = 0;
    }
    stage->controls.focus = node_id(node);
    if (node) {
        node->element->look.caret = (int32_t)node->element->look.text.string->length + 1;
    }
}

static void allow_editing(Stage *stage, Node *node, bool is_editable) {
    node->element->is_editable = is_editable;
    if (is_editable || stage_find(stage, stage->controls.focus) == node) {
        label_focus(stage, is_editable ? node : NULL);
    }
}

static bool obey(Stage *stage, Node *node, uint32_t event) {
    if (event == EVENT_UPDATE_FIELDS) {
        fill_fields(stage, node);
    } else if (event == EVENT_ENABLE_EDITING || event == EVENT_DISABLE_EDITING) {
        allow_editing(stage, node, event == EVENT_ENABLE_EDITING);
    }
    return false;
}

/* The byte offset one character before or after `at`, as far as the text goes. */
static size_t step_from(const MiniString *text, size_t at, int direction) {
    size_t limit = direction < 0 ? 0 : text->length;
    if (at != limit) {
        do {
            at += direction;
        } while (at != limit && !text_begins_character(text->bytes[at]));
    }
    return at;
}

static void edit(Look *look, size_t start, size_t end, const char *insertion) {
    MiniValue added = mini_string(insertion);
    MiniValue text;
    if (mini_splice(look->text.string, start, end, added.string, &text)) {
        show_text(look, text);
        look->caret = (int32_t)(start + added.string->length) + 1;
    }
    mini_release(&added);
}

void label_type(Stage *stage, const char *text) {
    Look *look = focused_look(stage);
    if (look) {
        edit(look, (size_t)look->caret - 1, (size_t)look->caret - 1, text);
    }
}

void label_press_key(Stage *stage, Key key) {
    Look *look = focused_look(stage);
    if (!look) {
        return;
    }
    const MiniString *text = look->text.string;
    size_t at = (size_t)look->caret - 1;
    if (key == KEY_BACKSPACE) {
        edit(look, step_from(text, at, -1), at, "");
    } else if (key == KEY_DELETE) {
        edit(look, at, step_from(text, at, 1), "");
    } else if (key == KEY_ENTER) {
        edit(look, at, at, "\r");
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        look->caret = (int32_t)step_from(text, at, key == KEY_LEFT ? -1 : 1) + 1;
    } else if (key == KEY_HOME || key == KEY_END) {
        look->caret = key == KEY_HOME ? 1 : (int32_t)text->length + 1;
    }
}

static Look *look_of(const Access *access) {
    return &access->node->element->look;
}

static MiniValue get_text(Access *access) {
    return mini_copy(&look_of(access)->text);
}

static void set_text(Access *access, MiniValue text) {
    show_text(look_of(access), mini_copy(&text));
    mini_replace(&access->node->kept, mini_copy(&text));
}

/* The text, for those who go through it. */
static const MiniString *scan_text(const Access *access) {
    access->stage->tasks.steps_left -= mini_steps(&look_of(access)->text);
    return look_of(access)->text.string;
}

/* Steps to line `*number` or the last one, and leaves in `*number` how many were missing. */
static const char *find_line(const char *text, int32_t *number) {
    for (--*number; *number > 0 && strchr(text, '\r'); --*number) {
        text = strchr(text, '\r') + 1;
    }
    return text;
}

static MiniValue get_line(Access *access) {
    int32_t missing = MAX(access->index, 0);
    const char *line = find_line(scan_text(access)->bytes, &missing);
    return mini_substring(line, missing == 0 ? strcspn(line, "\r") : 0);
}

/* Setting a line past the last adds empty ones before it. */
static void set_line(Access *access, MiniValue line) {
    int32_t missing = MAX(access->index, 0);
    const MiniString *text = scan_text(access);
    const char *start = find_line(text->bytes, &missing);
    const char *end = start + strcspn(start, "\r");
    if (missing < 0 ||
        (size_t)missing + text->length + line.string->length > MINI_MAX_STRING_BYTES) {
        access_refuse(access, "the text cannot have that as line %d", access->index);
        return;
    }
    Buffer changed = {0};
    buffer_put(&changed, text->bytes, (size_t)((missing ? end : start) - text->bytes));
    for (; missing > 0; missing--) {
        buffer_put_char(&changed, '\r');
    }
    buffer_format(&changed, "%s%s", line.string->bytes, end);
    access->stage->tasks.steps_left -= (int64_t)changed.size / MINI_BYTES_PER_STEP;
    show_text(look_of(access), mini_string(buffer_text(&changed)));
    buffer_free(&changed);
}

static MiniValue count_lines(Access *access) {
    int32_t missing = INT32_MAX;
    find_line(scan_text(access)->bytes, &missing);
    return mini_integer(INT32_MAX - missing);
}

static void set_editable(Access *access, MiniValue is_editable) {
    allow_editing(access->stage, access->node, is_editable.boolean);
}

static const Attribute ATTRIBUTES[] = {
    {"text", MINI_STRING, get_text, set_text},
    {"line", MINI_STRING, get_line, set_line, ATTRIBUTE_INDEXED},
    {"linecount", MINI_INTEGER, count_lines, .flags = ATTRIBUTE_YIELDS},
    {"editable", MINI_BOOLEAN, .set = set_editable, ATTRIBUTE_FIELD(Element, is_editable)},
    {0},
};

const NodeType TEXT_ELEMENT_TYPE = {
    .name = "text",
    .note = "Live text has one style throughout, in the nearest font that is installed",
    .attributes = ATTRIBUTES,
    .create = create,
    .begin = begin,
    .obey = obey,
    .resume = element_resume,
};

/* The byte layout of each type of object. One function both reads and writes a layout. */
#pragma once

#include "mtropolis/format/codec.h"
#include "mtropolis/format/project.h"

enum {
    TYPE_ASSET_CATALOG = 0x00D,
    TYPE_PALETTE = 0x017,
    TYPE_AFTER_ASSET_CATALOG = 0x019,
    TYPE_LABEL_MAP = 0x022,
    TYPE_AVI_ELEMENT = 0x025,
    TYPE_PLUG_IN_TABLE = 0x02B,
    TYPE_OLD_PATH_MOTION = 0x21C,
    TYPE_CATALOG = 0x3E8,
    TYPE_STREAM_HEADER = 0x3E9,
    TYPE_PROJECT_HEADER = 0x3EA,
    TYPE_PRESENTATION = 0x3EC,
    TYPE_SAVE_WITH_PATH = 0x4E2,
    TYPE_MEDIA_BLOCK = 0xFFFF,
};
#define TYPE_DEBRIS 0xFFFFFFFEU
#define TYPE_PLUG_IN 0xFFFFFFFFU

/* Bits of a frame's flags. */
enum {
    FRAME_HAS_MODIFIERS = 0x1,
    FRAME_LAST_MODIFIER = 0x2,
    FRAME_HAS_CHILDREN = 0x4,
    FRAME_LAST_CHILD = 0x8,
};

/* A modifier's revision in 2.0 is its revision in 1.x plus this. */
enum { VERSION_2_STEP = 1000, FIRST_VERSION_2_REVISION = 2000 };

/* The bytes that 2.0 adds before a modifier's name. */
enum { VERSION_2_EXTRA = 4 };

typedef void ObjectCoder(Codec *codec, DataObject *object);

typedef struct {
    uint32_t type;
    DataKind kind;
    uint16_t revision, revision_2; /* As written for 1.x and 2.0. */
    uint16_t oldest;               /* The lowest that is read. */
    ObjectCoder *code;
} ObjectLayout;

/* NULL if the tree has no objects of that type. */
const ObjectLayout *layout_for_type(uint32_t type);

/* The layout in which objects of that kind are usually written. */
const ObjectLayout *layout_for_kind(DataKind kind);

bool layout_has_revision(const ObjectLayout *layout, uint32_t revision);

/* Whether these could begin an object of any sort. */
bool layout_is_known(uint32_t type, uint32_t revision);

/* Codes what follows the frame. For a behavior or compound variable, reading leaves the number of
 * children that follow in `codec->child_count`. */
void layout_code(Codec *codec, const ObjectLayout *layout, DataObject *object);

/* The coders, for the table. Those of built-in modifiers begin after the common header. */
ObjectCoder code_project, code_section, code_subsection, code_graphic_element, code_image_element,
    code_text_element, code_sound_element, code_movie_element, code_mtoon_element;
ObjectCoder code_behavior, code_compound, code_alias, code_script, code_messenger,
    code_if_messenger, code_timer, code_collision, code_boundary, code_keyboard, code_set,
    code_save, code_save_with_path, code_variable, code_old_object_variable;
ObjectCoder code_change_scene, code_return, code_shared_scene, code_scene_transition,
    code_element_transition, code_simple_motion, code_path_motion, code_drag_motion,
    code_vector_motion, code_graphic_modifier, code_text_style, code_image_effect, code_color_table,
    code_gradient, code_sound_effect, code_sound_fade, code_old_cursor;
ObjectCoder code_plug_in;

void code_program(Codec *codec, MiniProgram *program);

/* A plug-in's tagged value, and the 46-byte one of built-in modifiers. The latter's texts lie
 * elsewhere in their object: see `DatumTexts`. */
void code_plug_in_datum(Codec *codec, Datum *datum);
void code_datum(Codec *codec, Datum *datum);

/* The variable name and string that complete a built-in modifier's tagged value. */
typedef struct {
    const char *name, *string;
} DatumTexts;
DatumTexts datum_texts(const Datum *datum);
void datum_take_texts(Datum *datum, DatumTexts texts);

/* Codes the lengths of those two texts and then the texts, which is their usual arrangement. */
void code_datum_texts(Codec *codec, Datum *datum);

/* The destination and payload, which every built-in messenger keeps together. */
void code_message_target(Codec *codec, DataMessage *message);

/* A word of `size` bytes: a message's three options at its top, and below them `other_bits` and the
 * `others`, which may be NULL. Returns the word. */
uint32_t code_message_word(Codec *codec, uint32_t size, DataMessage *message, uint32_t other_bits,
                           const CodecFlag *others);

/* The same for the usual word, which has four bytes and only flags. */
void code_message_flags(Codec *codec, DataMessage *message, const CodecFlag *others);

typedef struct {
    uint32_t type;
    uint16_t revision, newest;
    uint32_t catalog_kind;
    void (*code)(Codec *codec, DataAsset *asset);
} AssetLayout;

const AssetLayout *asset_layout(DataAssetKind kind);

/* False if `type` is not that of an asset. */
bool asset_kind_for_type(uint32_t type, DataAssetKind *kind);

/* Codes an asset's record after its frame. Reading a movie also steps over its data. */
void code_asset(Codec *codec, DataAsset *asset);

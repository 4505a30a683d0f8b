#include "wc3/client/models/wardrobe.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "base/text.h"
#include "base/warning.h"
#include "media/picture.h"
#include "scene/geometry.h"
#include "wc3/client/art_files.h"

enum { GLOW_SIDE = 64, FIRST_TREE_TEXTURE = 31, CLIFF_TEXTURE = 11 };

/* Particles and swung weapons go beyond a model's bounds at rest. */
static const float REACH_MARGIN = 64;

enum { FILES_MAX_BYTES = 512 << 20, STAND_INS_MAX_BYTES = 256 << 20 };
enum { NAME_BYTES = 2048, REQUEST_BYTES = 64 }; /* What it takes to remember one, at most. */

/* The tables give one more than an index into the arrays, or 0 for what is not to be had. */
struct Wardrobe {
    const Vfs *files;
    ARRAY(Costume *) costumes;
    ARRAY(Bitmap *) pictures;
    TextTable costume_files, picture_files, warned;
    IntTable requests, team_pictures;
    Bitmap *glow;
    Allowance for_files, for_stand_ins;
    Costume nothing;
};

Wardrobe *wardrobe_create(const Vfs *files) {
    Wardrobe *wardrobe = NEW(Wardrobe);
    wardrobe->files = files;
    wardrobe->costume_files.is_folded = true;
    wardrobe->picture_files.is_folded = true;
    wardrobe->warned.is_folded = true;
    wardrobe->for_files = (Allowance){"models and textures", FILES_MAX_BYTES};
    wardrobe->for_stand_ins = (Allowance){"stand-ins", STAND_INS_MAX_BYTES};
    return wardrobe;
}

void wardrobe_destroy(Wardrobe *wardrobe) {
    if (!wardrobe) {
        return;
    }
    for (uint32_t i = 0; i < wardrobe->costumes.count; i++) {
        model_free(&wardrobe->costumes.items[i]->model);
        free(wardrobe->costumes.items[i]);
    }
    for (uint32_t i = 0; i < wardrobe->pictures.count; i++) {
        bitmap_release(wardrobe->pictures.items[i]);
    }
    ARRAY_FREE(&wardrobe->costumes);
    ARRAY_FREE(&wardrobe->pictures);
    text_table_free(&wardrobe->costume_files);
    text_table_free(&wardrobe->picture_files);
    text_table_free(&wardrobe->warned);
    int_table_free(&wardrobe->requests);
    int_table_free(&wardrobe->team_pictures);
    bitmap_release(wardrobe->glow);
    free(wardrobe);
}

const Vfs *wardrobe_files(const Wardrobe *wardrobe) {
    return wardrobe->files;
}

static bool is_the_games_own(const char *path) {
    static const char *const FOLDERS[] = {"Abilities/",
                                          "Buildings/",
                                          "Doodads/",
                                          "Environment/",
                                          "Objects/",
                                          "Units/",
                                          "ReplaceableTextures/",
                                          "SharedModels/",
                                          "TerrainArt/",
                                          "Textures/",
                                          "UI/",
                                          "Reprise/"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (text_starts_with_folded(path, FOLDERS[i])) {
            return true;
        }
    }
    return false;
}

/* `cause` is NULL for a file that is absent. */
static void warn_once(Wardrobe *wardrobe, const char *path, const char *cause) {
    if ((cause || !is_the_games_own(path)) && !text_table_find(&wardrobe->warned, path)) {
        text_table_add(&wardrobe->warned, path);
        warning_print("%s: %s; a stand-in is drawn", path, cause ? cause : "no such file");
    }
}

/* The number that `table` has for the path, which `load` gives the first time. */
static uint64_t number_of_file(Wardrobe *wardrobe, TextTable *table, const char *path,
                               uint64_t (*load)(Wardrobe *wardrobe, const char *path)) {
    const TextEntry *known = text_table_find(table, path);
    if (known || !allowance_afford(&wardrobe->for_files, NAME_BYTES)) {
        return known ? known->value : 0;
    }
    uint64_t number = load(wardrobe, path);
    text_table_put(table, path, number);
    return number;
}

static uint64_t keep_picture(Wardrobe *wardrobe, Bitmap *picture) {
    ARRAY_PUSH(&wardrobe->pictures, picture);
    return wardrobe->pictures.count;
}

static uint64_t load_picture(Wardrobe *wardrobe, const char *path) {
    Arena arena = {0};
    const char *name = art_file_find(wardrobe->files, path,
                                     (const char *[]){".blp", ".dds", ".tga", "", NULL}, &arena);
    Bytes bytes;
    Error error;
    Bitmap *picture = name && vfs_read(wardrobe->files, name, &arena, &bytes, &error)
                          ? picture_decode(bytes.data, bytes.size, "picture", &error)
                          : NULL;
    if (!picture) {
        warn_once(wardrobe, path, name ? error.message : NULL);
    } else if (!allowance_afford_bitmap(&wardrobe->for_files, picture)) {
        bitmap_release(picture);
        picture = NULL;
    }
    arena_free(&arena);
    return picture ? keep_picture(wardrobe, picture) : 0;
}

Bitmap *wardrobe_picture(Wardrobe *wardrobe, const char *path) {
    if (!path || !*path) {
        return NULL;
    }
    uint64_t number = number_of_file(wardrobe, &wardrobe->picture_files, path, load_picture);
    return number ? wardrobe->pictures.items[number - 1] : NULL;
}

Bitmap *wardrobe_team_picture(Wardrobe *wardrobe, Bitmap *color, const Bitmap *mask, Rgba team) {
    uint64_t key = hash_bytes(hash_mix((uintptr_t)color, (uintptr_t)mask), &team, sizeof team);
    uint64_t number = int_table_get(&wardrobe->team_pictures, key, 0);
    if (number) {
        return wardrobe->pictures.items[number - 1];
    }
    if (!allowance_afford_bitmap(&wardrobe->for_files, color)) {
        return color;
    }
    Bitmap *dyed = bitmap_create(color->width, color->height);
    for (int y = 0; y < dyed->height; y++) {
        const Rgba *row = &mask->pixels[(size_t)(y * mask->height / dyed->height) * mask->width];
        for (int x = 0; x < dyed->width; x++) {
            Rgba plain = *bitmap_at(color, x, y);
            Rgba masked = row[x * mask->width / dyed->width];
            float share = (float)masked.a / UINT8_MAX;
            *bitmap_at(dyed, x, y) = rgba_mix(plain, rgba_multiply(plain, team), share);
        }
    }
    int_table_put(&wardrobe->team_pictures, key, keep_picture(wardrobe, dyed));
    return dyed;
}

Bitmap *wardrobe_glow(Wardrobe *wardrobe) {
    if (wardrobe->glow) {
        return wardrobe->glow;
    }
    wardrobe->glow = bitmap_create(GLOW_SIDE, GLOW_SIDE);
    float middle = (GLOW_SIDE - 1) / 2.0f;
    for (int y = 0; y < GLOW_SIDE; y++) {
        for (int x = 0; x < GLOW_SIDE; x++) {
            float distance = hypotf((float)x - middle, (float)y - middle) / middle;
            *bitmap_at(wardrobe->glow, x, y) = rgba_fade(RGBA_WHITE, float_ease(1, 0, distance));
        }
    }
    return wardrobe->glow;
}

/* What the game puts in a replaceable slot that the object's own data does not fill. */
static const char *texture_path(const ModelTexture *texture) {
    static const char *const TREES[] = {
        "ReplaceableTextures/LordaeronTree/LordaeronSummerTree",
        "ReplaceableTextures/AshenvaleTree/AshenTree",
        "ReplaceableTextures/BarrensTree/BarrensTree",
        "ReplaceableTextures/NorthrendTree/NorthTree",
        "ReplaceableTextures/Mushroom/MushroomTree",
        "ReplaceableTextures/RuinsTree/RuinsTree",
        "ReplaceableTextures/OutlandMushroomTree/MushroomTree",
    };
    if (texture->replaceable - FIRST_TREE_TEXTURE < COUNT_OF(TREES)) {
        return TREES[texture->replaceable - FIRST_TREE_TEXTURE];
    }
    if (texture->replaceable == CLIFF_TEXTURE) {
        return "ReplaceableTextures/Cliff/Cliff0";
    }
    return texture->replaceable ? NULL : texture->path;
}

static uint64_t keep_costume(Wardrobe *wardrobe, const Model *made, bool is_stand_in) {
    Costume *costume = NEW(Costume);
    Model *model = &costume->model;
    *model = *made;
    costume->is_stand_in = is_stand_in;
    costume->words = ARENA_ARRAY(&model->arena, AnimationWords, model->sequences.count);
    for (uint32_t i = 0; i < model->sequences.count; i++) {
        costume->words[i] = animation_words(model->sequences.items[i].name);
    }
    costume->textures = ARENA_ARRAY(&model->arena, Bitmap *, model->textures.count);
    for (uint32_t i = 0; i < model->textures.count; i++) {
        costume->textures[i] = wardrobe_picture(wardrobe, texture_path(&model->textures.items[i]));
    }
    Vec3 corner = {fmaxf(-model->low.x, model->high.x), fmaxf(-model->low.y, model->high.y),
                   fmaxf(-model->low.z, model->high.z)};
    costume->reach = vec3_length(corner) + REACH_MARGIN;
    ARRAY_PUSH(&wardrobe->costumes, costume);
    return wardrobe->costumes.count;
}

static uint64_t load_costume(Wardrobe *wardrobe, const char *path) {
    Arena arena = {0};
    const char *name =
        art_file_find(wardrobe->files, path, (const char *[]){".mdx", ".mdl", "", NULL}, &arena);
    Bytes bytes;
    Error error;
    Model model = {0};
    bool is_read = name && vfs_read(wardrobe->files, name, &arena, &bytes, &error) &&
                   model_read(bytes, &model, &error);
    if (name && !is_read) {
        warn_once(wardrobe, path, error.message);
    }
    arena_free(&arena);
    /* The file's size stands for the names in it. */
    if (is_read && allowance_afford(&wardrobe->for_files, model_bytes(&model) + bytes.size)) {
        return keep_costume(wardrobe, &model, false);
    }
    model_free(&model);
    return 0;
}

static uint64_t number_of_costume(Wardrobe *wardrobe, const char *path) {
    return number_of_file(wardrobe, &wardrobe->costume_files, path, load_costume);
}

const Costume *wardrobe_find_costume(Wardrobe *wardrobe, const char *path) {
    uint64_t number = number_of_costume(wardrobe, path);
    return number ? wardrobe->costumes.items[number - 1] : NULL;
}

/* A portrait may have a file of its own. Many other models come in numbered variations, with or
 * without a file of the plain name. */
static uint64_t find_requested(Wardrobe *wardrobe, const CostumeRequest *request) {
    const char *path = text_or_empty(request->path);
    Buffer preferred = {0};
    if (request->detail == DETAIL_PORTRAIT) {
        buffer_format(&preferred, "%.*s_Portrait", art_file_stem_length(path), path);
    } else if (request->has_variations) {
        buffer_format(&preferred, "%.*s%u", art_file_stem_length(path), path, request->variation);
    }
    uint64_t number = preferred.size ? number_of_costume(wardrobe, buffer_text(&preferred)) : 0;
    buffer_free(&preferred);
    return number ? number : number_of_costume(wardrobe, path);
}

static uint64_t request_key(const CostumeRequest *request) {
    const char *path = text_or_empty(request->path);
    const char *skin = text_or_empty(request->skin);
    float traits[] = {request->role,     request->detail,   request->has_variations,
                      request->extent.x, request->extent.y, (float)request->variation,
                      request->flies};
    uint64_t key = hash_bytes(hash_folded(0, path, strlen(path)), traits, sizeof traits);
    return hash_folded(key, skin, strlen(skin));
}

static uint64_t make_stand_in(Wardrobe *wardrobe, const CostumeRequest *request) {
    if (allowance_is_spent(&wardrobe->for_stand_ins)) {
        return 0;
    }
    Model model;
    bool was_sought = !allowance_is_spent(&wardrobe->for_files);
    if (stand_in_build(request, &model) && was_sought) {
        warn_once(wardrobe, text_or_empty(request->path), NULL);
    }
    if (allowance_afford(&wardrobe->for_stand_ins, sizeof(Costume) + model_bytes(&model))) {
        return keep_costume(wardrobe, &model, true);
    }
    model_free(&model);
    return 0;
}

const Costume *wardrobe_costume(Wardrobe *wardrobe, const CostumeRequest *request) {
    uint64_t key = request_key(request);
    uint64_t number = int_table_get(&wardrobe->requests, key, 0);
    if (!number) {
        number = find_requested(wardrobe, request);
        number = number ? number : make_stand_in(wardrobe, request);
        if (allowance_afford(&wardrobe->for_stand_ins, REQUEST_BYTES)) {
            int_table_put(&wardrobe->requests, key, number);
        }
    }
    return number ? wardrobe->costumes.items[number - 1] : &wardrobe->nothing;
}

/* Makes the assets that come from pictures: colour tables, images, mToons and texts. */
#include "base/text.h"
#include "media/picture.h"
#include "mtropolis/assets/pixels.h"
#include "mtropolis/author/recipe.h"
#include "mtropolis/author/swatches.h"

enum { HALF_OPAQUE = 128, WHITE = 0xFFFFFF };

static bool create(Builder *builder, uint32_t line, DataPoint size, AssetPicture *picture) {
    Error cause;
    *picture = (AssetPicture){0};
    /* Plain pictures code to almost nothing, but take no less time for that. */
    if (recipe_spend(builder, (uint64_t)MAX(size.x, 0) * (uint64_t)MAX(size.y, 0) / 16, line) &&
        !pixels_create(picture, size.x, size.y, false, &cause)) {
        source_fail(&builder->source, line, "%s", cause.message);
    }
    return picture->pixels != NULL;
}

/* Titles have no alpha, so what is transparent in the file becomes the `matte` colour. */
static AssetPicture load(Builder *builder, const char *name, uint32_t line, uint32_t matte) {
    AssetPicture picture = {0};
    Buffer file = {0};
    Error cause;
    Bitmap *bitmap = NULL;
    if (recipe_read_file(builder, name, line, &file)) {
        bitmap = picture_decode(file.data, file.size, name, &cause);
        if (!bitmap) {
            source_fail(&builder->source, line, "%s", cause.message);
        }
    }
    if (bitmap && create(builder, line, (DataPoint){bitmap->width, bitmap->height}, &picture)) {
        for (int i = 0; i < bitmap->width * bitmap->height; i++) {
            Rgba color = bitmap->pixels[i];
            picture.pixels[i] = color.a < HALF_OPAQUE
                                    ? matte
                                    : data_color_pack((DataColor){color.r, color.g, color.b});
        }
    }
    bitmap_release(bitmap);
    buffer_free(&file);
    return picture;
}

static AssetPicture load_or_fill(Builder *builder, const Recipe *recipe, RecipeCel cel) {
    if (cel.file) {
        return load(builder, cel.file, cel.line, data_color_pack(recipe->matte));
    }
    AssetPicture picture = {0};
    DataPoint size = cel.size.x >= 0 ? cel.size : recipe->size;
    if (size.x < 0) {
        source_fail(&builder->source, cel.line,
                    "a picture needs a `file`, or a `size` to fill with a colour");
    } else if (create(builder, cel.line, size, &picture)) {
        for (int32_t i = 0; i < size.x * size.y; i++) {
            picture.pixels[i] = data_color_pack(cel.fill);
        }
    }
    return picture;
}

static RecipeCel whole_picture(const Recipe *recipe) {
    return (RecipeCel){recipe->file, recipe->fill, .size = recipe->size, .line = recipe->line};
}

static void colors_from_picture(Builder *builder, const Recipe *recipe, DataColor *colors) {
    AssetPicture picture = load_or_fill(builder, recipe, whole_picture(recipe));
    int32_t pixel_count = picture.width * picture.height;
    IntTable seen = {0};
    for (int32_t i = 0, count = 0; i < pixel_count; i++) {
        if (pixel_count != DATA_COLOR_COUNT && int_table_find(&seen, picture.pixels[i])) {
            continue;
        }
        if (count == DATA_COLOR_COUNT) {
            source_fail(&builder->source, recipe->line, "%s has more than %d colours", recipe->file,
                        DATA_COLOR_COUNT);
            break;
        }
        int_table_put(&seen, picture.pixels[i], 1);
        colors[count++] = data_color_unpack(picture.pixels[i]);
    }
    int_table_free(&seen);
    asset_picture_free(&picture);
}

void recipe_make_color_table(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    DataColor *colors = ARENA_ARRAY(builder->arena, DataColor, DATA_COLOR_COUNT);
    asset->record.colors = colors;
    asset_default_colors(colors);
    if (recipe->file) {
        colors_from_picture(builder, recipe, colors);
    }
    for (uint32_t i = 0; i < recipe->entries.count; i++) {
        if (recipe->entries.items[i].kind != DATUM_COLOR || i == DATA_COLOR_COUNT) {
            source_fail(&builder->source, recipe->line, "`entries` is a list of up to %d colours",
                        DATA_COLOR_COUNT);
            return;
        }
        colors[i] = recipe->entries.items[i].color;
    }
}

typedef struct {
    Builder *builder;
    const Recipe *recipe;
    bool is_mac, is_rle;
    Swatches swatches;
    Buffer data;
} Encoder;

static Encoder begin_encoding(Builder *builder, const Recipe *recipe, const DraftAsset *asset) {
    Encoder encoder = {builder, recipe, asset->record.is_mac};
    if (!pixels_is_depth(recipe->depth)) {
        source_fail(&builder->source, recipe->line, "a depth is 1, 2, 4, 8, 16 or 32 bits");
    }
    if (pixels_are_indexed(recipe->depth)) {
        const DraftAsset *table =
            recipe->color_table ? &builder->assets.items[recipe->color_table - 1] : NULL;
        swatches_init(&encoder.swatches, table && !table->is_missing ? table->record.colors : NULL);
    }
    return encoder;
}

/* Appends the picture and frees it. Returns a cel at `corner` that says where it went. */
static DataCel encode(Encoder *encoder, AssetPicture picture, DataPoint corner) {
    int32_t depth = encoder->recipe->depth;
    DataCel cel = {{corner.x, corner.y, corner.x + picture.width, corner.y + picture.height},
                   (uint32_t)encoder->data.size,
                   .is_key = true};
    if (!encoder->builder->source.has_failed) {
        for (int32_t i = 0; pixels_are_indexed(depth) && i < picture.width * picture.height; i++) {
            picture.pixels[i] = swatches_match(&encoder->swatches, picture.pixels[i], depth);
        }
        cel.row_size = pixels_row_size(picture.width, depth);
        if (encoder->is_rle) {
            rle_encode(&picture, depth, encoder->is_mac, &encoder->data);
        } else {
            pixels_pack(&picture, (PixelRows){depth, cel.row_size, encoder->is_mac},
                        &encoder->data);
        }
        cel.size = (uint32_t)encoder->data.size - cel.offset;
        recipe_spend(encoder->builder, cel.size + sizeof cel, encoder->recipe->line);
    }
    asset_picture_free(&picture);
    return cel;
}

static void finish_encoding(Encoder *encoder, DraftAsset *asset, DataRect bounds) {
    asset->data = recipe_keep(encoder->builder, &encoder->data);
    asset->size = (DataPoint){bounds.right - bounds.left, bounds.bottom - bounds.top};
    swatches_free(&encoder->swatches);
}

void recipe_make_image(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    Encoder encoder = begin_encoding(builder, recipe, asset);
    DataCel cel =
        encode(&encoder, load_or_fill(builder, recipe, whole_picture(recipe)), (DataPoint){0});
    asset->record.image = (DataImage){cel.bounds, recipe->depth};
    finish_encoding(&encoder, asset, cel.bounds);
}

/* The cels of a file stand side by side in it. With no file, each is the plain colour. */
static void encode_strip(Encoder *encoder, DataCel *cels, int32_t count) {
    const Recipe *recipe = encoder->recipe;
    Source *source = &encoder->builder->source;
    AssetPicture strip = load_or_fill(encoder->builder, recipe, whole_picture(recipe));
    int32_t width = recipe->file ? strip.width / count : strip.width;
    if (recipe->file && strip.width % count != 0) {
        source_fail(source, recipe->line, "%s is %d wide, which does not divide into %d cels",
                    recipe->file, strip.width, count);
    }
    AssetPicture cel;
    for (int32_t i = 0;
         i < count && !source->has_failed &&
         create(encoder->builder, recipe->line, (DataPoint){width, strip.height}, &cel);
         i++) {
        for (int32_t y = 0; y < strip.height; y++) {
            memcpy(cel.pixels + y * width,
                   strip.pixels + y * strip.width + (recipe->file ? i * width : 0),
                   (size_t)width * sizeof *cel.pixels);
        }
        cels[i] = encode(encoder, cel, (DataPoint){0});
    }
    asset_picture_free(&strip);
}

void recipe_make_toon(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    DataToon *toon = &asset->record.toon;
    Encoder encoder = begin_encoding(builder, recipe, asset);
    encoder.is_rle = !recipe->is_raw && (recipe->depth == 8 || recipe->depth == 16);
    int32_t strip_count =
        recipe->strip_count >= 0 ? recipe->strip_count : recipe->file || recipe->cels.count == 0;
    *toon = (DataToon){.registration = recipe->registration,
                       .depth = recipe->depth,
                       .codec = encoder.is_rle ? MTOON_RLE : MTOON_RAW,
                       .cel_count = (uint32_t)strip_count + recipe->cels.count,
                       .range_count = recipe->ranges.count};
    toon->ranges =
        arena_copy(builder->arena, recipe->ranges.items, toon->range_count * sizeof(DataCelRange));
    toon->cels = ARENA_ARRAY(builder->arena, DataCel, toon->cel_count);
    if (strip_count > 0) {
        encode_strip(&encoder, toon->cels, strip_count);
    }
    for (uint32_t i = 0; i < recipe->cels.count && !builder->source.has_failed; i++) {
        RecipeCel cel = recipe->cels.items[i];
        toon->cels[strip_count + i] = encode(&encoder, load_or_fill(builder, recipe, cel), cel.at);
    }
    DataPoint size = recipe->size;
    for (uint32_t i = 0; i < toon->cel_count && recipe->size.x < 0; i++) {
        size = (DataPoint){MAX(size.x, toon->cels[i].bounds.right),
                           MAX(size.y, toon->cels[i].bounds.bottom)};
    }
    toon->bounds =
        (DataRect){recipe->at.x, recipe->at.y, recipe->at.x + size.x, recipe->at.y + size.y};
    finish_encoding(&encoder, asset, toon->bounds);
}

/* A title ends its lines with a carriage return, and does not end its last. */
static const char *read_text(Builder *builder, const Recipe *recipe) {
    Buffer file = {0};
    Buffer decoded = {0};
    recipe_read_file(builder, recipe->file, recipe->line, &file);
    recipe_spend(builder, file.size, recipe->line);
    text_decode(buffer_bytes(&file), &decoded);
    char *text = arena_copy_text(builder->arena, buffer_text(&decoded));
    char *end = text;
    for (const char *at = text; *at; at++) {
        at += at[0] == '\r' && at[1] == '\n';
        *end++ = (char)(*at == '\n' ? '\r' : *at);
    }
    *(end > text && end[-1] == '\r' ? end - 1 : end) = '\0';
    buffer_free(&decoded);
    buffer_free(&file);
    return text;
}

void recipe_make_text(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    DataText *text = &asset->record.text;
    *text =
        (DataText){.text = recipe->file ? read_text(builder, recipe) : text_or_empty(recipe->text),
                   .alignment = recipe->alignment,
                   .runs = arena_copy(builder->arena, recipe->runs.items,
                                      recipe->runs.count * sizeof(DataStyleRun)),
                   .run_count = recipe->runs.count,
                   .is_bitmap = recipe->bitmap != NULL};
    if (text->is_bitmap) {
        AssetPicture picture = load(builder, recipe->bitmap, recipe->line, WHITE);
        Buffer bits = {0};
        text->bounds = (DataRect){0, 0, picture.width, picture.height};
        text->row_size = pixels_row_size(picture.width, 1);
        pixels_pack(&picture, (PixelRows){1, text->row_size, asset->record.is_mac}, &bits);
        recipe_spend(builder, bits.size, recipe->line);
        text->bitmap = recipe_keep(builder, &bits);
        asset->size = (DataPoint){picture.width, picture.height};
        asset_picture_free(&picture);
    }
}

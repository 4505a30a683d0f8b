/* Parses `asset` statements, and finds the assets that objects name. */
#include "base/text.h"
#include "files/disk.h"
#include "mtropolis/author/literals.h"
#include "mtropolis/author/recipe.h"

#define RANGE_LABELS "mToon Ranges"
#define CUE_LABELS "Sound Markers"

/* The words that each kind of asset takes. */
static const char *const WORDS[ASSET_KIND_COUNT] = {
    [ASSET_COLOR_TABLE] = "file, entries, missing",
    [ASSET_IMAGE] = "file, size, fill, depth, colors, matte, missing",
    [ASSET_MTOON] =
        "file, cels, cel, range, at, size, fill, depth, colors, matte, raw, registration, missing",
    [ASSET_SOUND] = "file, duration, tone, rate, bits, cue, missing",
    [ASSET_MOVIE] = "file, external, missing",
    [ASSET_AVI] = "file, external, missing",
    [ASSET_TEXT] = "file, says, bitmap, align, run, missing",
};

static bool takes_word(DataAssetKind kind, const SourceToken *token) {
    size_t length = strlen(token->text);
    for (const char *word = WORDS[kind]; *word && token->kind == SOURCE_WORD;
         word += strspn(word, ", ")) {
        if (strcspn(word, ",") == length && text_span_equal_folded(word, token->text, length)) {
            return true;
        }
        word += strcspn(word, ",");
    }
    return false;
}

static RecipeCel parse_cel(Source *source) {
    RecipeCel cel = {.line = source_peek(source)->line};
    if (source_peek(source)->kind == SOURCE_COLOR) {
        cel.fill = literal_parse_color(source);
    } else {
        cel.file = syntax_parse_string(source);
    }
    cel.at = source_accept(source, "at") ? literal_parse_pair(source) : (DataPoint){0};
    cel.size = source_accept(source, "size") ? literal_parse_pair(source) : (DataPoint){-1, -1};
    return cel;
}

static DataCelRange parse_range(Builder *builder) {
    Source *source = &builder->source;
    DataCelRange range = {.name = syntax_parse_string(source)};
    range.cels.first = syntax_parse_integer(source, INT32_MIN, INT32_MAX);
    source_expect(source, "thru");
    range.cels.last = syntax_parse_integer(source, INT32_MIN, INT32_MAX);
    symbols_need_label(&builder->symbols, RANGE_LABELS, range.name);
    return range;
}

static DataCuePoint parse_cue(Builder *builder) {
    Source *source = &builder->source;
    DataCuePoint cue = {.label = source_accept(source, "@")
                                     ? syntax_parse_id(source)
                                     : symbols_need_label(&builder->symbols, CUE_LABELS,
                                                          syntax_parse_string(source))
                                           .id};
    source_expect(source, "at");
    cue.frame = syntax_parse_id(source);
    return cue;
}

static DataStyleRun parse_style_run(Source *source) {
    DataStyleRun run = {.first_character = syntax_parse_integer(source, 0, UINT16_MAX)};
    source_expect(source, "mac_font");
    run.mac_font = syntax_parse_integer(source, 0, UINT16_MAX);
    source_expect(source, "size");
    run.size = syntax_parse_integer(source, 0, UINT16_MAX);
    run.style = source_accept(source, "style") ? syntax_parse_integer(source, 0, UINT8_MAX) : 0;
    return run;
}

static void parse_picture_word(Builder *builder, Recipe *recipe) {
    Source *source = &builder->source;
    if (source_accept(source, "at")) {
        recipe->at = literal_parse_pair(source);
    } else if (source_accept(source, "size")) {
        recipe->size = literal_parse_pair(source);
    } else if (source_accept(source, "registration")) {
        recipe->registration = literal_parse_pair(source);
    } else if (source_accept(source, "fill")) {
        recipe->fill = literal_parse_color(source);
    } else if (source_accept(source, "matte")) {
        recipe->matte = literal_parse_color(source);
    } else if (source_accept(source, "depth")) {
        recipe->depth = syntax_parse_integer(source, 1, 32);
    } else if (source_accept(source, "colors")) {
        recipe->color_table =
            source_accept(source, "none") ? 0 : builder_refer_to_asset(builder, ASSET_COLOR_TABLE);
    } else if (source_accept(source, "entries")) {
        recipe->entries = literal_parse_list(source, &builder->symbols, builder->project->root);
    } else if (source_accept(source, "raw")) {
        recipe->is_raw = true;
    } else if (source_accept(source, "cels")) {
        recipe->strip_count = syntax_parse_integer(source, 0, UINT16_MAX);
    } else if (source_accept(source, "cel")) {
        ARRAY_PUSH(&recipe->cels, parse_cel(source));
    } else if (source_accept(source, "range")) {
        ARRAY_PUSH(&recipe->ranges, parse_range(builder));
    }
}

static void parse_word(Builder *builder, Recipe *recipe) {
    Source *source = &builder->source;
    if (!takes_word(recipe->kind, source_peek(source))) {
        source_fail_expecting(source, arena_format(builder->arena, "a property of the asset (%s)",
                                                   WORDS[recipe->kind]));
    } else if (source_accept(source, "file")) {
        recipe->file = syntax_parse_string(source);
    } else if (source_accept(source, "missing")) {
        recipe->is_missing = true;
    } else if (source_accept(source, "duration")) {
        recipe->seconds = literal_parse_seconds(source);
    } else if (source_accept(source, "tone")) {
        recipe->tone = syntax_parse_integer(source, 0, UINT16_MAX);
    } else if (source_accept(source, "rate")) {
        recipe->rate = syntax_parse_integer(source, 1, UINT16_MAX);
    } else if (source_accept(source, "bits")) {
        recipe->bits = syntax_parse_integer(source, 8, 16);
    } else if (source_accept(source, "cue")) {
        ARRAY_PUSH(&recipe->cues, parse_cue(builder));
    } else if (source_accept(source, "external")) {
        recipe->external = syntax_parse_string(source);
    } else if (source_accept(source, "says")) {
        recipe->text = syntax_parse_string(source);
    } else if (source_accept(source, "bitmap")) {
        recipe->bitmap = syntax_parse_string(source);
    } else if (source_accept(source, "align")) {
        recipe->alignment = choice_parse(source, ALIGNMENT_CHOICES);
    } else if (source_accept(source, "run")) {
        ARRAY_PUSH(&recipe->runs, parse_style_run(source));
    } else {
        parse_picture_word(builder, recipe);
    }
}

static Recipe begin_recipe(const Builder *builder, DataAssetKind kind) {
    return (Recipe){.kind = kind,
                    .line = source_peek(&builder->source)->line,
                    .size = {-1, -1},
                    .fill = {128, 128, 128},
                    .matte = {255, 0, 255},
                    .depth = builder->project->depth,
                    .color_table = builder->usual_color_table,
                    .strip_count = -1,
                    .seconds = -1};
}

static uint32_t make_asset(Builder *builder, Recipe *recipe, const char *name) {
    static void (*const MAKERS[ASSET_KIND_COUNT])(Builder *, const Recipe *, DraftAsset *) = {
        [ASSET_COLOR_TABLE] = recipe_make_color_table,
        [ASSET_IMAGE] = recipe_make_image,
        [ASSET_MTOON] = recipe_make_toon,
        [ASSET_SOUND] = recipe_make_sound,
        [ASSET_MOVIE] = recipe_make_movie,
        [ASSET_AVI] = recipe_make_movie,
        [ASSET_TEXT] = recipe_make_text,
    };
    DraftAsset asset = {.line = recipe->line, .is_missing = recipe->is_missing};
    asset.record = (DataAsset){.kind = recipe->kind,
                               .id = builder->assets.count + 1,
                               .name = name,
                               .is_mac = builder->project->platform == PLATFORM_MAC};
    if (builder->assets.count == BUILD_MAX_ASSETS) {
        source_fail(&builder->source, recipe->line, "the title has more than %d assets",
                    BUILD_MAX_ASSETS);
    }
    if (!recipe->is_missing && !builder->source.has_failed) {
        MAKERS[recipe->kind](builder, recipe, &asset);
    }
    ARRAY_PUSH(&builder->assets, asset);
    ARRAY_FREE(&recipe->cels);
    ARRAY_FREE(&recipe->ranges);
    ARRAY_FREE(&recipe->cues);
    ARRAY_FREE(&recipe->runs);
    return asset.record.id;
}

/* Parses "name" or @number into a key of `asset_ids`. */
static const char *parse_asset_key(Builder *builder) {
    Source *source = &builder->source;
    return source_accept(source, "@")
               ? arena_format(builder->arena, "@%u", syntax_parse_id(source))
               : arena_format(builder->arena, "\"%s\"", syntax_parse_name(source));
}

static void parse_asset(Builder *builder, DataAssetKind kind) {
    Source *source = &builder->source;
    Recipe recipe = begin_recipe(builder, kind);
    const char *name = "";
    const char *key = NULL;
    if (source_peek(source)->kind == SOURCE_STRING || source_peek(source)->kind == SOURCE_NAME) {
        name = source_peek(source)->text;
        key = parse_asset_key(builder);
    }
    key = source_is_at(source, "@") ? parse_asset_key(builder) : key;
    if (!key) {
        source_fail_expecting(source, "the asset's name in double quotes");
    } else if (text_table_find(&builder->asset_ids, key)) {
        source_fail(source, recipe.line, "there is already an asset %s", key);
    }
    while (!source_is_at_statement_end(source) && !source_is_at(source, "{")) {
        parse_word(builder, &recipe);
    }
    source_find_statement(source);
    for (bool has_block = source_accept(source, "{"); has_block && source_find_statement(source);) {
        parse_word(builder, &recipe);
    }
    text_table_put(&builder->asset_ids, key ? key : "", make_asset(builder, &recipe, name));
}

static DataAssetKind parse_asset_kind(Source *source) {
    for (DataAssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (source_accept(source, data_asset_kind_name(kind))) {
            return kind;
        }
    }
    source_fail_expecting(source, "image, mtoon, sound, movie, avi, text or color_table");
    return ASSET_IMAGE;
}

void builder_parse_assets(Builder *builder) {
    builder->asset_ids.is_folded = true;
    /* Colour tables come first, since pictures are matched against them. */
    for (int round = 0; round < 2; round++) {
        ARRAY_EACH(uint32_t, start, &builder->asset_statements) {
            builder->source.next = *start;
            DataAssetKind kind = parse_asset_kind(&builder->source);
            if ((kind == ASSET_COLOR_TABLE) == (round == 0) && !builder->source.has_failed) {
                parse_asset(builder, kind);
            }
        }
        if (round == 0 && builder->assets.count > 0) {
            builder->usual_color_table = builder->assets.items[0].record.id;
        }
    }
}

uint32_t builder_refer_to_asset(Builder *builder, DataAssetKind kind) {
    Source *source = &builder->source;
    uint32_t line = source_peek(source)->line;
    const char *key = parse_asset_key(builder);
    uint32_t id = (uint32_t)text_table_get(&builder->asset_ids, key, 0);
    if (id == 0) {
        source_fail(source, line, "there is no asset %s", key);
        return 0;
    }
    const DraftAsset *asset = &builder->assets.items[id - 1];
    DataAssetKind actual = asset->record.kind == ASSET_AVI ? ASSET_MOVIE : asset->record.kind;
    if (actual != kind && !asset->is_missing) {
        source_fail(source, line, "the asset %s is `%s`, but `%s` is needed here", key,
                    data_asset_kind_name(actual), data_asset_kind_name(kind));
        return 0;
    }
    return id;
}

uint32_t builder_declare_own_asset(Builder *builder, DataAssetKind kind, bool is_literal) {
    Recipe recipe = begin_recipe(builder, kind);
    const char *text = syntax_parse_string(&builder->source);
    if (is_literal) {
        recipe.text = text;
        return make_asset(builder, &recipe, "");
    }
    const char *key = arena_format(builder->arena, "%s %s", data_asset_kind_name(kind), text);
    if (!text_table_find(&builder->asset_ids, key)) {
        recipe.file = text;
        text_table_put(&builder->asset_ids, key, make_asset(builder, &recipe, path_name(text)));
    }
    return (uint32_t)text_table_get(&builder->asset_ids, key, 0);
}

DataPoint builder_asset_size(const Builder *builder, uint32_t id) {
    return id == 0 ? (DataPoint){0} : builder->assets.items[id - 1].size;
}

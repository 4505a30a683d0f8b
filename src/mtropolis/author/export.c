#include "mtropolis/author/export.h"

#include "base/text.h"
#include "files/disk.h"
#include "media/picture.h"
#include "media/sound.h"
#include "mtropolis/author/swatches.h"

enum { LONGEST_STEM = 48 };

/* A number, and of the name only what is harmless on every system. */
static const char *file_stem(Survey *survey, const char *folder, uint32_t number,
                             const char *name) {
    char plain[LONGEST_STEM + 1] = "-";
    size_t length = 1;
    const char *extension = strrchr(name, '.');
    for (; *name && name != extension && length < LONGEST_STEM; name++) {
        if (text_is_letter(*name) || text_is_digit(*name)) {
            plain[length++] = text_lower(*name);
        } else if (plain[length - 1] != '-') {
            plain[length++] = '-';
        }
    }
    length -= plain[length - 1] == '-';
    return arena_format(&survey->arena, "%s/%u%.*s", folder, number, (int)length, plain);
}

static const char *asset_stem(Survey *survey, const SurveyAsset *asset) {
    static const char *const FOLDERS[ASSET_KIND_COUNT] = {
        [ASSET_COLOR_TABLE] = "colors", [ASSET_IMAGE] = "images", [ASSET_MTOON] = "mtoons",
        [ASSET_SOUND] = "sounds",       [ASSET_MOVIE] = "movies", [ASSET_AVI] = "movies",
        [ASSET_TEXT] = "text",
    };
    return file_stem(survey, FOLDERS[asset->record->kind], asset->id, asset->name);
}

static bool may_write(const Survey *survey) {
    return survey->folder && !survey_has_failed(survey);
}

/* Takes `amount` from an allowance. False, having stopped the work, if that is used up. */
static bool spend(Survey *survey, uint64_t *left, uint64_t amount, const char *what) {
    *left -= MIN(*left, amount);
    return *left > 0 || error_set(&survey->failure,
                                  "%s: its %s unpack to far more than a title of its size can hold",
                                  title_file_path(survey->title), what);
}

/* The full path for a name below the folder, with the folders above it made. */
static const char *prepare(Survey *survey, const char *name) {
    const char *path = path_join(&survey->arena, survey->folder, name);
    disk_make_folders(path_folder(&survey->arena, path), &survey->failure);
    return path;
}

static const char *write_file(Survey *survey, const char *name, Bytes bytes) {
    if (may_write(survey)) {
        disk_write(prepare(survey, name), bytes, &survey->failure);
    }
    return name;
}

static const char *give_up(Survey *survey, const Error *cause) {
    if (cause->kind != ERROR_NONE) {
        survey->warn(cause->message);
    }
    return NULL;
}

static void paint(Survey *survey, const SurveyAsset *asset, const AssetPicture *picture,
                  Bitmap *bitmap) {
    const SurveyAsset *table = survey_asset(survey, asset->color_table);
    bool has_table = table && table->record && table->record->kind == ASSET_COLOR_TABLE;
    Swatches swatches = {0};
    if (picture->is_indexed) {
        swatches_init(&swatches, has_table ? table->record->colors : NULL);
    }
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        uint32_t pixel = picture->pixels[i];
        bitmap->pixels[i] = rgba_hex(picture->is_indexed ? swatches.colors[pixel] : pixel);
    }
    swatches_free(&swatches);
}

const char *export_picture(Survey *survey, const SurveyAsset *asset, uint32_t cel,
                           const AssetPicture *picture, const Error *cause) {
    if (!may_write(survey)) {
        return NULL;
    }
    if (!picture) {
        return give_up(survey, cause);
    }
    if (!spend(survey, &survey->pixels_left, (uint64_t)picture->width * picture->height,
               "pictures")) {
        return NULL;
    }
    Bitmap *bitmap = bitmap_create(picture->width, picture->height);
    if (!bitmap) {
        return NULL; /* It is empty. */
    }
    const char *stem = asset_stem(survey, asset);
    const char *name = cel > 0 ? arena_format(&survey->arena, "%s/%03u.png", stem, cel)
                               : arena_format(&survey->arena, "%s.png", stem);
    paint(survey, asset, picture, bitmap);
    picture_write_png(bitmap, prepare(survey, name), &survey->failure);
    bitmap_release(bitmap);
    return name;
}

const char *export_sound(Survey *survey, const SurveyAsset *asset) {
    if (!may_write(survey)) {
        return NULL;
    }
    Error cause = {0};
    Clip *clip = asset_clip(survey->title, asset->record, &cause);
    SoundStream *trial = clip ? sound_stream_open(clip, &cause) : NULL;
    const char *name = trial ? arena_format(&survey->arena, "%s.wav", asset_stem(survey, asset))
                             : give_up(survey, &cause);
    if (trial) {
        sound_stream_close(trial);
    }
    if (name && spend(survey, &survey->bytes_left, clip->size, "sounds")) {
        sound_write_wav(clip, prepare(survey, name), &survey->failure);
    }
    clip_release(clip);
    return name;
}

/* An external movie is no part of the title's size, so its first copy costs nothing. */
static bool is_new_external(Survey *survey, const DataAsset *movie) {
    const char *path =
        movie->size == 0 ? title_file_find(survey->title, movie->movie.file_name) : NULL;
    return path && text_table_add(&survey->external_movies, path)->value++ == 0;
}

const char *export_movie(Survey *survey, const SurveyAsset *asset) {
    if (!may_write(survey)) {
        return NULL;
    }
    Error cause = {0};
    Buffer movie = {0};
    const char *name = NULL;
    if (!asset_read_movie(survey->title, asset->record, &movie, &cause)) {
        give_up(survey, &cause);
    } else if (is_new_external(survey, asset->record) ||
               spend(survey, &survey->bytes_left, movie.size, "movies")) {
        const char *extension = asset->record->kind == ASSET_AVI ? "avi" : "mov";
        name = arena_format(&survey->arena, "%s.%s", asset_stem(survey, asset), extension);
        write_file(survey, name, buffer_bytes(&movie));
    }
    buffer_free(&movie);
    return name;
}

const char *export_text(Survey *survey, const SurveyAsset *asset) {
    if (!may_write(survey)) {
        return NULL;
    }
    char *text = arena_format(&survey->arena, "%s\n", asset->record->text.text);
    for (char *end = strchr(text, '\r'); end; end = strchr(end, '\r')) {
        *end = '\n';
    }
    return write_file(survey, arena_format(&survey->arena, "%s.txt", asset_stem(survey, asset)),
                      (Bytes){(const uint8_t *)text, strlen(text)});
}

const char *export_midi(Survey *survey, const DataObject *modifier) {
    const char *stem = file_stem(survey, "midi", ++survey->midi_count, modifier->name);
    if (may_write(survey)) {
        spend(survey, &survey->bytes_left, modifier->midi.file.size, "MIDI files");
    }
    return write_file(survey, arena_format(&survey->arena, "%s.mid", stem),
                      (Bytes){modifier->midi.file.bytes, modifier->midi.file.size});
}

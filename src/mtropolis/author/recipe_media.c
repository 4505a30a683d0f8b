/* Makes sound and movie assets. */
#include "base/maths.h"
#include "base/text.h"
#include "files/disk.h"
#include "media/movie.h"
#include "media/sound.h"
#include "media/wav.h"
#include "mtropolis/author/recipe.h"

#include <math.h>

enum { USUAL_RATE = 22050, TONE_AMPLITUDE = 8192, BLOCK_FRAMES = 4096 };

static void put_sample(Buffer *out, int32_t bits, int16_t sample) {
    if (bits == 8) {
        buffer_put_u8(out, (uint8_t)((sample + 32768) / 256));
    } else {
        buffer_put_u16(out, (uint16_t)sample);
    }
}

static void make_tone(Builder *builder, const Recipe *recipe, DataSound *sound, Buffer *out) {
    sound->channels = 1;
    sound->rate = recipe->rate ? recipe->rate : USUAL_RATE;
    int32_t frames = maths_to_int(round(recipe->seconds * sound->rate));
    if (recipe->seconds < 0) {
        source_fail(&builder->source, recipe->line,
                    "a sound needs a `file`, or a `duration` to fill");
    } else if (recipe_spend(builder, (uint64_t)frames * (uint64_t)sound->bits / 8, recipe->line)) {
        double step = 2 * MATHS_PI * recipe->tone / sound->rate;
        for (int32_t i = 0; i < frames; i++) {
            put_sample(out, sound->bits,
                       (int16_t)(step > 0 ? TONE_AMPLITUDE * maths_sin(step * i) : 0));
        }
    }
}

static void decode_file(Builder *builder, const Recipe *recipe, DataSound *sound, Buffer *out) {
    Buffer file = {0};
    if (!recipe_read_file(builder, recipe->file, recipe->line, &file)) {
        buffer_free(&file);
        return;
    }
    WavHeader header;
    if (!recipe->bits && wav_header_read(buffer_bytes(&file), file.size, &header) &&
        header.bits == 8 && header.encoding == WAV_PCM) {
        sound->bits = 8;
    }
    Error cause;
    Clip *clip = clip_from_memory(recipe->file, file.data, file.size);
    SoundStream *stream = sound_stream_open(clip, &cause);
    clip_release(clip);
    buffer_free(&file);
    if (!stream) {
        source_fail(&builder->source, recipe->line, "%s", cause.message);
        return;
    }
    sound->rate = sound_stream_rate(stream);
    sound->channels = sound_stream_channels(stream);
    if (recipe->rate && recipe->rate != sound->rate) {
        source_fail(&builder->source, recipe->line, "%s is at %d Hz, and is not resampled",
                    recipe->file, sound->rate);
    }
    int16_t samples[BLOCK_FRAMES * 2];
    for (size_t count = 1; count > 0 && !builder->source.has_failed;) {
        count = sound_stream_read(stream, samples, BLOCK_FRAMES) * (size_t)sound->channels;
        recipe_spend(builder, count * (size_t)sound->bits / 8, recipe->line);
        for (size_t i = 0; i < count; i++) {
            put_sample(out, sound->bits, samples[i]);
        }
    }
    sound_stream_close(stream);
}

void recipe_make_sound(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    DataSound *sound = &asset->record.sound;
    Buffer samples = {.is_big_endian = asset->record.is_mac};
    *sound = (DataSound){.bits = recipe->bits ? recipe->bits : 16, .cue_count = recipe->cues.count};
    sound->cues =
        arena_copy(builder->arena, recipe->cues.items, sound->cue_count * sizeof(DataCuePoint));
    if (sound->bits != 8 && sound->bits != 16) {
        source_fail(&builder->source, recipe->line, "a sound has 8 or 16 bits");
    } else if (recipe->file) {
        decode_file(builder, recipe, sound, &samples);
    } else {
        make_tone(builder, recipe, sound, &samples);
    }
    double bytes_a_second = MAX(sound->rate * sound->channels * (sound->bits / 8.0), 1);
    sound->seconds = recipe->seconds >= 0 ? recipe->seconds : (double)samples.size / bytes_a_second;
    asset->data = recipe_keep(builder, &samples);
}

void recipe_make_movie(Builder *builder, const Recipe *recipe, DraftAsset *asset) {
    DataMovie *movie = &asset->record.movie;
    movie->file_name = text_or_empty(recipe->external);
    if (!recipe->file) {
        if (!*movie->file_name) {
            source_fail(&builder->source, recipe->line,
                        "a movie needs a `file`, or the name of an `external` one");
        }
        return;
    }
    Bytes file = builder_read_file(builder, recipe->file, recipe->line);
    if (builder->source.has_failed) {
        return;
    }
    Error cause;
    MovieFacts facts = {0};
    Clip *clip = clip_from_memory(recipe->file, file.data, file.size);
    if (!movie_read_facts(clip, &facts, &cause)) {
        source_fail(&builder->source, recipe->line, "%s", cause.message);
    }
    clip_release(clip);
    asset->size = (DataPoint){facts.width, facts.height};
    bool is_avi = file.size >= 4 && memcmp(file.data, "RIFF", 4) == 0;
    asset->record.kind = is_avi ? ASSET_AVI : ASSET_MOVIE;
    if (is_avi && !*movie->file_name) {
        movie->file_name = path_name(recipe->file);
    }
    if (*movie->file_name) {
        ARRAY_PUSH(&builder->build->extras, ((BuildExtra){movie->file_name, file}));
    } else {
        asset->data = (DataBytes){file.data, (uint32_t)file.size};
    }
}

/* A whole title read at once, for those who print it. */
#pragma once

#include "mtropolis/assets/decode.h"
#include "mtropolis/author/inspect.h"
#include "mtropolis/author/properties.h"

typedef struct {
    uint32_t id;
    const DataAsset *record; /* NULL if the title uses it but does not hold it. */
    const char *name;
    bool needs_number;    /* Its name does not tell it from the others. */
    uint32_t color_table; /* The id of the one in force where it is first used, or 0. */
} SurveyAsset;

typedef struct {
    TitleFile *title;
    const DataProject *project;
    Arena arena;
    Symbols symbols;
    ARRAY(SurveyAsset) assets; /* By id. */
    IntTable asset_indices;
    IntTable label_indices; /* By id, into the symbols' labels: those that a cue can name. */
    Error first_fault;      /* Of the scenes that cannot be read. */
    uint32_t fault_count;
    Error failure; /* What stopped the work: a limit, or a file that cannot be written. */
    uint64_t json_bytes;

    /* Only when extracting. */
    const char *folder;
    ExtractWarning *warn;
    uint64_t pixels_left, bytes_left; /* The second is for sounds and movies. */
    TextTable external_movies;        /* The paths of those that have been copied. */
    uint32_t midi_count;
} Survey;

void survey_begin(Survey *survey, TitleFile *title);

/* Frees the survey. False, with `error` filled, if something could not be read or written. */
bool survey_end(Survey *survey, Error *error);

static inline bool survey_has_failed(const Survey *survey) {
    return survey->failure.kind != ERROR_NONE;
}

/* Stops the work if the title has proved too large to show. False if it has stopped. */
bool survey_goes_on(Survey *survey, bool is_too_large);

/* `object` with its contents, which for a scene come from its stream; NULL if they cannot. */
const DataObject *survey_contents(Survey *survey, const DataObject *object, Error *error);

/* NULL for no asset. */
const SurveyAsset *survey_asset(const Survey *survey, uint32_t id);

/* Appends "name" or @number. */
void survey_put_asset_key(Buffer *out, const SurveyAsset *asset);

/* Appends the value of a property whose offset counts from `base`. False if it has none. */
bool print_value(Survey *survey, Buffer *out, const DataObject *object, const Property *property,
                 const void *base);

/* Appends a point of a path with its properties, as it follows the word `point`. */
void print_path_point(Survey *survey, Buffer *out, const DataObject *object,
                      const DataPathPoint *point);

/* Appends the title's source. With a `folder`, its media are written there too. */
void print_title(Survey *survey, Buffer *out);

/* Appends an asset's statement. */
void print_asset(Survey *survey, Buffer *out, const SurveyAsset *asset);

/* Each writes a file below the folder, and gives its name there; NULL, after a warning, if the
 * media cannot be decoded. A picture that is NULL gives the warning in `cause`. */
const char *export_picture(Survey *survey, const SurveyAsset *asset, uint32_t cel,
                           const AssetPicture *picture, const Error *cause);
const char *export_sound(Survey *survey, const SurveyAsset *asset);
const char *export_movie(Survey *survey, const SurveyAsset *asset);
const char *export_text(Survey *survey, const SurveyAsset *asset);
const char *export_midi(Survey *survey, const DataObject *modifier);

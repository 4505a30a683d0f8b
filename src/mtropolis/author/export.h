/* Writes a surveyed title's media as ordinary files. */
#pragma once

#include "mtropolis/assets/decode.h"
#include "mtropolis/author/survey.h"

/* Each writes a file below the folder, and gives its name there, which the survey keeps; NULL,
 * after a warning, if the media cannot be decoded. A picture that is NULL gives the warning in
 * `cause`. */
const char *export_picture(Survey *survey, const SurveyAsset *asset, uint32_t cel,
                           const AssetPicture *picture, const Error *cause);
const char *export_sound(Survey *survey, const SurveyAsset *asset);
const char *export_movie(Survey *survey, const SurveyAsset *asset);
const char *export_text(Survey *survey, const SurveyAsset *asset);
const char *export_midi(Survey *survey, const DataObject *modifier);

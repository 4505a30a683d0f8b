/* Prints a surveyed title as source. */
#pragma once

#include "mtropolis/author/properties.h"
#include "mtropolis/author/survey.h"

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

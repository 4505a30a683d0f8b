/* Shows how a title was made, and writes it out as source and media that build again. */
#pragma once

#include "base/json.h"
#include "mtropolis/format/title_file.h"

#define EXTRACTED_SOURCE_NAME "main.title"

/* Each of these carries on past a scene that cannot be read, and then fails with the first such
 * fault: what it gave is all that could be had. */

/* Appends the title as source, with facts about each asset in place of its files. */
bool title_inspect_text(TitleFile *title, Buffer *out, Error *error);

bool title_inspect_json(TitleFile *title, Json *facts, Error *error);

/* Told of each asset that is damaged or cannot be decoded, and is replaced by a placeholder. */
typedef void ExtractWarning(const char *message);

/* Writes only below `folder`, whatever the names in the title. */
bool title_extract(TitleFile *title, const char *folder, ExtractWarning *warn, Error *error);

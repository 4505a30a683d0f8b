/* Findings that an author knows of and accepts. Each line of the file is a kind, and then text that
 * the finding's message must hold. Line numbers play no part, since the editor moves them. */
#pragma once

#include "base/array.h"
#include "base/json.h"

/* A zeroed list accepts nothing. */
typedef struct {
    TextArray lines;
    Arena arena;
} Accepted;

bool accepted_read(Accepted *accepted, const char *path, Error *error);
bool accepted_covers(const Accepted *accepted, const Json *finding);

/* Appends the line that would accept a finding. */
void accepted_put_line(Buffer *out, const Json *finding);

void accepted_free(Accepted *accepted);

/* Named values that a user gives with --set. The program checks their form before a run starts. */
#pragma once

#include "base/array.h"
#include "base/common.h"

typedef struct {
    char *name, *value;
} Setting;

typedef ARRAY(Setting) Settings;

/* Copies both; replaces an earlier value. A NULL value unsets. */
void settings_set(Settings *settings, const char *name, const char *value);

/* Each accepts NULL for no settings. */
const char *settings_text(const Settings *settings, const char *name, const char *absent);
int64_t settings_integer(const Settings *settings, const char *name, int64_t absent);
bool settings_flag(const Settings *settings, const char *name);

void settings_free(Settings *settings);

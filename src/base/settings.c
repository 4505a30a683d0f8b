#include "base/settings.h"

#include "base/memory.h"
#include "base/text.h"

static Setting *find(const Settings *settings, const char *name) {
    for (uint32_t i = 0; settings && i < settings->count; i++) {
        if (text_equal(settings->items[i].name, name)) {
            return &settings->items[i];
        }
    }
    return NULL;
}

void settings_set(Settings *settings, const char *name, const char *value) {
    Setting *setting = find(settings, name);
    if (!setting) {
        setting = ARRAY_ADD(settings);
        setting->name = memory_copy_text(name);
    }
    memory_replace_text(&setting->value, value);
}

const char *settings_text(const Settings *settings, const char *name, const char *absent) {
    const Setting *setting = find(settings, name);
    return setting && setting->value ? setting->value : absent;
}

int64_t settings_integer(const Settings *settings, const char *name, int64_t absent) {
    int64_t value = 0;
    return text_to_integer(settings_text(settings, name, ""), &value) ? value : absent;
}

bool settings_flag(const Settings *settings, const char *name) {
    return settings_integer(settings, name, 0) != 0;
}

void settings_free(Settings *settings) {
    ARRAY_EACH(Setting, setting, settings) {
        free(setting->name);
        free(setting->value);
    }
    ARRAY_FREE(settings);
}

#include "mtropolis/author/survey.h"

/* Scenes may share a stream, so this many need not all be in the file. */
enum { SURVEY_MAX_OBJECTS = 2000000 };

bool survey_goes_on(Survey *survey, bool is_too_large) {
    if (is_too_large && !survey_has_failed(survey)) {
        error_set(&survey->failure,
                  "%s: it is too large to show: the limits are %d objects and %d MB of text",
                  title_file_path(survey->title), SURVEY_MAX_OBJECTS,
                  SYNTAX_MAX_PRINTED_BYTES >> 20);
    }
    return !survey_has_failed(survey);
}

const DataObject *survey_contents(Survey *survey, const DataObject *object, Error *error) {
    return data_is_scene(object) ? title_file_scene(survey->title, object, error) : object;
}

static void note_asset(Survey *survey, uint32_t id, uint32_t color_table) {
    if (id != 0 && !int_table_find(&survey->asset_indices, id)) {
        int_table_put(&survey->asset_indices, id, 0);
        ARRAY_PUSH(&survey->assets, ((SurveyAsset){.id = id, .color_table = color_table}));
    }
}

static uint32_t find_color_table(DataList modifiers, uint32_t otherwise) {
    DATA_EACH(modifier, modifiers) {
        if (modifier->kind == DATA_COLOR_TABLE && data_object_asset(modifier) != 0) {
            return modifier->asset;
        }
        otherwise = find_color_table(modifier->modifiers, otherwise);
    }
    return otherwise;
}

/* A colour table lasts until the next, so the one last met is the best guess for a picture. */
static void visit(Survey *survey, const DataObject *object, uint32_t *color_table) {
    if (!survey_goes_on(survey, survey->symbols.objects.count == SURVEY_MAX_OBJECTS)) {
        return;
    }
    Error cause;
    const DataObject *contents = survey_contents(survey, object, &cause);
    symbols_add_object(&survey->symbols, object);
    if (!contents && survey->fault_count++ == 0) {
        survey->first_fault = cause;
    }
    if (contents && !data_is_modifier(object->kind)) {
        *color_table = find_color_table(contents->modifiers, *color_table);
    }
    note_asset(survey, data_object_asset(object), *color_table);
    const DataObject *parts[] = {object, contents != object ? contents : NULL};
    for (size_t i = 0; i < COUNT_OF(parts) && parts[i]; i++) {
        DATA_EACH(modifier, parts[i]->modifiers) {
            visit(survey, modifier, color_table);
        }
        DATA_EACH(child, parts[i]->children) {
            visit(survey, child, color_table);
        }
    }
}

static int compare_ids(const void *first, const void *second) {
    uint32_t a = ((const SurveyAsset *)first)->id;
    uint32_t b = ((const SurveyAsset *)second)->id;
    return (a > b) - (a < b);
}

static void describe_assets(Survey *survey, uint32_t color_table) {
    for (uint32_t id = 1; id <= survey->project->asset_count; id++) {
        if (title_file_asset(survey->title, id, NULL)) {
            note_asset(survey, id, color_table);
        }
    }
    ARRAY_SORT(&survey->assets, compare_ids);
    TextTable names = {.is_folded = true};
    ARRAY_EACH(SurveyAsset, asset, &survey->assets) {
        asset->record = title_file_asset(survey->title, asset->id, NULL);
        asset->name = asset->record ? asset->record->name : "";
        asset->needs_number = !*asset->name || text_table_add(&names, asset->name)->value++ > 0;
        int_table_put(&survey->asset_indices, asset->id, (uint64_t)(asset - survey->assets.items));
    }
    text_table_free(&names);
}

static void note_labels(Survey *survey) {
    Symbols *symbols = &survey->symbols;
    for (uint32_t i = 0; i < survey->project->label_count; i++) {
        DataLabelEntry entry = survey->project->labels[i];
        symbols_declare_label(symbols, entry);
        bool is_found_by_name = text_table_get(&symbols->other_labels, entry.name, UINT64_MAX) == i;
        if (is_found_by_name && !int_table_find(&survey->label_indices, entry.label.id)) {
            int_table_put(&survey->label_indices, entry.label.id, i);
        }
    }
}

void survey_begin(Survey *survey, TitleFile *title) {
    const DataProject *project = title_file_project(title);
    *survey = (Survey){.title = title, .project = project, .symbols.project = project};
    note_labels(survey);
    uint32_t color_table = 0;
    for (uint32_t i = 0; i < project->palette_count; i++) {
        visit(survey, project->palette[i], &color_table);
    }
    visit(survey, project->root, &color_table);
    describe_assets(survey, color_table);
}

bool survey_end(Survey *survey, Error *error) {
    symbols_free(&survey->symbols);
    ARRAY_FREE(&survey->assets);
    int_table_free(&survey->asset_indices);
    int_table_free(&survey->label_indices);
    text_table_free(&survey->external_movies);
    arena_free(&survey->arena);
    if (survey_has_failed(survey)) {
        return error_set(error, "%s", survey->failure.message);
    }
    return survey->fault_count == 0 ||
           error_set(error, "%s; %u %s left empty", survey->first_fault.message,
                     survey->fault_count, survey->fault_count == 1 ? "scene was" : "scenes were");
}

const SurveyAsset *survey_asset(const Survey *survey, uint32_t id) {
    const uint64_t *index = int_table_find(&survey->asset_indices, id);
    return index ? &survey->assets.items[*index] : NULL;
}

void survey_put_asset_key(Buffer *out, const SurveyAsset *asset) {
    if (asset->needs_number) {
        buffer_format(out, "@%u", asset->id);
    } else {
        syntax_put_string(out, asset->name);
    }
}

#include "support/title.h"

#include "mtropolis/author/build.h"
#include "support/test.h"

#include <string.h>

static bool compile(TitleBuild *build, const char *source, Error *error) {
    *build = (TitleBuild){.path = "test.title", .folder = ".", .platform = PLATFORM_AS_WRITTEN};
    return title_build_compile(build, (Bytes){(const uint8_t *)source, strlen(source)}, error);
}

const char *build_title_as(const char *path, const char *source) {
    TitleBuild build;
    Error error = {0};
    bool is_built = compile(&build, source, &error) && title_build_save(&build, path, &error);
    title_build_free(&build);
    if (!is_built) {
        fail_msg("line %u of the title: %s", error.line, error.message);
    }
    return path;
}

const char *build_title(const char *source) {
    return build_title_as("title.mpl", source);
}

const char *title_fault(const char *source) {
    TitleBuild build;
    Error error = {0};
    const char *fault = "";
    if (!compile(&build, source, &error)) {
        fault = format("%u: %s", error.line, error.message);
    } else if (build.warnings.count > 0) {
        fault = format("%u: %s", build.warnings.items[0].line, build.warnings.items[0].message);
    }
    title_build_free(&build);
    return fault;
}

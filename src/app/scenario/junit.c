#include "app/scenario/scenario.h"
#include "base/text.h"

static void write_case(Buffer *out, const Scenario *scenario) {
    const Error *failure = &scenario->failure;
    buffer_put_text(out, "  <testcase classname=\"reprise\" name=\"");
    text_put_markup(out, scenario->path);
    buffer_format(out, "\" time=\"%.3f\"", time_to_seconds(scenario->wall_time));
    if (failure->kind == ERROR_NONE) {
        buffer_put_text(out, "/>\n");
        return;
    }
    const char *element = failure->kind == ERROR_CONTENT ? "failure" : "error";
    buffer_format(out, ">\n    <%s message=\"", element);
    text_put_markup(out, failure->message);
    buffer_put_text(out, "\">");
    if (failure->file[0]) {
        text_put_markup(out, failure->file);
        buffer_format(out, ":%u\n", failure->line);
    }
    text_put_markup(out, buffer_text(&scenario->details));
    buffer_format(out, "</%s>\n  </testcase>\n", element);
}

void scenarios_write_junit(Buffer *out, const Scenario *scenarios, uint32_t count) {
    uint32_t by_kind[ERROR_UNREADABLE + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        by_kind[scenarios[i].failure.kind]++;
    }
    buffer_format(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"reprise\" "
                  "tests=\"%u\" failures=\"%u\" errors=\"%u\">\n",
                  count, by_kind[ERROR_CONTENT], by_kind[ERROR_UNREADABLE]);
    for (uint32_t i = 0; i < count; i++) {
        write_case(out, &scenarios[i]);
    }
    buffer_put_text(out, "</testsuite>\n");
}

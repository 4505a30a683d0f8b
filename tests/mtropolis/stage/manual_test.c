/* The manual's table of objects and attributes is the one that the code makes. */
#include "mtropolis/stage/title_runtime.h"
#include "support/test.h"

#include <string.h>

TEST(the_table_of_objects_is_current) {
    const char *path = source_path("docs/title-objects.md");
    const char *page = read_text(path);
    const char *table = strstr(page, "| Object |");
    assert_non_null(table);
    Buffer wanted = {0};
    buffer_put(&wanted, page, (size_t)(table - page));
    title_runtime_put_reference(&wanted);
    const char *current = format("%s", buffer_text(&wanted));
    buffer_free(&wanted);
    if (getenv("REPRISE_UPDATE_DOCS")) {
        write_text(path, current);
    } else if (strcmp(page, current) != 0) {
        fail_msg("%s is out of date: run this test with REPRISE_UPDATE_DOCS=1", path);
    }
}

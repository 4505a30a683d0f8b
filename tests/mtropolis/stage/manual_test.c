/* The manual's table of objects and attributes is the one that the code makes. */
#include "mtropolis/stage/title_runtime.h"
#include "support/test.h"

TEST(the_table_of_objects_is_current) {
    Buffer table = {0};
    title_runtime_put_reference(&table);
    assert_table_is_current("title-objects.md", "| Object |", buffer_text(&table));
    buffer_free(&table);
}

#include "state/trace.h"
#include "support/test.h"

TEST(a_trace_that_can_remember_no_more_repeats_rather_than_hides) {
    Trace trace = {0};
    for (int i = 0; i < 300000; i++) {
        assert_true(trace_is_first(&trace, "%d", i));
    }
    assert_false(trace_is_first(&trace, "0"));
    assert_true(trace_is_first(&trace, "299999"));
    trace_free(&trace);
}

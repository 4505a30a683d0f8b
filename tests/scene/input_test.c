#include "scene/input.h"
#include "support/test.h"

TEST(keys_are_named_in_any_case_with_modifiers) {
    Key key = KEY_NONE;
    unsigned held = 0;
    assert_true(key_parse("Ctrl+shift+f12", &key, &held));
    assert_int_equal(key, KEY_F12);
    assert_int_equal(held, HELD_CONTROL | HELD_SHIFT);
    assert_true(key_parse("f", &key, &held));
    assert_int_equal(key, 'F');
    assert_false(key_parse("f13", &key, &held));
    assert_false(key_parse("ctrl+", &key, &held));
}

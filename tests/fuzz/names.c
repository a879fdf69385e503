/* Any text as the name of a selector, a property or a path finds just what has that name. */
#include "bag.h"
#include "cast.h"
#include "fuzz.h"

static bool spells(const char *text, const hd_signature *signature) {
    if (!strcmp(text, signature->name)) return true;
    for (size_t at = 0; at < signature->argument_count; at++) {
        const char *label = at ? signature->arguments[at].name : signature->name;
        if (strncmp(text, label, strlen(label)) != 0 || text[strlen(label)] != ':') return false;
        text += strlen(label) + 1;
    }
    return signature->argument_count && !*text;
}

void try_input(char *text, size_t size) {
    (void)size;
    const hd_object root = spawn_named("ninja"), child = spawn_named("arm");
    const Health *health = hd_attach(root, Health, .points = 10);
    hd_attach(root, Dial, HD_NAMED("knob"));
    Bag *bag = hd_attach(root, Bag);
    hd_append(root, bag->items, ITEM("axe", 1));
    hd_set_parent(child, root);
    hd_perform(root, "takeDamage", 0, 0);

    const hd_selector *selector = hd_selector_named(text);
    const bool is_damage = spells(text, hd_signature_of(HD_SEL(takeDamage)));
    assert_true(selector ? spells(text, hd_signature_of(selector)) : !is_damage);
    for (int count = 0; count < 2; count++)
        assert_int_equal(hd_perform(root, text, 1.0f, 0) == HD_ERROR_UNKNOWN_NAME, !selector);
    hd_perform_all(world, text, 1, 0);
    assert_exactly(health->points, is_damage ? 7 : 10);
    assert_ptr_equal(hd_selector_named(text), selector);

    forget_errors();
    const hd_property property = hd_property_named(root, text);
    assert_int_equal(property.component == NULL, error_count());
    float number = 0;
    if (property.component && hd_write_value(property, HD_VALUE(2)) == HD_OK)
        assert_int_equal(hd_read_into(&number, property), HD_OK);
    const hd_object found = hd_find(world, text);
    if (hd_alive(found)) assert_contains(text, hd_name(found));
}

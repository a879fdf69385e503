/* Describing classes, and calling the library wrongly. */
#include "props.h"

static char described[1 << 16];

static void keep(const char *text, size_t size, void *user) {
    (void)user;
    (void)snprintf(described, sizeof described, "%.*s", (int)size, text);
}

static const char *describe(const char *name, hd_catalog_format format) {
    assert_int_equal(hd_describe_classes(world, name, format, keep, NULL), HD_OK);
    return described;
}

TEST(every_sort_of_property_is_described) {
    fresh_world();
    hd_class_register(world, &(hd_class_desc){"Gong", .base = HD_CLASS_OF(world, Bell)});
    hd_class_register(world, &(hd_class_desc){"Secret", .is_service = true});
    hd_class_register(world, &(hd_class_desc){"Fleeting", .is_unsaved = true});
    assert_contains(describe(NULL, HD_CATALOG_TEXT),
                    "Mood mood = \"calm\" of [\"calm\", \"angry\"]\n");
    assert_contains(described, "Gong extends Bell");
    assert_contains(described, "function float twice(float number)");
    assert_false(strstr(described, "Secret") || strstr(described, "Fleeting"));
    assert_contains(describe(NULL, HD_CATALOG_JSON), "\"fields\": [");
    assert_contains(described, "\"name\": \"isLoud\"");
    assert_contains(describe("thing", HD_CATALOG_SCHEMA), "[\"calm\", \"angry\"]");
    assert_contains(described, "\"guard\"");
    assert_null(strstr(described, "Clapper"));
}

#define REFUSES(call, code, text) (assert_int_equal(call, code), expect_error(code, text))

TEST(wrong_calls_are_refused) {
    fresh_world();
    const hd_object dead = hd_spawn(world);
    hd_destroy(dead);
    hd_world *elsewhere = hd_world_create(NULL);
    const hd_object strangers[] = {dead, hd_spawn(elsewhere)};
    for (size_t at = 0; at < 2; at++) {
        REFUSES(hd_scene_load(world, NULL, .text = "{}", .parent = strangers[at]), HD_ERROR_INVALID,
                "the parent is dead, or");
        REFUSES(hd_scene_save(world, NULL, .write = keep, .root = strangers[at]), HD_ERROR_INVALID,
                "the root is dead, or");
    }
    hd_world_destroy(elsewhere);
    REFUSES(hd_scene_load_with(world, NULL), HD_ERROR_INVALID, "a path or a text");
    REFUSES(hd_scene_save(world, NULL), HD_ERROR_INVALID, "a path or a writer");
    REFUSES(hd_describe_classes(world, NULL, HD_CATALOG_TEXT, NULL, NULL), HD_ERROR_INVALID,
            "a writer");
    REFUSES(hd_describe_classes(world, NULL, (hd_catalog_format)3, keep, NULL), HD_ERROR_INVALID,
            "a format");
    REFUSES(hd_describe_classes(world, "Bel", HD_CATALOG_TEXT, keep, NULL), HD_ERROR_UNKNOWN_NAME,
            "did you mean 'Bell'");
    REFUSES(hd_scene_load(world, "/"), HD_ERROR_FILE, "cannot read");
    REFUSES(hd_scene_save(world, "/dev/full"), HD_ERROR_FILE, "cannot write");
    REFUSES(hd_scene_save(world, "/"), HD_ERROR_FILE, "cannot write");
    REFUSES(hd_scene_load(world, NULL, .text = "[]", .max_depth = 5000), HD_ERROR_TYPE,
            "an object such as");
    assert_true(hd_scene_load(NULL, "a") && hd_scene_save(NULL, "a") &&
                hd_console_run(NULL, "help", NULL, NULL) &&
                hd_describe_classes(NULL, NULL, HD_CATALOG_TEXT, keep, NULL));
    assert_false(hd_alive(hd_spawn_prefab(NULL, "a", NULL)) ||
                 hd_alive(hd_spawn_prefab(world, NULL, NULL)) ||
                 hd_alive(hd_spawn_prefab(world, "a", "[]")) ||
                 hd_alive(hd_spawn_prefab(world, "a", "{")) ||
                 hd_alive(hd_spawn_prefab(world, "a", "/*")));
    assert_int_equal(error_count(), 4);
    forget_errors();

    struct {
        hd_load_desc desc;
        char more[8];
    } newer = {{.text = "{\"herald\": 1}"}, {0}};
    assert_int_equal(hd_scene_load_sized(world, &newer.desc, sizeof newer), HD_OK);
    newer.more[7] = 1;
    REFUSES(hd_scene_load_sized(world, &newer.desc, sizeof newer), HD_ERROR_INVALID,
            "newer Herald");
}

TEST(a_second_scene_adds_to_what_the_first_left) {
    fresh_world();
    load("{'herald': 1, 'mine': 1, 'prefabs': {'a': {}}}");
    load("{'herald': 1, 'yours': 2, 'prefabs': {'b': {'components': [{'class': 'Odd', 'x': 1}]}}, "
         "'objects': [{'prefab': 'b', 'components': [{'class': 'odd', 'y': 2}, {'class': "
         "'Even'}]}]}");
    assert_true(hd_alive(hd_spawn_prefab(world, "a", NULL)));
    const char *text = round_trip();
    assert_contains(text, "\"mine\": 1");
    assert_contains(text, "\"yours\": 2");
    assert_contains(text, "\"x\": 1, \"y\": 2}");
    forget_errors();
}

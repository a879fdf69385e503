/* The inspector, in a real window. */
#include "bag.h"
#include "process.h"
#include "robot.h"
#include "screen.h"

#include <herald/components/input.h>
#include <herald/components/loop.h>
#include <herald/components/render.h>
#include <herald/components/sprite.h>
#include <herald/components/timeline.h>
#include <herald/components/transform.h>
#include <herald/components/window.h>
#include <herald/monitor.h>
#include <herald/scene.h>

#include <stdlib.h>

HD_SELECTOR(float, strike, (float, amount), (Element, element), (const char *, cry));
HD_EVENT(ouch);

/* Its setter keeps `points` at most 100. The getter of `broken` fails while it is cursed. */
typedef struct Knight {
    float points;
    int steps;
    bool is_cursed;
    Element weakness;
    const char *motto;
    hd_object friend;
} Knight;
HD_PROPERTIES(Knight, points, (steps, HD_READ_ONLY), is_cursed, (weakness, HD_OF(Element)), motto,
              friend, (broken, HD_COMPUTED(int), HD_READ_ONLY));
HD_SETTER(Knight, float, points) {
    note("%g", value);
    self->points = value < 100 ? value : 100;
    return HD_OK;
}
HD_GETTER(Knight, int, broken) {
    if (self->is_cursed)
        hd_blame(owner), hd_fail(hd_world_of(owner), HD_ERROR_INVALID, "it is cursed");
    return 0;
}
HD_METHOD(Knight, update) { self->steps++; }
HD_METHOD(Knight, strike) {
    note("%s", msg->cry);
    hd_send(self->friend, ouch);
    return self->points -= msg->amount * (float)msg->element;
}
HD_METHOD(Knight, ouch) {}
HD_CLASS(Knight, HD_DEFAULTS(.points = 50, .weakness = FIRE),
         HD_METHODS(Knight, update, strike, ouch), HD_SETTERS(Knight, points),
         HD_GETTERS(Knight, broken), HD_EMITS(ouch));

typedef struct Armour {
    hd_object wearer;
} Armour, Squire;
HD_METHOD(Armour, strike) { return hd_pass(strike, msg->amount / 2, msg->element, msg->cry); }
HD_CLASS(Armour, .priority = 1, HD_METHODS(Armour, strike));
HD_HOOK(Squire, forward_to) { return self->wearer; }
HD_CLASS(Squire, HD_HOOKS(Squire, forward_to));

/* Notes what the game hears. */
typedef Armour Ear;
static hd_vec2 pointer;
HD_METHOD(Ear, buttonChanged) {
    note("%s%s", msg->value > 0 ? "+" : "-", hd_button_name(msg->button));
}
HD_METHOD(Ear, hd_typed) { note("'%c'", (char)msg->character); }
HD_METHOD(Ear, pointerMoved) { pointer = msg->position; }
HD_CLASS(Ear, HD_METHODS(Ear, buttonChanged, hd_typed, pointerMoved));

static hd_inspector *inspector;
static hd_object hero;
static Knight *knight;

static void open_on_knight(void) {
    inspector = start_robot();
    knight = hd_attach(hero = spawn_named("hero"), Knight);
    inspector->selected = hero;
    inspector->is_open = true;
    settle();
}

static void screenshot(void) {
    assert_int_equal(hd_window_screenshot(hd_the(world, hd_window), "frame.png"), HD_OK);
    load_picture("frame.png");
}

TEST(f1_opens_it_round_the_whole_game_and_a_click_picks) {
    inspector = start_robot();
    const hd_object red = spawn_named("red"), cube = spawn_named("cube");
    hd_attach(red, hd_transform, .position.x = -8);
    hd_attach(red, hd_sprite, .color = HD_RGB(1, 0, 0));
    hd_attach(cube, hd_render, .color = HD_RGB(0, 1, 0));
    settle();
    screenshot();
    const patch before = find_color(is_red);
    act("key F1");
    screenshot();
    const patch after = find_color(is_red);
    assert_near(after.center.x, (216 + before.center.x * 704) / 1280, 0.005);
    assert_near((double)after.pixels / (double)before.pixels, 0.55 * 0.55, 0.02);
    act("mousemove %d %d click 1", (int)(after.center.x * 1280), (int)(after.center.y * 720));
    assert_true(hd_same(inspector->selected, red) && shows("Sprite"));
    act("mousemove 568 198 click 1");
    assert_true(hd_same(inspector->selected, cube));
    act("mousemove 800 20 click 1");
    assert_true(hd_is_nil(inspector->selected));
    act("key F1");
    screenshot();
    assert_int_equal(find_color(is_red).pixels, before.pixels);
}

TEST(the_game_gets_only_the_keys_and_the_pointer_that_it_does_not_have) {
    open_on_knight();
    hd_attach(hd_spawn(world), Ear);
    act("keydown w");
    const hd_vec4 field = box_of("motto=", 0);
    act("mousemove %d %d click 1 keyup w key --delay 0 x y Escape", (int)field.x + 9,
        (int)field.y + 9);
    expect_notes("+W 'w' -W");
    assert_true(!hd_loop_of(world)->quit && !knight->motto);
    act("mousemove 568 99 click 1 key z");
    expect_notes("+Z 'z' -Z");
    assert_near(pointer.x, 0.5, 0.01);
    assert_near(pointer.y, 0.75, 0.01);
    click("Picking");
    assert_near(pointer.x, 0.5, 0.01);
    act("mousemove 568 99 click 1");
    expect_notes("+MouseLeft -MouseLeft");
}

TEST(properties_are_written_through_setters_and_bindings) {
    open_on_knight();
    const hd_object pal = spawn_named("pal");
    const Bag *bag = hd_attach(pal, Bag);
    hd_bind(hd_property_named(pal, "at.y"), HD_PROPERTY(hero, Knight, points));
    enter("points=", 0, "250.5");
    expect_notes("250.5");
    assert_true(knight->points == 100 && bag->at.y == 100);
    const hd_vec4 number = box_of("points=", 0);
    act("mousemove %d %d mousedown 1", (int)number.z - 20, (int)number.y + 9);
    act("mousemove_relative -- -60 0");
    act("mouseup 1");
    assert_in_range((int)knight->points, 60, 90);
    enter("motto=", 0, "%s##%n");
    assert_string_equal(knight->motto, "%s##%n");
    click("fire");
    click("ice");
    click("Set");
    click("pal");
    assert_true(knight->weakness == ICE && hd_same(knight->friend, pal) &&
                hd_same(inspector->selected, hero));

    click("is_cursed=");
    expect_error(HD_ERROR_INVALID, "it is cursed");
    assert_true(shows("Failed; try again") && !error_count());
    click_other("pal", 1);
    click("Errors");
    assert_true(hd_same(inspector->selected, pal) && shows("it is cursed"));
    click_other("hero", 1);
    assert_true(hd_same(inspector->selected, hero));
}

TEST(only_what_has_been_typed_and_confirmed_is_written) {
    open_on_knight();
    knight->points = 100;
    click("points=");
    act("key 1 0");
    act("key 0 Return");
    expect_notes("100");
    hd_write(hero, Knight, motto, "hi");
    click("motto=");
    act("key --delay 0 End x BackSpace Return");
    assert_string_equal(knight->motto, "hi");
    click("points=");
    knight->points = 7;
    click("Components");
    hd_write(hero, Knight, motto, "\xF0\x9F\x98\x80");
    enter("motto=", 0, "x");
    assert_int_equal(strlen(knight->motto), 4);

    click("points=");
    act("key 4 F1");
    act("key F1");
    click("points=");
    act("key 5");
    hd_destroy(hero);
    hd_attach(inspector->selected = hd_spawn(world), Knight);
    click("Components");
    enter("points=", 0, "1e99");
    expect_error(HD_ERROR_TYPE, "'1e99' does not fit a float");
    expect_notes("");
}

/* The setter of `heap` frees what its getter has given. */
typedef struct Odd {
    hd_quat turn;
    uint32_t bits;
    int used, few[2];
    Numbers own;
} Odd;
HD_PROPERTIES(Odd, turn, bits, used, (few, HD_COUNTED_BY(used)),
              (heap, HD_COMPUTED(Numbers), HD_GROWABLE));
HD_GETTER(Odd, Numbers, heap) { return self->own; }
HD_SETTER(Odd, Numbers, heap) {
    int *copy = memcpy(malloc(2 * sizeof(int)), value.at, 2 * sizeof(int));
    free(self->own.at);
    self->own.at = copy;
    return HD_OK;
}
HD_SELECTOR(size_t, give, (Item, item));
HD_METHOD(Odd, give) { return strlen(msg->item.name); }
HD_CLASS(Odd, HD_DEFAULTS(.turn.w = 1), HD_METHODS(Odd, give), HD_GETTERS(Odd, heap),
         HD_SETTERS(Odd, heap));

TEST(odd_values_stay_sound) {
    open_on_knight();
    register_bags();
    hd_detach(hero, knight);
    Odd *odd = hd_attach(hero, Odd, .own.at = calloc(2, sizeof(int)), .own.count = 2);
    settle();
    click("turn=");
    act("key 9 0 Tab");
    act("key Tab");
    act("key 9 0 Return");
    assert_near(odd->turn.x * odd->turn.y * odd->turn.z * odd->turn.w, 0.0625, 1e-5);
    enter("bits=", 0, "5000000000");
    expect_error(HD_ERROR_TYPE, "does not fit");
    enter("used=", 0, "99");
    click("heap (2)");
    enter("[0]=", 0, "5");
    assert_true(!odd->bits && odd->used == 2 && odd->own.at[0] == 5);
    click("Messages");
    click("give");
    click("Send");
    assert_true(shows("→ 0"));
    free(odd->own.at);
}

TEST(lists_structs_and_vectors_have_editors) {
    open_on_knight();
    hd_detach(hero, knight);
    const Bag *bag = hd_attach(hero, Bag);
    settle();
    enter("bounded=", 0, "12");
    enter("mirrored=", 2, "3");
    enter("title=", 0, "short");
    assert_true(bag->bounded.x == 10 && bag->at.z == -3 && !strcmp(bag->title, "short"));
    click("items (0)");
    click("Add an item");
    click("Add an item");
    click("[1]");
    enter("name=", 0, "axe");
    click("×");
    assert_true(bag->items.count == 1 && bag->items.at->element == FIRE);
    assert_string_equal(bag->items.at->name, "axe");
}

TEST(components_and_objects_come_and_go_and_the_result_is_saved) {
    open_on_knight();
    register_bags();
    click("On");
    assert_false(hd_is_enabled(hero, knight));
    click("Attach a component");
    click("Icon");
    click("Detach");
    assert_true(hd_get(hero, Icon) && !hd_get(hero, Knight));
    click("Clone");
    enter("no name", 0, "twin");
    click("hero");
    click("Destroy");
    assert_true(!hd_alive(hero) && shows("has been destroyed"));
    click("Save");
    const char *saved = read_file("edited.json");
    assert_true(strstr(saved, "twin") && strstr(saved, "Icon") && !strstr(saved, "hero") &&
                !strstr(saved, "Inspector"));
    click("Console");
    click("A command; try help");
    act("key --delay 0 p a u s e Return o b j e c t s Return");
    settle();
    assert_true(shows("> pause\n> objects\n") && hd_loop_of(world)->paused && shows("twin (Icon)"));
}

TEST(the_tree_unfolds_and_is_searched_and_names_stay_text) {
    open_on_knight();
    for (int at = 0; at < 5000; at++) hd_spawn(world);
    const hd_object odd = spawn_named("%s%n##x"), page = spawn_named("page");
    hd_set_parent(odd, hero);
    hd_attach(page, Armour);
    settle();
    assert_false(shows("%s%n##x"));
    const hd_vec4 row = box_of("hero", 0);
    act("mousemove %d %d click 1", (int)row.x + 8, (int)row.y + 8);
    click("%s%n##x");
    assert_true(hd_same(inspector->selected, odd) && !shows("page"));
    inspector->selected = page;
    settle();
    assert_true(shows("page") && !shows("hero"));
    inspector->selected = HD_NIL;
    enter("Name, class or selector", 0, "strike");
    assert_true(shows("hero") && shows("page") && !shows("##x"));
    enter("Name, class or selector", 0, "armo");
    assert_true(!shows("hero") && shows("page"));
    enter("Name, class or selector", 0, "##");
    assert_true(shows("##x") && !shows("page"));
}

TEST(links_lead_to_their_other_ends) {
    open_on_knight();
    const hd_object pal = spawn_named("pal");
    hd_attach(pal, Knight);
    hd_connect(HD_COMMAND(hero, Knight, ouch), pal, strike, .fixed = HD_VALUES(2, (int)ICE, "ha"));
    hd_bind(HD_PROPERTY(hero, Knight, is_cursed), HD_PROPERTY(pal, Knight, is_cursed));
    click("Links");
    assert_true(shows("Knight.is_cursed") && shows("Knight.ouch") &&
                shows("strike(2, ice, \"ha\")"));
    click_other("pal", 1);
    assert_true(hd_same(inspector->selected, pal));
    hd_destroy(hero);
    settle();
    assert_true(shows("no bindings or connections"));
}

TEST(a_message_is_sent_from_the_form_logged_on_its_way_and_paused_at) {
    open_on_knight();
    hd_attach(hero, Armour);
    hd_attach(knight->friend = spawn_named("pal"), Knight);
    const hd_object squire = inspector->selected = spawn_named("squire");
    hd_attach(squire, Squire, .wearer = hero);
    click("Messages");
    click("strike");
    enter("amount=", 0, "6");
    enter("cry=", 0, "hah");
    click("Send");
    expect_notes("hah");
    assert_true(shows("→ 47") && shows("forwarded by Squire") &&
                shows("strike(6, fire, \"hah\")") && shows("→ Armour") && shows("strike(3, fire") &&
                shows("passed to Knight") && shows("ouch()"));
    assert_true(box_of("ouch()", 0).x > box_of("strike(3, fire, \"hah\")", 0).x &&
                !shows("update("));

    click("Pause when it arrives");
    hd_send(hero, strike, 1, FIRE, "");
    assert_false(hd_loop_of(world)->paused);
    hd_send(squire, strike, 1, FIRE, "");
    assert_true(hd_loop_of(world)->paused);
    enter("Any selector, to explain or send", 0, "strik");
    assert_true(shows("did you mean 'strike'?"));
    click("Costs");
    for (int tries = 0; !shows("herald:Inspector") || !shows("beginFrame"); tries++)
        assert_true(tries < 100000), settle();
}

TEST(time_pauses_steps_and_is_dragged_both_ways_and_it_stays_as_it_is) {
    remake_world_to_rewind();
    open_on_knight();
    hd_attach(hd_spawn(world), hd_timeline);
    for (int round = 0; round < 6; round++) settle();
    click("Pause");
    const int now = knight->steps;
    click("Step");
    assert_int_equal(knight->steps, now + 1);
    click("Back");
    assert_int_equal(knight->steps, now);
    const hd_object late = inspector->selected = spawn_named("late");
    click("past");
    assert_in_range(knight->steps, now / 2 - 3, now / 2 + 8);
    assert_true(hd_same(inspector->selected, late) && shows("has been destroyed"));
    const hd_vec4 slider = box_of("past", 0);
    act("mousedown 1");
    act("mousemove %d %d", (int)slider.z + 50, (int)slider.y - 200);
    act("mouseup 1");
    assert_int_equal(knight->steps, now + 1);
    click("speed");
    click("Play");
    assert_true(knight->steps > now + 1 && hd_loop_of(world)->time_scale != 1);
}

TEST(looking_changes_nothing_and_what_it_shows_may_be_redefined) {
    open_on_knight();
    const hd_property_desc number = {"number", HD_TYPE(int), .offset = 0};
    hd_class_desc desc = {.name = "Late", .size = 4, .properties = &number, .property_count = 1};
    hd_attach_class(hero, hd_class_register(world, &desc), NULL);
    hd_bind(HD_PROPERTY(hero, Knight, points), HD_PROPERTY(hero, Knight, steps), .on_read = true);
    hd_loop_of(world)->paused = true;
    take_notes();
    const uint64_t hash = hd_world_hash(world);
    for (const char *const *tab =
             (const char *[]){"Links", "Messages", "Shapes", "Components", NULL};
         *tab; tab++)
        click(*tab);
    assert_int_equal(hd_world_hash(world), hash);
    expect_notes("");
    const hd_property_desc real = {"real", HD_TYPE(double), .offset = 8};
    desc.size = 16, desc.properties = &real;
    assert_int_equal(hd_class_redefine(world, &desc, 1), HD_OK);
    forget_errors();
    settle();
    assert_true(shows("real=") && !shows("number="));
    assert_null(hd_attach(hd_spawn(world), hd_inspector));
    expect_error(HD_ERROR_INVALID, "has an Inspector already");
    forget_errors();
}

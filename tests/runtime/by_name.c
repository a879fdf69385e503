/* Sends by name, boxed values and conversions. */
#include "cast.h"

#include <math.h>
#include <stdio.h>

typedef struct Hit {
    int damage, kind;
} Hit;
typedef struct Heal {
    int amount, kind;
} Heal;
typedef enum Mood { CALM, ANGRY } Mood;

HD_SELECTOR(Hit, echoHit, (Hit, hit));
HD_SELECTOR(float, trace, (hd_mat4, matrix));
HD_SELECTOR(int, aim, (const Hit *, hit), (Mood, mood), (bool, loud));

typedef struct Echo {
    char unused;
} Echo;
HD_METHOD(Echo, echoHit) { return msg->hit; }
HD_METHOD(Echo, trace) { return msg->matrix.m[0][0] + msg->matrix.m[3][3]; }
HD_METHOD(Echo, aim) { return msg->hit->damage + (int)msg->mood + msg->loud; }
HD_CLASS(Echo, HD_METHODS(Echo, echoHit, trace, aim));

static hd_object spawn_ninja(void) {
    const hd_object ninja = spawn_named("ninja");
    hd_attach(ninja, Health);
    hd_attach(ninja, Echo);
    return ninja;
}

TEST(both_spellings_name_one_selector) {
    const hd_object ninja = spawn_ninja();
    assert_int_equal(hd_perform(ninja, "takeDamage", 2.5f, 0), HD_OK);
    assert_int_equal(hd_perform(ninja, "takeDamage:kind:", 1, 2.0), HD_OK);
    assert_int_equal(hd_perform_all(world, "update:", 0.25), HD_OK);
    double left = 0;
    assert_int_equal(hd_perform_into(&left, ninja, "hitPoints"), HD_OK);
    assert_exactly(left, 97);
    assert_ptr_equal(hd_selector_named("takeDamage:kind:"), HD_SEL(takeDamage));
    assert_null(hd_selector_named("takeDamage:"));
    assert_null(hd_selector_named("hitPoints:"));
}

TEST(a_reused_buffer_is_read_afresh) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'a');
    hd_attach(object, Probe, .tag = 'b');
    char name[8] = "ping";
    hd_perform(object, name);
    (void)snprintf(name, sizeof name, "who");
    hd_perform(object, name);
    (void)snprintf(name, sizeof name, "whom");
    assert_int_equal(hd_perform(object, name), HD_ERROR_UNKNOWN_NAME);
    expect_error(HD_ERROR_UNKNOWN_NAME, "'whom'");
    expect_notes("a b a");
}

TEST(a_misspelt_name_offers_the_nearest) {
    const hd_object ninja = spawn_ninja();
    hd_perform(ninja, "takeDamgae", 1, 0);
    expect_error(HD_ERROR_UNKNOWN_NAME, "object \"ninja\" (Health, Echo) does not respond to "
                                        "'takeDamgae'; did you mean 'takeDamage'?");
    hd_perform(ninja, "takeDamage:type:", 1, 0);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean 'takeDamage:kind:'?");
    hd_perform_all(world, "Update", 1);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean 'update'?");
    hd_perform(ninja, "xyzzy");
    assert_null(strstr(last_error(), "did you mean"));
    expect_error(HD_ERROR_UNKNOWN_NAME, "'xyzzy'");
    assert_null(hd_selector_named("xyzzy"));
    assert_int_equal(hd_perform(ninja, (const char *)NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "NULL for a name");
}

TEST(wrong_arguments_are_refused_before_any_method_runs) {
    const hd_object ninja = spawn_ninja();
    assert_int_equal(hd_perform(ninja, "takeDamage", 1), HD_ERROR_ARGUMENT_COUNT);
    expect_error(HD_ERROR_ARGUMENT_COUNT,
                 "takeDamage(float amount, int kind) takes 2 arguments but got 1");
    assert_int_equal(hd_perform(ninja, "takeDamage", 1, 2.5), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "argument 'kind' of 'takeDamage': 2.5 (double) does not fit int");
    hd_perform(ninja, "takeDamage", 1, 1LL << 40);
    expect_error(HD_ERROR_TYPE, "1099511627776 (long long) does not fit int");
    assert_int_equal(hd_perform_all(world, "takeDamage", "5", 0), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "a string does not fit float");
    assert_int_equal(hd_perform_all(world, "update"), HD_ERROR_ARGUMENT_COUNT);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "takes 1 argument but got 0");
    float result = 1;
    hd_perform_into(&result, ninja, "takeDamage", 1, 0);
    expect_error(HD_ERROR_TYPE, "the result of 'takeDamage': void does not fit float");
    assert_exactly(result, 0);
    assert_exactly(hd_send(ninja, hitPoints), 100);
}

TEST(a_result_is_checked_and_converted) {
    const hd_object ninja = spawn_ninja();
    int whole = 1;
    assert_int_equal(hd_perform_into(&whole, ninja, "hitPoints"), HD_OK);
    assert_int_equal(whole, 100);
    hd_send(ninja, takeDamage, 0.5f, 0);
    assert_int_equal(hd_perform_into(&whole, ninja, "hitPoints"), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "99.5 (float) does not fit int");
    assert_int_equal(whole, 0);
    hd_value any;
    hd_perform_into(&any, ninja, "hitPoints");
    assert_int_equal(any.type.tag, HD_TYPE_FLOAT);
    whole = 1;
    assert_int_equal(hd_perform_into(&whole, HD_NIL, "noSuchThing"), HD_OK);
    assert_int_equal(whole, 0);
}

TEST(structs_matrices_pointers_and_enums_go_by_name) {
    const hd_object ninja = spawn_ninja();
    Hit hit = {0};
    assert_int_equal(hd_perform_into(&hit, ninja, "echoHit", HD_BOX(Hit, {3, 4})), HD_OK);
    assert_int_equal(hit.kind, 4);
    hd_perform(ninja, "echoHit", HD_BOX(Heal, {3, 4}));
    expect_error(HD_ERROR_TYPE, "Heal does not fit Hit");
    const hd_mat4 matrix = {.m[0][0] = 1, .m[3][3] = 2};
    int number = 0;
    hd_perform_into(&number, ninja, "trace", matrix);
    assert_int_equal(number, 3);
    hd_perform_into(&number, ninja, "aim", HD_BOX(Hit *, &hit), ANGRY, true);
    assert_int_equal(number, 5);
    if (HD_EXTENSIONS_) assert_int_equal(hd_perform(ninja, "aim", &hit, CALM, false), HD_OK);
    hd_perform(ninja, "aim", HD_BOX(Heal *, NULL), CALM, false);
    expect_error(HD_ERROR_TYPE, "Heal * does not fit const Hit *");
}

#define assert_converts(from, type, expected)                                 \
    do {                                                                      \
        type out = 0;                                                         \
        assert_int_equal(hd_unbox(world, HD_VALUE(from), type, &out), HD_OK); \
        assert_true(out == (expected));                                       \
    } while (0)

#define assert_refused(from, type)                                                    \
    do {                                                                              \
        type out = 0;                                                                 \
        assert_int_equal(hd_unbox(world, HD_VALUE(from), type, &out), HD_ERROR_TYPE); \
        expect_error(HD_ERROR_TYPE, "does not fit");                                  \
        assert_true(out == 0);                                                        \
    } while (0)

TEST(numbers_convert_only_where_no_meaning_is_lost) {
    assert_converts(3, float, 3);
    assert_converts(0.1, float, 0.1f);
    assert_converts(2.0, int, 2);
    assert_converts(-128, int8_t, -128);
    assert_converts((int8_t)-1, int64_t, -1);
    assert_converts(255, uint8_t, 255);
    assert_converts(-0x1p63, int64_t, INT64_MIN);
    assert_converts(INT64_MIN, double, -0x1p63);
    assert_converts(UINT64_MAX, unsigned long long, UINT64_MAX);
    assert_converts(INFINITY, double, INFINITY);
    assert_converts(1, bool, true);
    assert_converts(NULL, const char *, NULL);
    assert_refused(128, int8_t);
    assert_refused(-129, int8_t);
    assert_refused(-1, uint64_t);
    assert_refused(UINT64_MAX, int64_t);
    assert_refused(UINT64_MAX, double);
    assert_refused(0x1p63, int64_t);
    assert_refused(16777217, float);
    assert_refused(1e39, float);
    assert_refused(1e-60, float);
    assert_refused(NAN, int);
    assert_refused(2, bool);
    assert_refused(0, const char *);
    assert_refused(world, const char *);
    assert_refused(HD_NIL, int);
}

HD_SELECTOR(double, mean, (double, a), (int64_t, b), (hd_vec3, c));
HD_METHOD_NAMED(take_mean, Physics, mean) { return (msg->a + (double)msg->b + msg->c.z) / 3; }

TEST(a_warm_send_by_name_checks_as_a_cold_one_does) {
    const hd_object object = hd_spawn(world), empty = hd_spawn(world);
    hd_attach(object, Health, .points = 3);
    hd_attach(object, Physics);
    hd_class_set_method(HD_CLASS_OF(world, Physics), HD_SEL(mean), take_mean);
    static char name[16];
    for (int round = 0; round < 3; round++) {
        double exact = 0;
        float narrow = 0;
        memcpy(name, "mean", 5);
        assert_int_equal(hd_perform_into(&exact, object, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)),
                         HD_OK);
        assert_int_equal(hd_perform_into(&narrow, object, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)),
                         HD_OK);
        assert_true(exact == 3 && narrow == 3);
        assert_int_equal(hd_perform(object, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)), HD_OK);
        assert_int_equal(hd_perform_into(&exact, object, name, 1, 2, HD_VEC3(0, 0, 9)), HD_OK);
        assert_exactly(exact, 4);
        assert_int_equal(hd_perform_into(&exact, empty, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)),
                         HD_ERROR_NO_RESPONDER);
        assert_exactly(exact, 0);
        assert_int_equal(hd_perform_values(object, name, NULL, 3, NULL, &exact),
                         HD_ERROR_ARGUMENT_COUNT);
        assert_int_equal(hd_perform_into(&exact, object, name, 1.0), HD_ERROR_ARGUMENT_COUNT);
        memcpy(name, "meat", 5);
        assert_int_equal(hd_perform(object, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)),
                         HD_ERROR_UNKNOWN_NAME);
        assert_int_equal(hd_perform_into(&exact, object, name, 1.0, (int64_t)2, HD_VEC3(0, 0, 6)),
                         HD_ERROR_UNKNOWN_NAME);
        assert_int_equal(hd_perform_into(&exact, object, NULL), HD_ERROR_INVALID);
        assert_int_equal(
            hd_perform_values(object, "update", &(hd_value[]){HD_VALUE(0.0f)}[0], 1, NULL, NULL),
            HD_OK);
        assert_int_equal(hd_perform_values(object, "takeDamage",
                                           (hd_value[]){HD_VALUE(1.0f), HD_VALUE(0)}, 2, NULL,
                                           NULL),
                         HD_OK);
        assert_int_equal(hd_alive(object), round < 2);
    }
    forget_errors();
}

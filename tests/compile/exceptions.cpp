// What only C++ can do to a world: throw, give members values, and hold a std::string.
#include <herald/herald.h>

#include <cstdio>
#include <new>
#include <stdexcept>
#include <string>

namespace {
std::string reports;
int failures;

void expect(bool holds, int line) {
    if (!holds) failures += std::printf("line %d fails; reported: %s\n", line, reports.c_str()) > 0;
}
} // namespace
#define EXPECT(condition) expect(condition, __LINE__)

HD_EVENT(update);
HD_SELECTOR(int, worth);

struct Fragile {
    int value = 7, updates = 0;
    bool throws = false;
};
HD_PROPERTIES(Fragile, (price, HD_COMPUTED(int), HD_READ_ONLY));
HD_METHOD(Fragile, worth) {
    if (self->throws) throw std::runtime_error("cracked");
    return self->value;
}
HD_METHOD(Fragile, update) {
    hd_batch_begin(hd_world_of(owner));
    hd_hold(hd_world_of(owner));
    if (self->throws) throw std::runtime_error("cracked");
    self->updates++;
    hd_unhold(hd_world_of(owner));
    hd_batch_end(hd_world_of(owner));
}
HD_GETTER(Fragile, int, price) { return self->throws ? throw std::runtime_error("cracked") : 1; }
HD_HOOK(Fragile, set_up) {
    if (self->value < 0) throw std::range_error("negative");
    return HD_OK;
}
HD_CLASS(Fragile, HD_METHODS(Fragile, worth, update), HD_HOOKS(Fragile, set_up),
         HD_GETTERS(Fragile, price));

struct Diary {
    std::string text;
    int pages = 12;
};
HD_HOOK(Diary, set_up) {
    new (&self->text) std::string(100, 'x');
    return HD_OK;
}
HD_HOOK(Diary, clean_up) {
    self->text.~basic_string();
    reports = "cleaned up";
}
HD_CLASS(Diary, HD_HOOKS(Diary, set_up, clean_up));

int main() {
    hd_world_desc desc = {};
    desc.on_error = [](const hd_error *error, void *) { reports += error->message; };
    hd_world *world = hd_world_create(&desc);
    const hd_object thrower = hd_spawn(world), other = hd_spawn(world);
    hd_attach(thrower, Fragile, .throws = true);
    const Fragile *whole = hd_attach(other, Fragile);
    EXPECT(hd_send(other, worth) == 7);

    // More often than sends may nest, so that a level left open would show.
    for (int lap = 0; lap < 1000; lap++) EXPECT(hd_send(thrower, worth) == 0);
    EXPECT(reports.starts_with("a C++ exception ended 'worth' of Fragile: cracked"));
    hd_broadcast(world, update);
    EXPECT(whole->updates == 1 && hd_send(other, worth) == 7);

    reports.clear();
    EXPECT(!hd_attach(other, Fragile, .value = -1));
    EXPECT(reports == "a C++ exception ended the set_up hook of Fragile: negative");

    int price = 0;
    EXPECT(hd_read_as(hd_property_named(thrower, "price"), HD_TYPE(int), &price) ==
           HD_ERROR_EXCEPTION);

    const Diary *diary = hd_attach(other, Diary);
    EXPECT(diary->text.size() == 100 && diary->pages == 12);
    // A batch or a hold that had been left open would put this off for good.
    hd_world_destroy(world);
    EXPECT(reports == "cleaned up");
    return failures != 0;
}

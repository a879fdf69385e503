#include "cast.h"

HD_METHOD(Health, update) { self->points += self->regeneration * msg->dt; }
HD_METHOD(Health, hitPoints) { return self->points; }
HD_METHOD(Health, takeDamage) {
    self->points -= msg->amount;
    self->last_kind = msg->kind;
    if (self->points <= 0) hd_destroy(owner);
}
HD_CLASS(Health, .phase = HD_PHASE_LOGIC, .priority = 0,
         HD_DEFAULTS(.points = 100, .regeneration = 2),
         HD_METHODS(Health, update, takeDamage, hitPoints));

static int run_probe(Probe *self, hd_object owner) {
    note("%c", self->tag);
    if (self->then) self->then(self, owner);
    return self->tag;
}
HD_METHOD(Probe, ping) { run_probe(self, owner); }
HD_METHOD(Probe, who) { return run_probe(self, owner); }
HD_METHOD(Probe, say) { note("%s", msg->words ? msg->words : "(null)"); }
HD_CLASS(Probe, HD_DEFAULTS(.tag = '?'), HD_METHODS(Probe, ping, who, say));

HD_HOOK(Hooked, set_up) {
    note("+%c", self->tag);
    return self->on_set_up ? self->on_set_up(self, owner) : HD_OK;
}
HD_HOOK(Hooked, detached) {
    note("~%c", self->tag);
    if (self->on_detached) self->on_detached(self, owner);
}
HD_HOOK(Hooked, clean_up) {
    note("-%c", self->tag);
    if (self->on_clean_up) self->on_clean_up(self, owner);
}
HD_METHOD(Hooked, ping) { note("%c", self->tag); }
HD_CLASS(Hooked, HD_METHODS(Hooked, ping), HD_HOOKS(Hooked, set_up, detached, clean_up));

HD_CLASS(Physics, .phase = HD_PHASE_COLLIDER);

HD_SETTER(Dial, float, limited) {
    self->limited = value > 100 ? 100 : value;
    return HD_OK;
}
HD_CLASS(Dial, HD_SETTERS(Dial, limited), HD_EMITS(ping, turned));

void destroy_owner(Probe *self, hd_object owner) {
    (void)self;
    hd_destroy(owner);
}

void detach_self(Probe *self, hd_object owner) { hd_detach(owner, self); }

double number_of(hd_object object, const char *name) {
    double value = 0;
    assert_int_equal(hd_read_into(&value, hd_property_named(object, name)), HD_OK);
    return value;
}

const char *text_of(hd_object object, const char *name) {
    const char *value = NULL;
    assert_int_equal(hd_read_into(&value, hd_property_named(object, name)), HD_OK);
    return value;
}

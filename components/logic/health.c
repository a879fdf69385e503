#include <herald/components/health.h>

#include <herald/components/loop.h>

#include "support.h"

static bool is_amount(hd_object owner, float amount) {
    if (isfinite(amount) && amount >= 0) return true;
    hd_complain(owner, "Health", HD_ERROR_INVALID, "an amount must be finite and 0 or more, not %g",
                amount);
    return false;
}

HD_METHOD(hd_health, takeDamage) {
    if (!is_amount(owner, msg->amount)) return;
    if (msg->kind < 0 || msg->kind >= HD_DAMAGE_KINDS) {
        hd_complain(owner, "Health", HD_ERROR_INVALID, "a kind of damage is from 0 to %d, not %d",
                    HD_DAMAGE_KINDS - 1, msg->kind);
        return;
    }
    hd_keep_finite(owner, "Health", "resistance", &self->resistance[msg->kind], 0);
    const float amount = msg->amount * (1 - self->resistance[msg->kind]);
    if (amount <= 0 || self->points <= 0 || self->grace_left > 0) return;
    const bool dies = amount >= self->points;
    self->points = dies ? 0 : self->points - amount;
    self->grace_left = self->grace;
    hd_changed(owner, *self);
    hd_emit(owner, self, damaged, amount, msg->kind);
    if (!dies) return;
    hd_emit(owner, self, died);
    if (self->destroys_object) hd_destroy(owner);
}

HD_METHOD(hd_health, heal) {
    if (!is_amount(owner, msg->amount) || self->points >= self->max_points) return;
    self->points = fminf(self->points + msg->amount, self->max_points);
    hd_changed(owner, self->points);
}

HD_METHOD(hd_health, hitPoints) { return self->points; }

HD_METHOD(hd_health, update) {
    hd_keep_finite(owner, "Health", "points", &self->points, 1);
    hd_keep_positive(owner, "Health", "max_points", &self->max_points, 100);
    hd_keep_at_least_zero(owner, "Health", "grace", &self->grace, 0);
    if (self->grace_left == 0) return;
    self->grace_left = fmaxf(self->grace_left - msg->dt, 0);
    hd_changed(owner, self->grace_left);
}

HD_CLASS(hd_health, .name = "Health", HD_DEFAULTS(.points = 100, .max_points = 100),
         HD_METHODS(hd_health, takeDamage, heal, hitPoints, update), HD_EMITS(damaged, died));

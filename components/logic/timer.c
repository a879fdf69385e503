#include <herald/components/timer.h>

#include <herald/components/loop.h>

#include "support.h"

/* Sixty steps of 1/60 add up to a little more or less than a second, and must count as one. */
#define ROUNDING 1e-5

HD_METHOD(hd_timer, update) {
    if (!self->running) return;
    hd_keep_positive(owner, "Timer", "interval", &self->interval, 1);
    if (!isfinite(self->elapsed)) {
        self->elapsed = 0;
        hd_complain(owner, "Timer", HD_ERROR_INVALID, "elapsed must be finite; using 0");
    }
    self->elapsed += msg->dt;
    const bool fires = self->elapsed + ROUNDING >= self->interval;
    if (fires) {
        self->elapsed =
            self->repeats ? fmod(fmax(self->elapsed - self->interval, 0), self->interval) : 0;
        self->running = self->repeats;
    }
    hd_changed(owner, *self);
    if (fires) hd_emit(owner, self, fired);
}

HD_METHOD(hd_timer, startTimer) {
    self->running = true;
    self->elapsed = 0;
    hd_changed(owner, *self);
}

HD_METHOD(hd_timer, stopTimer) { hd_write(owner, (hd_timer, self), running, false); }

HD_CLASS(hd_timer, .name = "Timer", HD_DEFAULTS(.interval = 1, .running = true),
         HD_METHODS(hd_timer, update, startTimer, stopTimer), HD_EMITS(fired));

HD_METHOD(hd_lifetime, update) {
    if (isnan(self->seconds))
        hd_complain(owner, "Lifetime", HD_ERROR_INVALID, "seconds is not a number; it ends now");
    self->seconds -= msg->dt;
    hd_changed(owner, self->seconds);
    if (self->seconds > ROUNDING) return;
    hd_emit(owner, self, expired);
    hd_destroy(owner);
}

HD_CLASS(hd_lifetime, .name = "Lifetime", HD_DEFAULTS(.seconds = 1),
         HD_METHODS(hd_lifetime, update), HD_EMITS(expired));

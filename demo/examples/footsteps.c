/* When the footstep timer fires, play the sound, but only on the ground. */
#include <herald/herald.h>

#include <stdio.h>

HD_EVENT(update, (float, dt));
HD_EVENT(fired);
HD_SELECTOR(void, play, (const char *, sound));

typedef struct Timer {
    float interval, elapsed;
} Timer;

HD_METHOD(Timer, update) {
    self->elapsed += msg->dt;
    if (self->elapsed < self->interval) return;
    self->elapsed = 0;
    hd_emit(owner, self, fired);
}
HD_CLASS(Timer, HD_METHODS(Timer, update), HD_EMITS(fired));

typedef struct Speaker {
    int played;
} Speaker;

HD_METHOD(Speaker, play) { printf("%d: %s\n", ++self->played, msg->sound); }
HD_CLASS(Speaker, HD_METHODS(Speaker, play));

HD_FUNCTION(bool, isSet) { return *(const bool *)user; }

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(world);
    const Timer *steps = hd_attach(ninja, Timer, .interval = 1);
    const Timer *boredom = hd_attach(ninja, Timer, .interval = 2);
    hd_attach(ninja, Speaker);

    bool on_ground = true;
    hd_connect(HD_COMMAND(ninja, (Timer, steps), fired), ninja, play, .fixed = HD_VALUES("step"),
               .guard = HD_FUNCTION_OF(isSet), .user = &on_ground);
    hd_connect(HD_COMMAND(ninja, (Timer, boredom), fired), ninja, play, .fixed = HD_VALUES("yawn"),
               .once = true);

    for (int second = 1; second <= 4; second++) {
        on_ground = second != 3;
        hd_broadcast(world, update, 1);
    }
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * 1: step
 * 2: step
 * 3: yawn
 * 4: step
 */

/* Messages for later: at the next flush, or after a delay in game time. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(void, say, (const char *, words));

typedef struct Voice {
    const char *speaker;
} Voice;

HD_METHOD(Voice, say) { printf("%s: %s\n", self->speaker, msg->words); }
HD_CLASS(Voice, HD_METHODS(Voice, say));

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object bomb = hd_spawn(world);
    hd_attach(bomb, Voice, .speaker = "bomb");

    for (int left = 3; left > 0; left--) {
        char words[16];
        (void)snprintf(words, sizeof words, "%d...", left);
        hd_post_after(bomb, 3 - left, say, words); /* the string is copied */
    }
    const hd_ticket explosion = hd_post_after(bomb, 3, say, "boom");

    for (int second = 0; second < 5; second++) {
        hd_flush(world, second ? 1 : 0); /* the game loop does this once a step */
        if (second == 2 && hd_cancel(explosion)) hd_post(bomb, say, "defused");
    }
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * bomb: 3...
 * bomb: 2...
 * bomb: 1...
 * bomb: defused
 */

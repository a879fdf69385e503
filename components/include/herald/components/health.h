/* Hit points. */
#ifndef HERALD_COMPONENTS_HEALTH_H
#define HERALD_COMPONENTS_HEALTH_H

#include <herald/herald.h>

HD_BEGIN_C_

/* A kind of damage is a number below this, whose meaning is the game's. */
enum { HD_DAMAGE_KINDS = 8 };

/* "Health". With no points left it takes no damage, until it is healed. */
typedef struct hd_health {
    float points, max_points;          /* default 100; healing stops at `max_points` */
    float resistance[HD_DAMAGE_KINDS]; /* the share of each kind that it ignores; may be negative */
    float grace;                       /* seconds after a hit in which it takes no other */
    float grace_left;
    bool destroys_object; /* after it has emitted `died` */
} hd_health;
HD_DECLARE_BUILT_IN_(hd_health);
HD_PROPERTIES(hd_health, points, max_points, (resistance, HD_ARRAY), grace, grace_left,
              destroys_object);

/* An amount that is negative or not finite is reported, and ignored. */
HD_SELECTOR(void, takeDamage, (float, amount), (int, kind));
HD_SELECTOR(void, heal, (float, amount));
HD_SELECTOR(float, hitPoints);

/* Its commands. `amount` is what is left after resistance. */
HD_EVENT(damaged, (float, amount), (int, kind));
HD_EVENT(died);

HD_END_C_

#endif

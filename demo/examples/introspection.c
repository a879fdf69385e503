/* Asking Herald what an object is, what a send would do, and what sends are made. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(void, takeDamage, (float, amount));

typedef struct Health {
    float points;
} Health, Shield;

HD_METHOD(Health, takeDamage) { self->points -= msg->amount; }
HD_CLASS(Health, HD_METHODS(Health, takeDamage));
HD_METHOD(Shield, takeDamage) { hd_pass(takeDamage, msg->amount / 2); }
HD_CLASS(Shield, .priority = 1, HD_METHODS(Shield, takeDamage));

static void show(const hd_trace *trace, void *user) {
    (void)user;
    if (trace->moment == HD_TRACE_BEGIN)
        printf("traced: %s.%s\n", hd_class_name(trace->of_class),
               hd_signature_of(trace->selector)->name);
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(world);
    hd_set_name(ninja, "ninja");
    hd_attach(ninja, Health);
    hd_attach(ninja, Shield);

    char text[512];
    hd_describe(ninja, text, sizeof text);
    printf("%s", text);
    hd_explain(ninja, HD_SEL(takeDamage), text, sizeof text);
    printf("%s", text);
    hd_set_trace(world, show, NULL);
    hd_send(ninja, takeDamage, 10);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * object "ninja" (Shield, Health) #1
 *   Shield [logic, priority 1]: takeDamage
 *   Health [logic]: takeDamage
 * 'takeDamage' to object "ninja" (Shield, Health)
 *   Shield [logic, priority 1]: gets it (1)
 *   Health [logic]: skipped, unless the responder before it passes the message on
 * traced: Shield.takeDamage
 * traced: Health.takeDamage
 */

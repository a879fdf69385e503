/* GCC's Objective-C runtime. A receiver has the method itself, so these sends search nothing. */
#include "measure.h"

#include <objc/message.h>
#include <objc/runtime.h>

void measure_objc(void);

enum { EACH = HOT_OPERATIONS / HOT_OBJECTS };

__attribute__((objc_root_class))
@interface PlainTally {
  @public
    Class isa;
    int total;
}
- (void)add:(int)amount;
@end

@implementation PlainTally
- (void)add:(int)amount {
    total += amount;
}
@end

static PlainTally *tallies[HOT_OBJECTS];
static char reused_buffer[16] = "add:";

static void clear(void *state, const row *self) {
    (void)state, (void)self;
    for (int at = 0; at < HOT_OBJECTS; at++) {
        if (!tallies[at]) tallies[at] = class_createInstance(objc_getClass("PlainTally"), 0);
        tallies[at]->total = 0;
    }
}

static bool send(void *state, const row *self) {
    (void)state, (void)self;
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++) [tallies[at] add:1];
    return tallies[0]->total == EACH;
}

static bool send_by_name(void *state, const row *self) {
    (void)state, (void)self;
    for (int round = 0; round < EACH; round++) {
        for (int at = 0; at < HOT_OBJECTS; at++) {
            SEL selector = sel_getUid(reused_buffer);
            void (*method)(void) = (void (*)(void))objc_msg_lookup(tallies[at], selector);
            ((void (*)(id, SEL, int))method)(tallies[at], selector, 1);
        }
    }
    return tallies[0]->total == EACH;
}

void measure_objc(void) {
    const row rows[] = {
        {"libobjc: send", NULL, HOT_OPERATIONS, .run = send, .prepare = clear},
        {"libobjc: send by name", NULL, HOT_OPERATIONS, .run = send_by_name, .prepare = clear},
        {0}};
    measure(rows);
}

/* GNUstep's forwardInvocation:, which is how an Objective-C object hands a message to a part. */
#include "measure.h"

#import <Foundation/Foundation.h>

void measure_gnustep(void);

enum { OPERATIONS = HOT_OPERATIONS / 100, EACH = OPERATIONS / HOT_OBJECTS, PARTS = 3 };

@interface Tally : NSObject {
  @public
    int total;
}
- (void)add:(int)amount;
@end

@implementation Tally
- (void)add:(int)amount {
    total += amount;
}
@end

@interface Host : NSObject {
  @public
    id parts[PARTS];
}
@end

@implementation Host
- (id)responderTo:(SEL)selector {
    for (int at = 0; at < PARTS; at++)
        if ([parts[at] respondsToSelector:selector]) return parts[at];
    return nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [[self responderTo:selector] methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:[self responderTo:[invocation selector]]];
}
@end

static bool forward(void *state, const row *self) {
    (void)state, (void)self;
    static Host *hosts[HOT_OBJECTS];
    for (int at = 0; at < HOT_OBJECTS && !hosts[at]; at++) {
        hosts[at] = [Host new];
        for (int part = 0; part < PARTS; part++)
            hosts[at]->parts[part] = part + 1 < PARTS ? [NSObject new] : (id)[Tally new];
    }
    Tally *watched = hosts[0]->parts[PARTS - 1];
    watched->total = 0;
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++) [(id)hosts[at] add:1];
    [pool drain];
    return watched->total == EACH;
}

void measure_gnustep(void) {
    const row rows[] = {
        {"GNUstep: forwardInvocation:, one of 3 parts answers", NULL, OPERATIONS, .run = forward},
        {0}};
    measure(rows);
}

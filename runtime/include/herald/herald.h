/* Herald: Objective-C style message forwarding for games. This header includes the whole runtime
 * and declares no selectors. Names that end in an underscore serve the macros: do not use them. */
#ifndef HERALD_HERALD_H
#define HERALD_HERALD_H

#include <herald/binding.h>
#include <herald/class.h>
#include <herald/closure.h>
#include <herald/command.h>
#include <herald/embedding.h>
#include <herald/error.h>
#include <herald/function.h>
#include <herald/inspect.h>
#include <herald/invocation.h>
#include <herald/items.h>
#include <herald/kind.h>
#include <herald/module.h>
#include <herald/object.h>
#include <herald/offer.h>
#include <herald/property.h>
#include <herald/protocol.h>
#include <herald/queue.h>
#include <herald/selector.h>
#include <herald/send.h>
#include <herald/snapshot.h>
#include <herald/tree.h>
#include <herald/types.h>
#include <herald/value.h>
#include <herald/version.h>
#include <herald/visitor.h>
#include <herald/watch.h>
#include <herald/world.h>

#endif

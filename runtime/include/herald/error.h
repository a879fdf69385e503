/* How Herald fails: it reports a code and a sentence to the world's error hook, returns a failure
 * (a status, NULL, HD_NIL or a zero result), and changes nothing. It never exits or aborts.
 *
 * - Sending to, reading, writing or taking from a nil or dead object does nothing, and succeeds.
 * - Adding to a dead one (a component, a name, a parent, a link) fails with HD_ERROR_DEAD. HD_NIL
 *   fails too, but unreported: it has no world, and whatever returned it has already said why.
 * - A search that finds nothing is no failure, unless its comment says so.
 * - With HD_WARNING the call has gone ahead, and returns success. */
#ifndef HERALD_ERROR_H
#define HERALD_ERROR_H

#include <herald/types.h>

HD_BEGIN_C_

/* Codes keep their numbers: new ones go at the end. */
#define HD_STATUSES_(X)                                                                 \
    X(HD_OK, "no error")                                                                \
    X(HD_ERROR_OUT_OF_MEMORY, "out of memory")                                          \
    X(HD_ERROR_INVALID, "an argument or descriptor is not valid")                       \
    X(HD_ERROR_DEAD, "the object or world has been destroyed")                          \
    X(HD_ERROR_UNKNOWN_NAME, "nothing has that name")                                   \
    X(HD_ERROR_NO_RESPONDER, "the object does not respond to the selector")             \
    X(HD_ERROR_ARGUMENT_COUNT, "too few or too many arguments")                         \
    X(HD_ERROR_TYPE, "a value does not fit the type")                                   \
    X(HD_ERROR_SELECTOR_CONFLICT, "one selector name has two signatures")               \
    X(HD_ERROR_CLASS_CONFLICT, "one class name has two layouts")                        \
    X(HD_ERROR_SET_UP, "a component could not be set up")                               \
    X(HD_ERROR_TOO_DEEP, "sends or hooks nest deeper than the world allows")            \
    X(HD_ERROR_NOT_ATTACHED, "the component is not attached to the object")             \
    X(HD_ERROR_REQUIREMENT, "the object lacks a component that the class requires")     \
    X(HD_ERROR_CYCLE, "the relation runs in a ring")                                    \
    X(HD_ERROR_AMBIGUOUS, "more than one thing matches")                                \
    X(HD_ERROR_READ_ONLY, "the property is read-only")                                  \
    X(HD_ERROR_SYNTAX, "a text is not written as it should be")                         \
    X(HD_ERROR_VERSION, "a file is newer than this library")                            \
    X(HD_ERROR_LIMIT, "a stated limit is exceeded")                                     \
    X(HD_WARNING, "something needs attention, but the call went ahead")                 \
    X(HD_ERROR_FILE, "a file could not be read or written")                             \
    X(HD_ERROR_DEVICE, "the display, graphics or sound device cannot do what is asked") \
    X(HD_ERROR_EXCEPTION, "a C++ exception came out of game code")                      \
    X(HD_ERROR_PARALLEL, "a parallel method did more than touch its own components")    \
    X(HD_ERROR_RANGE, "the list has no such item")                                      \
    X(HD_ERROR_SCRIPT, "a script has raised an error")

#define HD_STATUS_CODE_(code, text) code,
typedef enum hd_status { HD_STATUSES_(HD_STATUS_CODE_) } hd_status;

/* What the error hook receives. It and its message last until the hook returns. */
typedef struct hd_error {
    hd_status code;
    const char *message;
} hd_error;

/* A fixed description of a code, never NULL. */
HD_API const char *hd_status_text(hd_status code);

/* Reports an error of your own to the world's hook (to stderr if `world` is NULL) and returns
 * `code`.  */
HD_API hd_status hd_fail(hd_world *world, hd_status code, const char *format, ...) HD_PRINTF_(3, 4);

/* hd_fail for a method, a getter or a function, which also fails the call that is running: a sender
 * that gets a status gets `code`, and a binding leaves its target as it was. The handler must still
 * return. Other sends yield what it returns, and an event goes on to its other responders. */
HD_API hd_status hd_raise(hd_world *world, hd_status code, const char *format, ...)
    HD_PRINTF_(3, 4);

/* For "did you mean": whichever of two names is the likelier misspelling of `wanted`, or NULL if
 * neither is near. Either may be NULL. */
HD_API const char *hd_nearer_name(const char *wanted, const char *a, const char *b);

HD_END_C_

#endif

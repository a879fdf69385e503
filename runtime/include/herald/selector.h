/* Selectors: the names and signatures of messages. They are shared by the whole process, and every
 * function here may be called from any thread. */
#ifndef HERALD_SELECTOR_H
#define HERALD_SELECTOR_H

#include <herald/value.h>

HD_BEGIN_C_

enum { HD_MAX_ARGUMENTS = 8 };

/* Declares a selector, at file scope: HD_SELECTOR(void, takeDamage, (float, amount), (int, kind));
 * The first responder answers it, and having none is an error. Arguments and the result may have
 * any type but an array; name a function pointer's type with a typedef. */
#define HD_SELECTOR(result, ...) HD_DECLARE_MESSAGE_(false, result, __VA_ARGS__)

/* Declares an event: HD_EVENT(update, (float, dt)); Every responder runs, and none is fine. */
#define HD_EVENT(...) HD_DECLARE_MESSAGE_(true, void, __VA_ARGS__)

/* The selector that a declaration names, interned at first use. If the name already has another
 * signature, every use of this one reports HD_ERROR_SELECTOR_CONFLICT. */
#define HD_SEL(name) hd_selector_at_(&hd_selector_for_##name)

/* The struct that holds a declared selector's arguments, as `msg` points to in a method. */
#define HD_MESSAGE(name) hd_message_for_##name

/* Lets selectors be found by name before their first use, as a script or a scene file needs, and
 * returns an hd_status: HD_REGISTER_SELECTORS(world, levelUp, questDone). With no list, on ELF
 * systems, it takes all that this program or library sends or answers; loading a module does that.
 * A name is not taken until it is looked up, so this never causes a conflict by itself. */
#define HD_REGISTER_SELECTORS(...) \
    HD_CAT_(HD_REGISTER_SELECTORS_, HD_HAS_MORE_(__VA_ARGS__))(__VA_ARGS__)

/* One argument of a signature. */
typedef struct hd_argument {
    const char *name;
    hd_type type;
    size_t offset; /* in the message; Herald fills it in */
} hd_argument;

/* A message is a struct of the arguments in order, laid out as C would. */
typedef struct hd_signature {
    const char *name;
    bool is_event;
    hd_type result;
    const hd_argument *arguments;
    size_t argument_count;
    size_t message_size, message_align; /* Herald fills these in */
} hd_signature;

/* hd_selector_register for other languages: `signature_size` is the size of the caller's struct. */
HD_API const hd_selector *hd_selector_register_sized(hd_world *world, const hd_signature *signature,
                                                     size_t signature_size);

/* Makes a selector at run time, or finds the same one. The signature is copied. Returns NULL on
 * failure, reported to `world` (which may be NULL). */
HD_INLINE_ const hd_selector *hd_selector_register(hd_world *world, const hd_signature *signature) {
    return hd_selector_register_sized(world, signature, sizeof *signature);
}

/* Finds a selector by "takeDamage" or "takeDamage:kind:". Returns NULL until the name is known:
 * until it or a class that answers it is registered, or HD_SEL or a send has used it. */
HD_API const hd_selector *hd_selector_named(const char *name);

/* A selector's signature, which lives as long as the process. NULL for NULL. */
HD_API const hd_signature *hd_signature_of(const hd_selector *selector);

/* The signatures of all selectors that hd_selector_named would find, from NULL to NULL. Listing a
 * name does not take it. */
HD_API const hd_signature *hd_next_signature(const hd_signature *previous);

/* Writes `void takeDamage(float amount, int kind)`, and returns its length, as snprintf does. */
HD_API size_t hd_describe_signature(const hd_signature *signature, char *buffer, size_t size);

HD_END_C_

#include <herald/detail/selector_macros.h>

#endif

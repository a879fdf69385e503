/* Keeping one mistake from flooding the output. Messages are of one kind if they differ only in
 * their numbers and in the objects that they name. The first few of a kind are told, and the rest
 * are counted. */
#ifndef HERALD_SRC_BASE_REPEATS_H
#define HERALD_SRC_BASE_REPEATS_H

#include "base/strbuf.h"

/* Counts the message. Returns false if it is not to be told. `summary` is given a line to tell, in
 * either case, if one is due. */
bool hd_count_repeat(hd_repeats *repeats, const hd_error *error, hd_strbuf *summary);

/* Forgets the next kind. It writes a line if that has untold repeats, and returns false at the end.
 */
bool hd_forget_repeat(hd_repeats *repeats, hd_strbuf *summary);

#endif

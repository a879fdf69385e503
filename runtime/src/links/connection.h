/* Connections, for the layers above. */
#ifndef HERALD_SRC_LINKS_CONNECTION_H
#define HERALD_SRC_LINKS_CONNECTION_H

#include "links/link.h"

/* What would make the same connection again. */
hd_connection_desc hd_describe_connection(const hd_link *link);

#endif

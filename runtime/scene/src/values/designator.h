/* How text names one of an object's components: by its name, by its class, or as `Class[n]`. */
#ifndef HERALD_SCENE_DESIGNATOR_H
#define HERALD_SCENE_DESIGNATOR_H

#include "job/job.h"

bool hd_find_designated(hd_job *job, hd_object object, const char *designator, hd_component *found);
/* In `Component.member`, where the member may be a path, the dot after the longest start that is a
 * component; or else the first, or NULL if there is none. */
const char *hd_end_of_designator(hd_job *job, hd_object object, const char *text);
const char *hd_designate(hd_job *job, hd_object object, const hd_component *component);
/* The nearest name or class among the object's components, or NULL. */
const char *hd_nearest_designator(hd_object object, const char *designator);

bool hd_describe_component(hd_object object, const void *data, hd_component *found);

#endif

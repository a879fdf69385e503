/* How text names one of an object's components: by its name, by its class, or as `Class[n]`. */
#ifndef HERALD_SCENE_DESIGNATOR_H
#define HERALD_SCENE_DESIGNATOR_H

#include "job/job.h"

bool hd_find_designated(hd_job *job, hd_object object, const char *designator, hd_component *found);
const char *hd_designate(hd_job *job, hd_object object, const hd_component *component);
/* The nearest name or class among the object's components, or NULL. */
const char *hd_nearest_designator(hd_object object, const char *designator);

bool hd_describe_component(hd_object object, const void *data, hd_component *found);

#endif

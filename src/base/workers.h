/* A pool of threads that does a batch of independent jobs and returns when all are done. */
#pragma once

#include <stdint.h>

typedef struct Workers Workers;
typedef void Job(void *context, uint32_t index);

/* For at most `most` jobs at once, and no more than the machine has cores. The caller's thread is
 * one of the workers, so a pool whose threads cannot be made still works. */
Workers *workers_create(uint32_t most);

/* Calls `job` for each index below `count`, in no set order. */
void workers_run(Workers *workers, Job *job, void *context, uint32_t count);

/* Accepts NULL. */
void workers_destroy(Workers *workers);

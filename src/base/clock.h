/* Simulated time, in whole microseconds so that it adds exactly. */
#pragma once

#include <stdint.h>

typedef int64_t Time;

#define TIME_MILLISECOND ((Time)1000)
#define TIME_SECOND ((Time)1000000)
#define TIME_NEVER INT64_MAX

/* Rounds to the nearest microsecond. NaN gives 0, and the range is cut to about 30 years so that
 * sums of script durations cannot overflow. */
Time time_from_seconds(double seconds);

static inline double time_to_seconds(Time time) {
    return (double)time / (double)TIME_SECOND;
}

/* HH:MM:SS.mmm */
typedef struct {
    char text[32];
} TimeText;
TimeText time_format(Time time);

/* The machine's steady clock, for progress lines and windows. It never reaches a simulation. */
Time time_on_wall(void);

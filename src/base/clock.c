#include "base/clock.h"

#include "base/common.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

Time time_from_seconds(double seconds) {
    const double longest = 1e9;
    if (isnan(seconds)) {
        return 0;
    }
    double micros = CLAMP(seconds, -longest, longest) * (double)TIME_SECOND;
    return (Time)(micros < 0 ? micros - 0.5 : micros + 0.5);
}

TimeText time_format(Time time) {
    TimeText formatted;
    long long millis = MAX(time, 0) / TIME_MILLISECOND;
    snprintf(formatted.text, sizeof formatted.text, "%02lld:%02lld:%02lld.%03lld", millis / 3600000,
             millis / 60000 % 60, millis / 1000 % 60, millis % 1000);
    return formatted;
}

Time time_on_wall(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Time)now.tv_sec * TIME_SECOND + now.tv_nsec / 1000;
}

// Loaded into the servers under test, whose wall clock is then behind by the seconds in a file.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>

static int (*read_clock)(clockid_t, struct timespec *);
static volatile int64_t *seconds_behind;

__attribute__((constructor)) static void start(void) {
    read_clock = dlsym(RTLD_NEXT, "clock_gettime");
    int file = open(getenv("TEST_CLOCK_FILE"), O_RDONLY);
    seconds_behind = mmap(NULL, sizeof(int64_t), PROT_READ, MAP_SHARED, file, 0);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int outcome = read_clock(clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec -= *seconds_behind;
    return outcome;
}

// SQLite reads the time with this one.
int gettimeofday(struct timeval *time, void *zone) {
    struct timespec exact;
    int outcome = clock_gettime(CLOCK_REALTIME, &exact);
    TIMESPEC_TO_TIMEVAL(time, &exact);
    return outcome;
}

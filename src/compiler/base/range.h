// Places in the source, in UTF-16 units from its start.
#pragma once

#include <stdint.h>

enum { NO_OFFSET = -1 };

// Either end may be NO_OFFSET.
typedef struct {
    int32_t start;
    int32_t end;
} Range;

// The reference's ranges are often a little off, or missing. Users get those for compatibility, and
// the true range beside them.
typedef struct {
    Range reported;
    Range exact;
} Place;

#define NO_RANGE ((Range){NO_OFFSET, NO_OFFSET})
#define NOWHERE ((Place){NO_RANGE, NO_RANGE})

static inline Range range_of(uint32_t start, uint32_t end) {
    return (Range){(int32_t)start, (int32_t)end};
}

static inline Place place_at(Range range) { return (Place){range, range}; }

// For findings that the reference gives no end.
static inline Place place_without_end(Place place) {
    place.reported.end = NO_OFFSET;
    return place;
}

#include "bench.h"

void bench_stress(void) {}

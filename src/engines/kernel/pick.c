/* Chooses the fastest kernels that this processor can run. */
#include "engines/kernel/kernel.h"

const gw_kernels *gw_pick_kernels(bool portable) {
    if (portable) return &gw_portable_kernels;
#if GW_HAS_AVX2
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        /* Before Zen 3, AMD runs PEXT in microcode, far slower than its portable twin. */
        bool slow_pext = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
        return slow_pext ? &gw_avx2_kernels : &gw_avx2_pext_kernels;
    }
#elif GW_HAS_NEON
    return &gw_neon_kernels;
#endif
    return &gw_portable_kernels;
}

const char *gw_instruction_set(const gw_setup *setup) {
    return gw_pick_kernels(setup && setup->portable)->name;
}

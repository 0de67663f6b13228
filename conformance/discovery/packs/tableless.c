/* A sound library that is no pack. */
__attribute__((visibility("default"))) int helper(void) { return 1; }

// The same program as C++20.
#include "macros.c" // NOLINT(bugprone-suspicious-include)

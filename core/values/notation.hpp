// What printing and reading agree on.
#pragma once

#include <cstddef>

namespace gainsay {

/// Nothing longer or deeper is printed, so that all that is printed can be read.
inline constexpr std::size_t max_notation_length = 1'000'000;
inline constexpr int max_notation_depth = 10'000;

}  // namespace gainsay

// The two halves of an octal position.
#pragma once

#include <gainsay/core/rules/classics/heaps.hpp>

namespace gainsay::classics {

/// The bits of a digit: what a move may leave of the heap.
enum Leaves { nothing = 1, one_heap = 2, two_heaps = 4 };

/// The code without its point, so that digit k is for taking k counters.
inline std::string_view octal_digits(std::string_view position) {
  return position.substr(0, position.find(':'));
}

inline Heaps octal_heaps(std::string_view position) {
  return unpack_heaps(position.substr(position.find(':') + 1));
}

inline bool allows(char digit, Leaves leaves) {
  return ((digit - '0') & leaves) != 0;
}

}  // namespace gainsay::classics

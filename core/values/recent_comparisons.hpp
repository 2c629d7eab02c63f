// The latest answers to g <= h, in a table small enough to stay in the processor's cache.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include <gainsay/core/types.hpp>

namespace gainsay {

/// For two different values. A slot is one word with both handles in full, so threads may
/// overwrite each other's answers but never misread one.
class RecentComparisons {
 public:
  std::optional<bool> find(Value g, Value h) const {
    const std::uint64_t held = slots_[place(g, h)].load(std::memory_order_relaxed);
    if ((held | 1) == word(g, h, true)) return (held & 1) != 0;
    // Different values are not equal, so h <= g rules out g <= h.
    if (slots_[place(h, g)].load(std::memory_order_relaxed) == word(h, g, true)) return false;
    return std::nullopt;
  }

  void note(Value g, Value h, bool answer) {
    slots_[place(g, h)].store(word(g, h, answer), std::memory_order_relaxed);
  }

 private:
  static constexpr int bits = 15;

  /// Handles have 31 bits.
  static std::uint64_t word(Value g, Value h, bool answer) {
    return static_cast<std::uint64_t>(g) << 32 | static_cast<std::uint64_t>(h) << 1 | int{answer};
  }

  /// The two orders of a pair lie side by side.
  static std::size_t place(Value g, Value h) {
    const std::uint64_t code = word(std::min(g, h), std::max(g, h), true) * 0x9e3779b97f4a7c15;
    return (code >> (65 - bits)) << 1 | int{g < h};
  }

  std::array<std::atomic<std::uint64_t>, std::size_t{1} << bits> slots_{};
};

}  // namespace gainsay

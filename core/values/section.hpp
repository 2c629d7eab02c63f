// A stop, with the side of it on which a game's comparisons with numbers change.
#pragma once

#include <cstdint>

#include <gainsay/core/number.hpp>

namespace gainsay {

/// One of Conway's sections of the number line: the place just below, or just above, a number.
/// A game is at most the numbers above its left section, and at least those below its right one.
class Section {
 public:
  /// The number must outlive the section.
  Section(const Number& stop, bool above) : stop_(&stop), key_(key_of(stop) + int{above}) {}

  const Number& stop() const { return *stop_; }
  bool above() const { return (key_ & 1) != 0; }
  /// Roughly where it lies, to choose an order of work by.
  std::int64_t rank() const { return key_; }

  /// Exact: the keys decide, unless both stops lie inside one cell of the grid.
  friend bool operator<(const Section& a, const Section& b) {
    if ((a.key_ & inside_cell) != 0 && (a.key_ | 1) == (b.key_ | 1)) [[unlikely]] {
      return a.finely_below(b);
    }
    return a.key_ < b.key_;
  }

 private:
  static constexpr std::int64_t inside_cell = 2;

  [[gnu::noinline]] bool finely_below(const Section& other) const {
    return stop() == other.stop() ? key_ < other.key_ : stop() < other.stop();
  }

  /// Four times the grid point at or below the stop. The two outermost cells are unbounded.
  static std::int64_t key_of(const Number& stop) {
    constexpr std::int64_t cells_per_unit = std::int64_t{1} << 24;
    constexpr std::int64_t edge = std::int64_t{1} << 32;
    if (stop <= -edge || stop >= edge) return 8 * stop.sign() * edge * cells_per_unit + inside_cell;
    const Number scaled = stop * cells_per_unit;
    if (const auto point = scaled.to_int64()) return 4 * *point;
    return 4 * *scaled.floor().to_int64() + inside_cell;
  }

  const Number* stop_;
  std::int64_t key_;
};

}  // namespace gainsay

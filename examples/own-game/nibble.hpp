// Nibble: from a heap of counters, Left takes 1 or 2 and Right takes 1 or 3.
#pragma once

#include <gainsay/core/rules.hpp>

struct Nibble {
  static constexpr std::string_view name = "nibble";
  using Position = std::int64_t;

  static void moves(Position heap, gainsay::Player player, std::vector<Position>& options) {
    for (const int bite : {1, player == gainsay::Player::left ? 2 : 3}) {
      if (bite <= heap) options.push_back(heap - bite);
    }
  }
  static std::string text(Position heap) { return "nibble(" + std::to_string(heap) + ")"; }
  static gainsay::Size size(Position heap) { return heap; }

  // The rest is optional.

  static gainsay::Drawing drawing(Position heap) {
    return gainsay::sketch_row({std::to_string(heap)});
  }

  /// For `positions(nibble)`: there is one heap of each size.
  static std::shared_ptr<const gainsay::Enumeration> enumeration() {
    struct Heaps : gainsay::Enumeration {
      std::optional<std::uint64_t> count(gainsay::Size /*size*/) const override { return 1; }
      void at(gainsay::Size size, std::uint64_t /*index*/, gainsay::Position& heap) const override {
        heap = gainsay::pack<Position>(size);
      }
    };
    return std::make_shared<Heaps>();
  }

  /// For `nibble(5)` in a claim file.
  static std::vector<gainsay::Function> functions() {
    const auto make = [](gainsay::Solver& /*solver*/, std::span<const gainsay::Datum> arguments) {
      const Position heap = arguments[0].integer();
      if (heap < 0) throw gainsay::Error("a heap cannot be negative");
      return gainsay::Datum(gainsay::Game(gainsay::ruleset<Nibble>(), gainsay::pack(heap)));
    };
    return {{"nibble", "(heap: number) -> nibble", "A heap of Nibble.", "nibble(1) == *", make}};
  }
};

// What can be read off a game's tree: its height, its universes and its genus.
#pragma once

#include <string>

#include <gainsay/core/solver/states.hpp>

namespace gainsay {

/// The classes of games, each closed under options and sums, that a game belongs to.
struct Universes {
  bool impartial = true;
  bool dicot = true;
  bool dead_ending = true;
};

class Anatomy {
 public:
  explicit Anatomy(Solver& solver);

  /// The ruleset's size for a position, added up over a sum, and otherwise the formal birthday.
  Number size(const Game& game);
  Universes universes(const Game& game);
  /// Of an impartial game, as Winning Ways writes it: "2^20".
  std::string genus(const Game& game);

 private:
  struct Traits {
    std::uint32_t tree = 0;
    Universes universes;
    std::array<bool, 2> never_moves{};  // by player, whatever the opponent does
  };
  /// The Grundy value, then the misère Grundy values with 0, 1, 2, ... copies of *2 added, as far
  /// as the two that alternate for ever.
  using Genus = std::u32string;

  Number height(const Game& game);
  Traits traits(const Game& tree);
  std::uint32_t id(const Genus& genus);

  Solver& solver_;
  States& states_;
  ByteMemo<std::uint32_t> heights_;
  ByteMemo<Traits> traits_;
  ByteMemo<std::uint32_t> genus_of_;
  Interner<Genus> genera_;
};

}  // namespace gainsay

// The fast solver for misère and scoring play, where parts have no values that add. It searches
// the whole sum, and uses only that the order of its parts does not matter.
#pragma once

#include <array>
#include <string>

#include <gainsay/core/solver/graph.hpp>

namespace gainsay {

class Sums {
 public:
  explicit Sums(Solver& solver);

  Outcome misere(const Game& game);
  std::array<Number, 2> scores(const Game& game);

 private:
  /// The player to move, and then the parts in ascending order.
  using Turn = std::u32string;
  struct Search;
  struct MisereSearch;
  struct ScoreSearch;

  Vertex misere_part(const Game& part);
  bool wins_misere(const Turn& turn);
  bool wins_misere(Vertex g, Vertex h, Player first);

  Solver& solver_;
  Graph& graph_;
  const Vertex zero_;
  Memo<std::uint64_t, Vertex> small_parts_;
  Memo<Vertex, Vertex> trees_;
  Memo<std::uint64_t, bool> pairs_;
  ByteMemo<Fate> fates_;
  ByteMemo<std::uint32_t> leads_;
  Interner<Number> numbers_;
};

}  // namespace gainsay

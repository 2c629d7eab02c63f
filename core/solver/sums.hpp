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

  /// A part of misère sums. The first 64 games that turn up as options have a bit each, and in a
  /// sweep of pairs those are the ones asked about again and again. Indexed by the mover.
  struct Summand {
    explicit Summand(Vertex game) : vertex(game) {}
    bool operator==(Vertex other) const { return vertex == other; }
    Vertex vertex;
    std::array<std::atomic<std::uint64_t>, 2> options{};  // 0 unless every option has a bit
    std::array<std::atomic<std::uint64_t>, 2> wins_beside{}, loses_beside{};
  };

  Summand& summand(const Game& part);
  std::uint32_t find_summand(const Game& part);
  std::uint64_t bit_of(Vertex option);
  bool wins_misere(const Turn& turn);
  bool wins_misere(Vertex g, Vertex h, Player first);
  bool wins_by_moving_in(Summand& g, Summand& other, Player first);
  bool try_moves_in(Summand& g, Summand& other, Player first);

  Solver& solver_;
  States& states_;
  Graph& graph_;
  const Vertex zero_;
  Interner<Summand> summands_;
  Memo<std::uint64_t, std::uint32_t> small_parts_;
  ByteMemo<std::uint32_t> other_parts_;
  Interner<Vertex> bits_;
  std::atomic<bool> out_of_bits_{false};
  Memo<std::uint64_t, bool> pairs_;
  ByteMemo<Fate> fates_;
  ByteMemo<std::uint32_t> leads_;
  Interner<Number> numbers_;
};

}  // namespace gainsay

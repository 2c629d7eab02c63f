// A game as the user wrote it. It keeps its form until a solver is asked for its value.
#pragma once

#include <cstddef>
#include <span>

#include <gainsay/core/cell.hpp>
#include <gainsay/core/number.hpp>
#include <gainsay/core/types.hpp>

namespace gainsay {

class Ruleset;

struct PositionBox final : Box {
  const Ruleset* ruleset = nullptr;
  Position position;
  /// The players have swapped roles: the negative, where the ruleset has none of its own.
  bool swapped = false;
};

class Game {
 public:
  /// A number or a value stands for its canonical tree. A value is never a number, so that two
  /// canonical games are equal exactly when they are the `same`.
  enum class Kind { number, value, form, position, sum };

  Game() = default;
  /// An Error unless the number is dyadic.
  Game(Number number);
  /// For a value that is no number; Values::game takes any.
  explicit Game(Value value) : cell_(Cell::value, static_cast<std::int64_t>(value)) {}
  explicit Game(Form form) : cell_(Cell::form, static_cast<std::int64_t>(form)) {}
  Game(const Ruleset& ruleset, Position position, bool swapped = false);
  explicit Game(Cell cell) : cell_(std::move(cell)) {}
  /// Flattens nested sums and keeps the order. No parts give 0, and one gives that part.
  static Game sum(std::span<const Game> parts);
  friend Game operator+(const Game& g, const Game& h);

  Kind kind() const {
    switch (cell_.tag()) {
      case Cell::value: return Kind::value;
      case Cell::form: return Kind::form;
      case Cell::position: return Kind::position;
      case Cell::sum: return Kind::sum;
      default: return Kind::number;
    }
  }
  // Each of these four is for its own kind only.
  Number number() const { return Number(cell_); }
  Value value() const { return static_cast<Value>(cell_.word()); }
  Form form() const { return static_cast<Form>(cell_.word()); }
  const PositionBox& position() const { return static_cast<const PositionBox&>(*cell_.box()); }
  /// The parts of a sum; any other game is its own one part.
  std::span<const Game> parts() const;

  const Cell& cell() const& { return cell_; }
  Cell cell() && { return std::move(cell_); }

 private:
  Cell cell_;
};

/// Built the same way from the same things: finer than `identical`, and needs no solver.
bool same(const Game& g, const Game& h);
std::size_t hash(const Game& game);

struct SameGame {
  bool operator()(const Game& g, const Game& h) const { return same(g, h); }
};
struct HashGame {
  std::size_t operator()(const Game& game) const { return hash(game); }
};

}  // namespace gainsay

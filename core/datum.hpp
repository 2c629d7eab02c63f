// Anything that a claim's variable or expression can hold.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <gainsay/core/game.hpp>

namespace gainsay {

/// A truth, an outcome, a number, a game, a text or a list. A number and the game that is its
/// canonical form are one datum; only the language's static types tell them apart.
/// An accessor for the wrong kind throws Error.
class Datum {
 public:
  enum class Kind { truth, outcome, number, game, text, list };

  Datum() = default;
  template <std::same_as<bool> Truth>
  Datum(Truth truth) : cell_(Cell::truth, std::int64_t{truth}) {}
  Datum(Outcome outcome) : cell_(Cell::outcome, static_cast<std::int64_t>(outcome)) {}
  Datum(Number number) : cell_(std::move(number).cell()) {}
  Datum(Game game) : cell_(std::move(game).cell()) {}
  Datum(std::string text);
  Datum(std::vector<Datum> items);

  Kind kind() const;
  bool truth() const {
    if (cell_.tag() != Cell::truth) mismatch("true or false");
    return cell_.word() != 0;
  }
  Outcome outcome() const {
    if (cell_.tag() != Cell::outcome) mismatch("an outcome");
    return static_cast<Outcome>(cell_.word());
  }
  Number number() const {
    if (!cell_.holds_number()) mismatch("a number");
    return Number(cell_);
  }
  /// A whole number that fits in 64 bits.
  std::int64_t integer() const {
    if (cell_.tag() != Cell::integer) mismatch("a whole number of at most 18 digits");
    return cell_.word();
  }
  /// A dyadic number serves too.
  Game game() const {
    const bool plainly =
        cell_.tag() == Cell::integer || cell_.tag() == Cell::value || cell_.tag() == Cell::form;
    return plainly ? Game(Cell(cell_.tag(), cell_.word())) : other_game();
  }
  /// `ask(game())`, without the two atomic steps that sharing a position's box would take.
  auto with_game(auto ask) const {
    if (cell_.tag() != Cell::position) return ask(game());
    const union Loan {
      Game game;
      ~Loan() {}  // the box stays this datum's
    } loan{Game(Cell(cell_.tag(), cell_.word()))};
    return ask(loan.game);
  }
  /// One position of this ruleset.
  const Position& position(const Ruleset& ruleset) const;
  const std::string& text() const;
  std::span<const Datum> items() const;

  /// Becomes a position of this ruleset, whose bytes the caller then writes. A sweep uses it to
  /// keep one box from case to case when nothing else holds on to it.
  Position& become_position(const Ruleset& ruleset);

  const Cell& cell() const { return cell_; }

 private:
  Game other_game() const;
  [[noreturn]] void mismatch(const char* wanted) const;

  Cell cell_;
};

/// Built the same way from the same things: finer than `identical`, and needs no solver.
bool same(const Datum& a, const Datum& b);
std::size_t hash(const Datum& datum);

/// A total order for showing data: numbers by size, outcomes as L R N P, texts and lists in
/// dictionary order. Games that are no numbers are not ordered here; order them by their text.
int compare_plain_data(const Datum& a, const Datum& b);

}  // namespace gainsay

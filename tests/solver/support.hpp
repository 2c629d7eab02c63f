// What the solver's tests share: small rulesets, random games, and one solver of each method.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <vector>

#include <gainsay/core/rules.hpp>
#include <gainsay/core/solver/solver.hpp>
#include <gainsay/core/values/values.hpp>

#include "throws.hpp"

namespace gainsay {

/// Left takes 1 or 3 from a heap, and Right 2 or 3. It has no negative of its own.
struct Takeaway {
  using Position = int;
  static constexpr std::string_view name = "takeaway";
  static void moves(int heap, Player player, std::vector<int>& options) {
    for (const int taken : {player == Player::left ? 1 : 2, 3}) {
      if (taken <= heap) options.push_back(heap - taken);
    }
  }
  static std::string text(int heap) { return "takeaway(" + std::to_string(heap) + ")"; }
  static Size size(int heap) { return heap; }
};

/// Left takes one from a heap, and Right never moves: a game as deep as its heap.
struct Countdown : Takeaway {
  static void moves(int heap, Player player, std::vector<int>& options) {
    if (player == Player::left && heap > 0) options.push_back(heap - 1);
  }
};

/// A row of pins. A move knocks down one pin of the mover's, or of neither's, and perhaps the next.
struct Skittles {
  using Position = std::string;
  static constexpr std::string_view name = "skittles";
  static void moves(const Position& row, Player player, std::vector<Position>& options) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i] != 'o' && row[i] != (player == Player::left ? 'L' : 'R')) continue;
      Position next = row;
      next[i] = '.';
      options.push_back(next);
      if (i + 1 == row.size() || row[i + 1] == '.') continue;
      next[i + 1] = '.';
      options.push_back(next);
    }
  }
  static void split(const Position& row, std::vector<Position>& parts) {
    const std::size_t gap = row.find('.');
    if (gap != Position::npos) parts = {row.substr(0, gap), row.substr(gap + 1)};
  }
  static std::string text(const Position& row) { return "skittles(\"" + row + "\")"; }
  static Size size(const Position& row) { return static_cast<Size>(row.size()); }
  static Drawing drawing(const Position& row) { return sketch_board({row}, 'L', 'R'); }
};

/// Skittles with no owned pins.
struct Kayles : Skittles {
  static constexpr bool impartial = true;
};

/// Left takes a digit from the front and Right from either end, and each earns the digit.
struct Digits {
  using Position = std::string;
  static constexpr std::string_view name = "digits";
  static constexpr bool scoring = true;
  static void moves(const Position& row, Player player, std::vector<Position>& options) {
    if (row.empty()) return;
    options.push_back(row.substr(1));
    if (player == Player::right) options.push_back(row.substr(0, row.size() - 1));
  }
  static Number points(const Position& from, const Position& to) {
    return (from.substr(1) == to ? from.front() : from.back()) - '0';
  }
  static std::string text(const Position& row) { return "digits(\"" + row + "\")"; }
  static Size size(const Position& row) { return static_cast<Size>(row.size()); }
};

template <class R>
Game at(const typename R::Position& position) {
  return {ruleset<R>(), pack(position)};
}

/// Runs a property on random streams, whose seeds RapidCheck chooses and reports.
template <class Property>
void for_seeds(Property property) {
  EXPECT_TRUE(rc::check([&] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    property(random);
  }));
}

inline std::string random_word(Random& random, std::string_view letters, std::size_t longest) {
  std::string word(random.below(longest + 1), ' ');
  for (char& letter : word) letter = letters[random.below(letters.size())];
  return word;
}

inline Game random_form(Solver& solver, Random& random, int depth) {
  if (depth == 0 || random.one_in(6)) {
    return Number::dyadic(static_cast<int>(random.below(5)) - 2, random.one_in(4));
  }
  std::array<std::vector<Game>, 2> options;
  for (auto& side : options) {
    for (auto n = random.below(3); n > 0; --n)
      side.push_back(random_form(solver, random, depth - 1));
  }
  return solver.make(options[0], options[1]);
}

/// A form, a position, a negative, a sum, or braces round those.
inline Game random_game(Solver& solver, Random& random, int depth = 2) {
  const auto smaller = [&] { return random_game(solver, random, depth - 1); };
  switch (random.below(depth == 0 ? 4 : 8)) {
    case 0: return random_form(solver, random, 3);
    case 1: return at<Takeaway>(static_cast<int>(random.below(8)));
    case 2: return at<Skittles>(random_word(random, "LRo.", 4));
    case 3: return at<Kayles>(random_word(random, "oo.", 4));
    case 4: return solver.negative(smaller());
    case 5: return solver.make(std::array{smaller()}, std::array{smaller()});
    default: return Game::sum(std::array{smaller(), random_game(solver, random, 0)});
  }
}

class WithSolvers : public testing::Test {
 protected:
  /// A canonical game of the fast solver.
  Game read(std::string_view notation) { return fast.values().game(fast.values().read(notation)); }
  Game braces(const std::vector<Game>& left, const std::vector<Game>& right) {
    return fast.make(left, right);
  }
  Game for_plain(const Game& game) { return plain.adopt(game, fast).game(); }
  static std::string value_text(Solver& solver, const Game& game) {
    return solver.text(solver.canonical(game));
  }

  Limits limits;
  Solver fast{limits};
  Solver plain{limits, Method::plain};
  Solver referee{limits, Method::referee};
};

}  // namespace gainsay

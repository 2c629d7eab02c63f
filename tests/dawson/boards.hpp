// Boards and questions that the tests of Dawson's chess share.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <gainsay/core/rules.hpp>
#include <gainsay/core/rules/dawson/dawson.hpp>
#include <gainsay/core/solver/solver.hpp>
#include <gainsay/core/values/values.hpp>

namespace gainsay::dawson {

inline Game game_of(const Board& board) {
  return {ruleset<Dawson>(), board};
}

inline std::string value_text(Solver& solver, const Board& board) {
  return solver.values().text(solver.value(game_of(board)));
}

inline std::vector<Board> options_of(const Board& board, Player player) {
  std::vector<Board> options;
  Dawson::moves(board, player, options);
  return options;
}

inline std::vector<Board> reachable_from(const Board& start) {
  std::set<Board> seen = {start};
  std::vector<Board> found = {start};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Player player : {Player::left, Player::right}) {
      for (const Board& option : options_of(found[i], player)) {
        if (seen.insert(option).second) found.push_back(option);
      }
    }
  }
  return found;
}

inline std::vector<Board> boards_up_to(Size files) {
  const auto enumeration = Dawson::enumeration();
  std::vector<Board> boards;
  for (Size size = 1; size <= files; ++size) {
    for (std::uint64_t index = 0; index < *enumeration->count(size); ++index) {
      enumeration->at(size, index, boards.emplace_back());
    }
  }
  return boards;
}

/// Any pawn on any square, whether or not play could put it there; some files are untouched.
inline Board random_state(Random& random, std::size_t width) {
  Board board(width, starting_file);
  for (File& file : board) {
    if (random.one_in(4)) continue;
    for (const Rank rank : {white_home, middle, black_home}) {
      file = with(file, rank, static_cast<Pawn>(random.below(3)));
    }
  }
  return board;
}

/// After some moves by players picked at random.
inline Board played_on(Board board, Random& random, std::uint64_t moves) {
  for (; moves > 0; --moves) {
    const auto options = options_of(board, random.one_in(2) ? Player::left : Player::right);
    if (!options.empty()) board = options[random.below(options.size())];
  }
  return board;
}

}  // namespace gainsay::dawson

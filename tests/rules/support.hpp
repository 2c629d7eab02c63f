#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <gainsay/core/rules.hpp>
#include <gainsay/core/solver/solver.hpp>

#include "throws.hpp"

namespace gainsay {

struct TwoSolvers : testing::Test {
  Limits limits;
  Solver fast{limits};
  Solver plain{limits, Method::plain};
};

/// The lines of alternating play of each length from 1, with Left first.
template <Rules R>
std::vector<std::size_t> lines_of_play(const Position& start, int longest) {
  std::vector<std::size_t> counts;
  std::vector<Position> ends{start};
  for (Player mover = Player::left; longest > 0; --longest, mover = opponent(mover)) {
    std::vector<Position> next;
    for (const Position& position : ends) R::moves(position, mover, next);
    counts.push_back(next.size());
    ends = std::move(next);
  }
  return counts;
}

inline std::vector<Position> of_size(const Enumeration& positions, Size size) {
  std::vector<Position> all(*positions.count(size));
  for (std::size_t i = 0; i < all.size(); ++i) positions.at(size, i, all[i]);
  return all;
}

inline std::vector<Position> up_to(const Enumeration& positions, Size bound) {
  std::vector<Position> all;
  for (Size size = 1; size <= bound; ++size) {
    for (Position& position : of_size(positions, size)) all.push_back(std::move(position));
  }
  return all;
}

}  // namespace gainsay

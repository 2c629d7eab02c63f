// How a game's stops move as it is cooled.
#pragma once

#include <vector>

#include <gainsay/core/number.hpp>

namespace gainsay {

/// A stop as a function of the temperature, from 0 upwards, in straight pieces. It is counted in
/// its own player's favour, so Right's wall is negated and both slope by -1 or 0.
struct Wall {
  struct Piece {
    Number from;  ///< a temperature
    Number stop;  ///< at that temperature
    int slope = 0;
  };

  Piece at(const Number& temperature) const;

  std::vector<Piece> pieces;
};

struct Thermograph {
  Wall left;
  Wall right;
  /// The foot of the mast.
  Number temperature;
  Number mean;
};

}  // namespace gainsay

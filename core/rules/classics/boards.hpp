// The enumerations of the board games.
#pragma once

#include <gainsay/core/ruleset.hpp>

namespace gainsay::classics {

/// Every way to fill a board with these symbols, by squares. The boards have this many rows, or
/// else any shape that is no taller than wide: flatter ones first, then in dictionary order.
std::shared_ptr<const Enumeration> filled_boards(std::string symbols, std::optional<int> rows);

/// Connected regions of empty squares, by squares. Turns and mirror images count apart.
std::shared_ptr<const Enumeration> polyominoes();

/// Every way to leave some squares of this rectangle empty, by empty squares.
std::shared_ptr<const Enumeration> squares_of_rectangle(int rows, int columns);

}  // namespace gainsay::classics

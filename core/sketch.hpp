// Drawings that several rulesets share.
#pragma once

#include <string>
#include <vector>

#include <gainsay/core/drawing.hpp>

namespace gainsay {

/// A board, one character a square: `.` is empty, `#` is blocked, `left` and `right` are the
/// players' pieces, and anything else is a neutral piece.
Drawing sketch_board(const std::vector<std::string>& rows, char left, char right);

/// A row of labelled discs: coins or heaps.
Drawing sketch_row(const std::vector<std::string>& labels);

}  // namespace gainsay

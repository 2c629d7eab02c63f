// What an untouched row is worth while the players take strict turns on the board.
#pragma once

#include <optional>

#include <gainsay/core/rules/dawson/pieces.hpp>

namespace gainsay::dawson {

/// With no move left outside the board, nobody can interrupt an exchange. Where the stepper always
/// makes its last capture and all its lines end alike, the step and the exchange are one long move
/// that hands over the turn, so a piece with only such moves is an ordinary game. Both conditions
/// are checked here by playing each exchange out.
class Alternation {
 public:
  Alternation(Values& values, Pieces& pieces) : values_(values), pieces_(pieces) {}

  /// A value that can join `spare` in place of the piece, on a board that is played alone,
  /// without changing who wins. Only rows are tried: other pieces seldom repay the search.
  std::optional<Value> worth(Piece piece) {
    if (!piece.is(Piece::row)) return {};
    const std::optional<Value> known = pieces_.row_worth(piece).get();
    return known ? known : find_worth(piece);
  }

 private:
  std::optional<Value> find_worth(Piece row);
  /// Where the exchange in this position ends, as the player who did not step sees it.
  std::optional<Value> end_of(const Cut& position, bool stepper_to_move);

  Values& values_;
  Pieces& pieces_;
};

}  // namespace gainsay::dawson

#include <gainsay/core/rules/dawson/dawson.hpp>

#include <algorithm>
#include <bit>

#include <gainsay/core/sketch.hpp>

namespace gainsay {

using namespace dawson;

namespace {

/// Squares of one file, each as the lower of its two bits.
using Squares = int;

constexpr Squares holding(File file, Pawn pawn) {
  constexpr Squares all = 0b010101;
  return (pawn == white ? file : pawn == black ? file >> 1 : ~(file | file >> 1)) & all;
}

/// Offers each move of a pawn one rank forward and `sideways` files across, onto a `target`.
/// A pawn on its far rank has none.
template <Pawn mover, int sideways, Pawn target, class Offer>
void advances(std::string_view board, Offer& offer) {
  constexpr int forward = mover == white ? 1 : -1;
  const int end = static_cast<int>(board.size()) - std::max(0, sideways);
  for (int from = std::max(0, -sideways); from < end; ++from) {
    const Squares pawns = holding(board[from], mover);
    const Squares ahead = mover == white ? pawns << 2 : pawns >> 2;
    for (unsigned hit = ahead & holding(board[from + sideways], target); hit != 0; hit &= hit - 1) {
      const int rank = std::countr_zero(hit) / 2;
      offer(from, rank - forward, from + sideways, rank);
    }
  }
}

template <Pawn mover, class Offer>
void captures(std::string_view board, Offer& offer) {
  constexpr Pawn enemy = mover == white ? black : white;
  advances<mover, -1, enemy>(board, offer);
  advances<mover, +1, enemy>(board, offer);
}

template <Pawn mover>
void moves_of(const Board& board, std::vector<Board>& options) {
  const auto play = [&](int from, int from_rank, int to, int to_rank) {
    Board& option = options.emplace_back(board);
    option[from] = with(option[from], from_rank, nobody);
    option[to] = with(option[to], to_rank, mover);
  };
  const std::size_t before = options.size();
  captures<mover>(board, play);
  if (options.size() == before) advances<mover, 0, nobody>(board, play);
}

}  // namespace

void Dawson::moves(const Board& board, Player player, std::vector<Board>& options) {
  (player == Player::left ? moves_of<white> : moves_of<black>)(board, options);
}

bool Dawson::pending(const Board& board) {
  bool open = false;
  const auto notice = [&](int, int, int, int) { open = true; };
  captures<white>(board, notice);
  return open;
}

Board Dawson::negative(const Board& board) {
  Board half_turn(board.rbegin(), board.rend());
  for (File& file : half_turn) file = turned(file);
  return half_turn;
}

Size Dawson::size(const Board& board) {
  return std::ssize(board) - std::count(board.begin(), board.end(), empty_file);
}

std::string Dawson::text(const Board& board) {
  if (!is_starting(board)) {
    const std::vector<std::string> ranks = ranks_of(board);
    return "dawson(\"" + ranks[0] + '/' + ranks[1] + '/' + ranks[2] + "\")";
  }
  std::string lengths;
  for (const Size length : rows_of(board)) {
    lengths += (lengths.empty() ? "" : ", ") + std::to_string(length);
  }
  return "dawson(" + lengths + ')';
}

Drawing Dawson::drawing(const Board& board) {
  return sketch_board(ranks_of(board), 'W', 'B');
}

}  // namespace gainsay

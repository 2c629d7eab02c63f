#include <gainsay/core/rules/dawson/pieces.hpp>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <gainsay/core/rules/dawson/cut.hpp>
#include <gainsay/core/rules/dawson/dawson.hpp>

namespace gainsay::dawson {

Cut Pieces::cut(Board board) {
  values_.budget().spend(2 + std::ssize(board) / 8);
  Cut whole;
  dawson::cut(board, [&](std::string_view files, bool pending) {
    if (files.size() > 1) {
      whole.pieces.push_back(intern(files, pending));
    } else if (files[0] != empty_file) {
      whole.spare = values_.sum(whole.spare, lone_value(files[0]));
    }
  });
  std::sort(whole.pieces.begin(), whole.pieces.end());
  return whole;
}

std::span<const Cut> Pieces::options(Piece piece) {
  auto& slot = shapes_[piece.shape()].options[piece.is(Piece::half_turned) ? 1 : 0];
  const std::vector<Cut>* known = slot.load(std::memory_order_acquire);
  if (known != nullptr) return *known;
  auto listed = std::make_unique<std::vector<Cut>>(list_options(piece));
  if (!slot.compare_exchange_strong(known, listed.get(), std::memory_order_acq_rel)) return *known;
  return *listed.release();
}

Piece Pieces::intern(std::string_view files, bool pending) {
  const auto least_with_mirror = [](Board board) {
    if (std::lexicographical_compare(board.rbegin(), board.rend(), board.begin(), board.end())) {
      std::reverse(board.begin(), board.end());
    }
    return board;
  };
  const Board upright = least_with_mirror(Board(files));
  const Board half_turn = least_with_mirror(Dawson::negative(upright));
  const std::string_view least = std::min(upright, half_turn);
  const std::uint32_t shape = shapes_.intern(least, std::hash<std::string_view>()(least));
  if (shape >= Piece::max_shapes) throw LimitReached(Limit::memory, "a table is full");
  std::uint32_t traits = 0;
  if (pending) traits |= Piece::capture_open;
  if (upright != half_turn) traits |= Piece::lopsided;
  if (upright != least) traits |= Piece::half_turned;
  if (files.find_first_not_of(starting_file) == std::string_view::npos) traits |= Piece::row;
  return {shape, traits};
}

Value Pieces::lone_value(File file) {
  SharedValue& slot = lone_values_[static_cast<unsigned char>(file)];
  if (const std::optional<Value> known = slot.get()) return *known;
  const auto values_for = [&](Player player) {
    std::vector<Board> options;
    Dawson::moves(Board(1, file), player, options);
    std::vector<Value> values(options.size());
    std::transform(options.begin(), options.end(), values.begin(),
                   [&](const Board& option) { return lone_value(option[0]); });
    return values;
  };
  const std::vector<Value> left = values_for(Player::left);
  return slot.set(values_.make(left, values_for(Player::right)));
}

std::vector<Cut> Pieces::list_options(Piece piece) {
  // White's moves in a piece, half-turned, are Black's moves in its half-turn.
  const Board& shape = shapes_[piece.shape()].files;
  const Board half_turn = piece.is(Piece::half_turned) ? shape : Dawson::negative(shape);
  std::vector<Board> boards;
  Dawson::moves(half_turn, Player::right, boards);

  // Moves near the centre come first: they leave the smallest pieces, and so the shortest proofs.
  std::vector<std::pair<Size, std::size_t>> order(boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const auto changed = std::mismatch(half_turn.begin(), half_turn.end(), boards[i].begin()).first;
    order[i] = {std::abs(2 * (changed - half_turn.begin()) + 1 - std::ssize(half_turn)), i};
  }
  std::sort(order.begin(), order.end());

  std::vector<Cut> options;
  options.reserve(boards.size());
  for (const auto& [distance, i] : order) {
    Cut option = cut(std::move(boards[i]));
    if (std::find(options.begin(), options.end(), option) == options.end()) {
      options.push_back(std::move(option));
    }
  }
  return options;
}

}  // namespace gainsay::dawson

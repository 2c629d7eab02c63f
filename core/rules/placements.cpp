#include <gainsay/core/rules/placements.hpp>

#include <algorithm>

#include <gainsay/core/error.hpp>

namespace gainsay {
namespace {

std::uint32_t plus(std::uint64_t a, std::uint64_t b) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(a + b, Placements::too_many));
}

/// The next placement in dictionary order, if there is one.
void advance(std::vector<Square>& squares, const std::vector<Square>& bounds) {
  std::size_t coin = squares.size();
  while (coin > 0 && squares[coin - 1] == bounds[coin - 1]) --coin;
  if (coin == 0) return;
  ++squares[coin - 1];
  for (; coin < squares.size(); ++coin) squares[coin] = squares[coin - 1] + 1;
}

}  // namespace

Placements::Placements(StripGame game, std::vector<Square> bounds)
    : game_(game),
      bounds_(std::move(bounds)),
      stride_(bounds_.back() + 1),
      later_(coins() * stride_, too_many) {
  for (std::size_t coin = coins(); coin-- > 0;) {
    std::uint32_t ways = 0;
    for (Square square = bounds_[coin]; square > 0; --square) {
      later_[coin * stride_ + square] = ways;
      ways = plus(ways, coin + 1 == coins() ? 1 : later(coin + 1, square));
    }
    later_[coin * stride_] = ways;
  }
  // The first placement has every coin at rest, and all the others come after it.
  count_ = 1;
  for (std::size_t coin = 0; coin < coins(); ++coin) count_ = plus(count_, later(coin, rest(coin)));
}

std::uint32_t Placements::slots_with(std::size_t resting) const {
  std::uint32_t slots = count_;
  for (std::size_t coin = 0; coin < resting; ++coin) slots -= later(coin, rest(coin));
  return slots;
}

MoveGraph::MoveGraph(Placements placements, Budget& budget) : Placements(std::move(placements)) {
  budget.spend(count() / 4);  // in advance, so that a metered case gives up before it allocates
  if (count() == too_many) {
    throw LimitReached(Limit::reach, "this strip can reach more than two billion positions");
  }
  budget.reserve(count() * coins() * sizeof(std::uint32_t));
  moves_.reserve(count() * coins());
  std::vector<Square> squares(coins());
  for (std::size_t coin = 0; coin < coins(); ++coin) squares[coin] = rest(coin);
  for (std::uint32_t slot = 1; slot <= count(); ++slot, advance(squares, bounds())) {
    budget.spend(0);
    std::uint32_t option = slot;
    for (std::size_t coin = 0; coin < coins(); ++coin) {
      const Square square = squares[coin];
      if (square == rest(coin)) {
        moves_.push_back(0);
        continue;
      }
      // A coin carries along all that the one before it would, unless a gap in Push parts them.
      if (game() == StripGame::push && coin > 0 && squares[coin - 1] + 1 < square) option = slot;
      option -= later(coin, square - 1) - later(coin, square);
      moves_.push_back(option);
    }
  }
}

}  // namespace gainsay

#include <algorithm>
#include <array>
#include <mutex>

#include <gainsay/core/error.hpp>
#include <gainsay/core/rules/classics/boards.hpp>
#include <gainsay/core/rules/classics/grid.hpp>

namespace gainsay::classics {
namespace {

std::vector<std::size_t> places_of(const Position& board, std::string_view symbols) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < board.size(); ++i) {
    if (symbols.find(board[i]) != std::string_view::npos) places.push_back(i);
  }
  return places;
}

template <class Items>
auto pick(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

Position with(Position board, std::size_t place, char symbol) {
  board[place] = symbol;
  return board;
}

class FilledBoards final : public Enumeration {
 public:
  FilledBoards(std::string symbols, std::optional<int> rows)
      : symbols_(std::move(symbols)), rows_(rows) {}

  std::optional<std::uint64_t> count(Size size) const override {
    if (size > most_squares) return {};
    __uint128_t boards = heights(size).size();
    for (Size square = 0; square < size; ++square) {
      if ((boards *= symbols_.size()) >> 62 != 0) return {};
    }
    return static_cast<std::uint64_t>(boards);
  }

  void at(Size size, std::uint64_t index, Position& position) const override {
    std::string squares(size, ' ');
    for (Size i = size; i-- > 0; index /= symbols_.size()) {
      squares[i] = symbols_[index % symbols_.size()];
    }
    position = fold(squares, rows_ ? *rows_ : heights(size)[index]);
  }

  std::optional<std::uint64_t> index(const Position& position) const override {
    const Grid grid(position);
    const std::vector<int> shapes = heights(grid.squares());
    std::uint64_t index = std::find(shapes.begin(), shapes.end(), grid.rows()) - shapes.begin();
    for (const char square : position) {
      if (square != '/') index = index * symbols_.size() + symbols_.find(square);
    }
    return index;
  }

  std::optional<Position> draw(Size size, Random& random) const override {
    if (size > most_squares || heights(size).empty()) return {};
    // Half of the boards are lopsided: some symbols are weighted, and one may be missing.
    std::string urn = symbols_;
    if (random.one_in(2)) {
      urn.erase(random.below(urn.size()), 1);
      for (auto more = random.below(6); more > 0; --more) urn += pick(symbols_, random);
    }
    std::string squares(size, ' ');
    for (char& square : squares) square = pick(urn, random);
    return fold(squares, pick(heights(size), random));
  }

  std::vector<Position> shrinks(const Position& position) const override {
    const Grid grid(position);
    std::vector<Position> simpler;
    const auto offer = [&](Position board) {
      const Grid smaller(board);
      if (!rows_ && smaller.rows() > smaller.columns()) board = smaller.transposed();
      if (!board.empty()) simpler.push_back(std::move(board));
    };
    const int half = grid.columns() / 2;
    for (const int first : {0, grid.columns() - half}) {
      offer(make_grid(grid.rows(), half, [&](int r, int c) { return grid.at(r, first + c); }));
    }
    for (int row = 0; !rows_ && row < grid.rows(); ++row) offer(grid.without_row(row));
    for (int column = 0; column < grid.columns(); ++column) offer(grid.without_column(column));
    for (const std::size_t place : places_of(position, symbols_)) {
      for (std::size_t i = 0; symbols_[i] != position[place]; ++i) {
        offer(with(position, place, symbols_[i]));
      }
    }
    return simpler;
  }

  std::optional<Position> nudge(const Position& position, Random& random) const override {
    const Grid grid(position);
    if (grid.squares() == 0) return {};
    const std::size_t place = pick(places_of(position, symbols_), random);
    if (grid.rows() == 1 && grid.squares() < most_squares && random.one_in(2)) {
      if (grid.squares() > 1 && random.one_in(2)) return Position(position).erase(place, 1);
      return Position(position).insert(place + random.below(2), 1, pick(symbols_, random));
    }
    std::string others = symbols_;
    std::erase(others, position[place]);
    return with(position, place, pick(others, random));
  }

 private:
  std::vector<int> heights(Size size) const {
    std::vector<int> heights;
    for (int rows = 1; rows <= size; ++rows) {
      if (size % rows == 0 && (rows_ ? rows == *rows_ : rows * rows <= size)) {
        heights.push_back(rows);
      }
    }
    return heights;
  }

  static Position fold(const std::string& squares, int rows) {
    const int columns = static_cast<int>(squares.size()) / rows;
    return make_grid(rows, columns, [&](int r, int c) { return squares[r * columns + c]; });
  }

  std::string symbols_;
  std::optional<int> rows_;
};

class SquaresOfRectangle final : public Enumeration {
 public:
  static constexpr int most = 64;

  SquaresOfRectangle(int rows, int columns)
      : squares_(rows * columns), full_(make_grid(rows, columns, [](int, int) { return '#'; })) {
    for (int n = 0; n <= squares_; ++n) {
      choose_[n][0] = 1;
      for (int k = 1; k <= n; ++k) choose_[n][k] = choose_[n - 1][k - 1] + choose_[n - 1][k];
    }
  }

  std::optional<std::uint64_t> count(Size size) const override {
    return size >= 1 && size <= squares_ ? choose_[squares_][size] : 0;
  }

  // In dictionary order with `.` first.
  void at(Size size, std::uint64_t index, Position& position) const override {
    position = full_;
    for (int place = 0, later = squares_ - 1; size > 0; ++place) {
      if (position[place] == '/') continue;
      const std::uint64_t with_this_one = choose_[later--][size - 1];
      if (index < with_this_one) {
        position[place] = '.';
        --size;
      } else {
        index -= with_this_one;
      }
    }
  }

  std::optional<std::uint64_t> index(const Position& position) const override {
    if (Grid(position).squares() != squares_) return 0;
    std::uint64_t index = 0;
    auto empty = std::count(position.begin(), position.end(), '.');
    for (int place = 0, later = squares_; empty > 0; ++place) {
      if (position[place] != '/') --later;
      if (position[place] == '#') index += choose_[later][empty - 1];
      if (position[place] == '.') --empty;
    }
    return index;
  }

  std::vector<Position> shrinks(const Position& position) const override {
    std::vector<Position> smaller;
    const auto empty = places_of(position, ".");
    if (empty.size() <= 1) return smaller;
    for (const std::size_t place : empty) smaller.push_back(with(position, place, '#'));
    return smaller;
  }

  std::optional<Position> nudge(const Position& position, Random& random) const override {
    const auto places = places_of(position, places_of(position, ".").size() > 1 ? ".#" : "#");
    if (places.empty()) return {};
    const std::size_t place = pick(places, random);
    return with(position, place, position[place] == '.' ? '#' : '.');
  }

 private:
  int squares_;
  Position full_;
  std::array<std::array<std::uint64_t, most + 1>, most + 1> choose_{};
};

/// Redelmeier's method: grow from the first square in reading order, and never return to a
/// square that an earlier branch has tried.
class PolyominoLister {
 public:
  /// A shape's box has at most 7 × 8 squares, which leaves the top byte of a word for its width.
  static constexpr int most = 14;

  static std::vector<std::uint64_t> list(int size) {
    PolyominoLister lister;
    lister.seen_[origin] = true;
    lister.untried_.push_back(origin);
    if (size > 0) lister.grow(0, size);
    std::sort(lister.shapes_.begin(), lister.shapes_.end());
    return std::move(lister.shapes_);
  }

  static Position text(std::uint64_t shape) {
    const int columns = static_cast<int>(shape >> 56);
    const int rows = (63 - __builtin_clzll(shape << 8 >> 8)) / columns + 1;
    return make_grid(rows, columns,
                     [&](int r, int c) { return (shape >> (r * columns + c) & 1) ? '.' : '#'; });
  }

 private:
  static constexpr int stride = 32;
  static constexpr int origin = stride / 2;

  void grow(std::size_t first, int wanted) {
    const std::size_t last = untried_.size();
    for (std::size_t i = first; i < last; ++i) {
      chosen_.push_back(untried_[i]);
      if (wanted == 1) {
        record();
      } else {
        for (const int step : {1, -1, stride, -stride}) {
          const int next = chosen_.back() + step;
          if (next > origin && !std::exchange(seen_[next], true)) untried_.push_back(next);
        }
        grow(i + 1, wanted - 1);
        for (; untried_.size() > last; untried_.pop_back()) seen_[untried_.back()] = false;
      }
      chosen_.pop_back();
    }
  }

  void record() {
    int left = stride;
    int right = 0;
    for (const int square : chosen_) {
      left = std::min(left, square % stride);
      right = std::max(right, square % stride);
    }
    const int columns = right - left + 1;
    std::uint64_t shape = static_cast<std::uint64_t>(columns) << 56;
    for (const int square : chosen_) {
      shape |= std::uint64_t{1} << (square / stride * columns + square % stride - left);
    }
    shapes_.push_back(shape);
  }

  std::array<bool, stride*(most + 1)> seen_{};
  std::vector<int> untried_;
  std::vector<int> chosen_;
  std::vector<std::uint64_t> shapes_;
};

class Polyominoes final : public Enumeration {
 public:
  std::optional<std::uint64_t> count(Size size) const override {
    if (size > PolyominoLister::most) return {};
    return size < 1 ? 0 : shapes(size).size();
  }

  void at(Size size, std::uint64_t index, Position& position) const override {
    position = PolyominoLister::text(shapes(size)[index]);
  }

  std::optional<std::uint64_t> index(const Position& position) const override {
    const Grid grid(position);
    if (grid.squares() > 56) return 0;
    std::uint64_t shape = static_cast<std::uint64_t>(grid.columns()) << 56;
    for (int i = 0; i < grid.squares(); ++i) {
      if (grid.at(i / grid.columns(), i % grid.columns()) == '.') shape |= std::uint64_t{1} << i;
    }
    const auto& all = shapes(std::count(position.begin(), position.end(), '.'));
    return std::lower_bound(all.begin(), all.end(), shape) - all.begin();
  }

  std::optional<Position> draw(Size size, Random& random) const override {
    if (size < 1 || size > largest_drawn) return {};
    Position region = ".";
    for (Size squares = 1; squares < size; ++squares) region = grown(region, random);
    return region;
  }

  // Filling one square leaves one region or several, and each is a smaller polyomino.
  std::vector<Position> shrinks(const Position& position) const override {
    std::vector<Position> smaller;
    for (const std::size_t place : places_of(position, ".")) {
      for (Position& region : Grid(with(position, place, '#')).regions('#')) {
        if (std::find(smaller.begin(), smaller.end(), region) != smaller.end()) continue;
        smaller.push_back(std::move(region));
      }
    }
    std::stable_sort(smaller.begin(), smaller.end(), [](const Position& a, const Position& b) {
      return std::count(a.begin(), a.end(), '.') < std::count(b.begin(), b.end(), '.');
    });
    return smaller;
  }

  std::optional<Position> nudge(const Position& position, Random& random) const override {
    const auto empty = places_of(position, ".");
    if (empty.empty() || empty.size() >= largest_drawn) return {};
    const auto left = Grid(with(position, pick(empty, random), '#')).regions('#');
    return left.size() == 1 && random.one_in(2) ? left[0] : grown(position, random);
  }

 private:
  // The box of a region this large has at most most_squares squares.
  static constexpr Size largest_drawn = 127;

  static Position grown(const Position& region, Random& random) {
    const Grid grid(region);
    const Position padded = make_grid(grid.rows() + 2, grid.columns() + 2, [&](int r, int c) {
      const bool inside = r >= 1 && r <= grid.rows() && c >= 1 && c <= grid.columns();
      return inside ? grid.at(r - 1, c - 1) : '#';
    });
    std::vector<std::size_t> border;
    const auto note = [&](std::size_t i, std::size_t j) {
      if (padded[i] != padded[j]) border.push_back(padded[i] == '#' ? i : j);
    };
    Grid(padded).each_flat_pair(note);
    Grid(padded).each_upright_pair(note);
    return Grid(with(padded, pick(border, random), '.')).regions('#')[0];
  }

  const std::vector<std::uint64_t>& shapes(Size size) const {
    std::call_once(listed_[size],
                   [&] { shapes_[size] = PolyominoLister::list(static_cast<int>(size)); });
    return shapes_[size];
  }

  mutable std::array<std::once_flag, PolyominoLister::most + 1> listed_;
  mutable std::array<std::vector<std::uint64_t>, PolyominoLister::most + 1> shapes_;
};

}  // namespace

std::shared_ptr<const Enumeration> filled_boards(std::string symbols, std::optional<int> rows) {
  return std::make_shared<FilledBoards>(std::move(symbols), rows);
}

std::shared_ptr<const Enumeration> polyominoes() {
  return std::make_shared<Polyominoes>();
}

std::shared_ptr<const Enumeration> squares_of_rectangle(int rows, int columns) {
  if (rows * columns > SquaresOfRectangle::most) {
    throw Error("positions(domineering, rows, columns) takes a rectangle of at most " +
                std::to_string(SquaresOfRectangle::most) + " squares");
  }
  return std::make_shared<SquaresOfRectangle>(rows, columns);
}

}  // namespace gainsay::classics

// Starting boards by their files of pawns: the partitions, in reverse dictionary order.
#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include <gainsay/core/error.hpp>
#include <gainsay/core/rules/dawson/dawson.hpp>

namespace gainsay {

using namespace dawson;

namespace {

Size files_in(const Rows& rows) {
  return std::accumulate(rows.begin(), rows.end(), Size{0});
}

Rows longest_first(Rows rows) {
  std::erase(rows, 0);
  std::sort(rows.begin(), rows.end(), std::greater());
  return rows;
}

/// The order of the enumeration.
struct Earlier {
  bool operator()(const Rows& a, const Rows& b) const {
    return files_in(a) != files_in(b) ? files_in(a) < files_in(b) : a > b;
  }
};

/// Boards made by changing one row or two: drop, shorten, split, merge, or move files across.
std::set<Rows, Earlier> edits(Rows rows) {
  std::set<Rows, Earlier> edited;
  rows.push_back(0);  // a row to split into
  const auto change = [&](std::size_t i, Size first, std::size_t j, Size second) {
    if (first < 0 || second < 0) return;
    Rows changed = rows;
    changed[i] = first;
    changed[j] = second;
    edited.insert(longest_first(std::move(changed)));
  };
  const auto repeats = [&](std::size_t i, std::size_t from) {
    return i > from && rows[i] == rows[i - 1];
  };
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    if (repeats(i, 0)) continue;
    const Size a = rows[i];
    edited.insert({a});
    for (Size shorter = 0; shorter < a; ++shorter) change(i, shorter, rows.size() - 1, 0);
    for (std::size_t j = i + 1; j < rows.size(); ++j) {
      if (repeats(j, i + 1)) continue;
      const Size b = rows[j];
      for (const Size first : {Size{0}, a / 2, a - 2, a - 1, a, a + 1, a + b}) {
        for (const Size second : {Size{0}, b - 2, b - 1, b, b + 1}) change(i, first, j, second);
      }
    }
  }
  return edited;
}

class StartingBoards final : public Enumeration {
 public:
  StartingBoards() {
    for (Size files = 0; files <= largest_listed; ++files) {
      std::vector<std::uint64_t>& counts = partitions_.emplace_back(1, files == 0 ? 1 : 0);
      for (Size longest = 1; longest <= files; ++longest) {
        counts.push_back(counts.back() + boards(files - longest, longest));
      }
    }
  }

  std::optional<std::uint64_t> count(Size size) const override {
    if (size > largest_listed) return {};
    return size < 1 ? 0 : boards(size, size);
  }

  void at(Size size, std::uint64_t index, Position& position) const override {
    Rows rows;
    for (Size length = size; size > 0; size -= length) {
      for (length = std::min(length, size); index >= boards(size - length, length); --length) {
        index -= boards(size - length, length);
      }
      rows.push_back(length);
    }
    position = starting_board(rows);
  }

  std::optional<std::uint64_t> index(const Position& position) const override {
    const Rows rows = longest_first(rows_of(position));
    Size files = files_in(rows);
    if (files > largest_listed) return {};
    std::uint64_t earlier = 0;
    Size longest = files;
    for (const Size length : rows) {
      earlier += boards(files, longest) - boards(files, length);
      files -= length;
      longest = length;
    }
    return earlier;
  }

  /// Most partitions are mostly short rows, so half of the draws cut a row in a few places.
  std::optional<Position> draw(Size size, Random& random) const override {
    if (size < 1 || (size <= largest_listed && random.one_in(2))) return {};
    if (size + most_cuts > max_files) throw LimitReached(Limit::reach, "the board is too wide");
    Rows ends = {size};
    for (auto cuts = random.below(most_cuts + 1); cuts > 0; --cuts) {
      ends.push_back(static_cast<Size>(random.below(size)));
    }
    std::sort(ends.begin(), ends.end());
    std::adjacent_difference(ends.begin(), ends.end(), ends.begin());
    return starting_board(longest_first(ends));
  }

  std::vector<Position> shrinks(const Position& position) const override {
    const Rows rows = longest_first(rows_of(position));
    std::vector<Position> simpler;
    for (const Rows& edited : edits(rows)) {
      if (!Earlier()(edited, rows)) break;
      if (!edited.empty() && fits(edited)) simpler.push_back(starting_board(edited));
    }
    return simpler;
  }

  /// Adds a file, takes one away, or moves one between rows.
  std::optional<Position> nudge(const Position& position, Random& random) const override {
    const Rows before = longest_first(rows_of(position));
    Rows rows = before;
    rows.push_back(0);
    const auto kind = random.below(3);
    if (kind != 0 && !before.empty()) --rows[random.below(before.size())];
    if (kind != 1) ++rows[random.below(rows.size())];
    rows = longest_first(rows);
    if (rows.empty() || rows == before || !fits(rows)) return {};
    return starting_board(rows);
  }

 private:
  static constexpr Size largest_listed = 200;
  static constexpr Size most_cuts = 4;

  static bool fits(const Rows& rows) { return files_in(rows) + std::ssize(rows) - 1 <= max_files; }

  /// How many boards have this many files and no row longer than `longest`.
  std::uint64_t boards(Size files, Size longest) const {
    return partitions_[files][std::min(files, longest)];
  }

  std::vector<std::vector<std::uint64_t>> partitions_;
};

}  // namespace

std::shared_ptr<const Enumeration> Dawson::enumeration() {
  return std::make_shared<StartingBoards>();
}

}  // namespace gainsay

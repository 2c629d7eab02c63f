// `lists(D)`, in dictionary order within a size.
#include <gainsay/generators/collections.hpp>
#include <gainsay/generators/counting.hpp>

namespace gainsay {
namespace {

class Lists final : public Collections {
 public:
  using Collections::Collections;

  void at(Solver& solver, Size size, std::uint64_t index, Datum& member) const override {
    std::vector<Datum> list;
    while (size > 0) {
      const std::vector<std::uint64_t>& ways = tally(size).ways;
      Size head = 1;
      while (ways[head] <= index) ++head;
      index -= ways[head - 1];
      size -= head;
      const std::uint64_t tails = tally(size).ways.back();
      items().at(solver, head, index / tails, list.emplace_back());
      index %= tails;
    }
    member = std::move(list);
  }

  std::optional<std::uint64_t> index(Solver& solver, const Datum& member) const override {
    const auto found = places(solver, member);
    if (!found) return {};
    std::uint64_t index = 0;
    Size rest = size(solver, member);
    for (const auto& [head, place] : *found) {
      index += tally(rest).ways[head - 1] + place * tally(rest - head).ways.back();
      rest -= head;
    }
    return index;
  }

 private:
  /// ways[k] counts the lists whose first item has size k or less.
  std::vector<std::uint64_t> count_ways(Size size, std::span<const Tally> known) const override {
    std::vector<std::uint64_t> ways{size == 0 ? 1U : 0U};
    for (Size head = 1; head <= size; ++head) {
      const auto lists = counting::times(known[head].items, known[size - head].ways.back());
      ways.push_back(counting::plus(ways.back(), lists));
    }
    return ways;
  }

  std::vector<Datum> take_apart(const Datum& member) const override {
    if (member.kind() != Datum::Kind::list) return {};
    return {member.items().begin(), member.items().end()};
  }

  Datum assemble(Solver& /*solver*/, std::vector<Datum> parts) const override { return parts; }
};

}  // namespace

DomainPtr lists(DomainPtr items) {
  return std::make_shared<Lists>(std::move(items));
}

}  // namespace gainsay

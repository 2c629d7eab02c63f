// `positions(R)`: a ruleset's own enumeration, with defaults for whatever it leaves out.
#include <gainsay/core/ruleset.hpp>
#include <gainsay/generators/counting.hpp>
#include <gainsay/generators/domain.hpp>

namespace gainsay {
namespace {

class Positions final : public Domain {
 public:
  Positions(const Ruleset& ruleset, std::span<const Datum> arguments)
      : ruleset_(ruleset), enumeration_(ruleset.enumeration(arguments)) {}

  Size least_size() const override { return enumeration_->least_size(); }

  std::optional<std::uint64_t> count(Size size) const override {
    return size < least_size() ? 0 : enumeration_->count(size);
  }

  void at(Solver& /*solver*/, Size size, std::uint64_t index, Datum& member) const override {
    enumeration_->at(size, index, member.become_position(ruleset_));
  }

  Size size(Solver& /*solver*/, const Datum& member) const override {
    return ruleset_.size(member.position(ruleset_));
  }

  std::optional<std::uint64_t> index(Solver& solver, const Datum& member) const override {
    if (member.cell().tag() != Cell::position) return {};
    const Game game = member.game();
    const PositionBox& box = game.position();
    if (box.ruleset != &ruleset_ || box.swapped) return {};
    const Size its_size = ruleset_.size(box.position);
    const std::uint64_t end = count(its_size).value_or(0);
    if (end == 0) return {};
    const auto place = enumeration_->index(box.position);
    if (!place) return Domain::index(solver, member);
    if (*place >= end) return {};
    Position there;
    enumeration_->at(its_size, *place, there);
    return there == box.position ? place : std::nullopt;
  }

  std::optional<Datum> draw(Solver& solver, Size size, Random& random) const override {
    if (count(size) == 0) return {};
    if (auto position = enumeration_->draw(size, random)) return datum(std::move(*position));
    return Domain::draw(solver, size, random);
  }

  std::vector<Datum> shrinks(Solver& solver, const Datum& member) const override {
    std::vector<Datum> simpler;
    for (Position& position : enumeration_->shrinks(member.position(ruleset_))) {
      simpler.push_back(datum(std::move(position)));
    }
    if (simpler.empty()) return shrinks_by_index(solver, member);
    return simpler;
  }

  std::optional<Datum> nudge(Solver& solver, const Datum& member, Random& random) const override {
    if (auto position = enumeration_->nudge(member.position(ruleset_), random)) {
      return datum(std::move(*position));
    }
    return Domain::nudge(solver, member, random);
  }

 private:
  Datum datum(Position position) const { return Game(ruleset_, std::move(position)); }

  /// A spread of the members of smaller sizes, then earlier members of the same size.
  std::vector<Datum> shrinks_by_index(Solver& solver, const Datum& member) const {
    constexpr std::uint64_t first_few = 16;
    std::vector<Datum> simpler;
    const auto add_some_before = [&](Size size, std::uint64_t end) {
      for (const std::uint64_t i : counting::approach(end, first_few)) {
        at(solver, size, i, simpler.emplace_back());
      }
    };
    const Size its_size = size(solver, member);
    if (its_size < least_size()) return {};
    for (const std::uint64_t step : counting::approach(its_size - least_size(), first_few)) {
      const Size smaller = least_size() + static_cast<Size>(step);
      add_some_before(smaller, count(smaller).value_or(0));
    }
    add_some_before(its_size, index(solver, member).value_or(0));
    return simpler;
  }

  const Ruleset& ruleset_;
  std::shared_ptr<const Enumeration> enumeration_;
};

}  // namespace

DomainPtr positions(const Ruleset& ruleset, std::span<const Datum> arguments) {
  return std::make_shared<Positions>(ruleset, arguments);
}

}  // namespace gainsay

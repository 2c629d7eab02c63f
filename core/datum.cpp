#include <gainsay/core/datum.hpp>

#include <algorithm>
#include <functional>

#include <gainsay/core/characters.hpp>
#include <gainsay/core/error.hpp>
#include <gainsay/core/random.hpp>
#include <gainsay/core/ruleset.hpp>

namespace gainsay {
namespace {

struct TextBox final : Box {
  explicit TextBox(std::string text) : contents(std::move(text)), characters(contents) {}
  std::string contents;
  Characters characters;
};

struct ListBox final : Box {
  explicit ListBox(std::vector<Datum> items) : contents(std::move(items)) {}
  std::vector<Datum> contents;
};

const PositionBox& position_in(const Cell& cell) {
  return static_cast<const PositionBox&>(*cell.box());
}

std::string description(const Datum& datum) {
  switch (datum.kind()) {
    case Datum::Kind::truth: return datum.truth() ? "true" : "false";
    case Datum::Kind::outcome: return std::string("the outcome ") + letter(datum.outcome());
    case Datum::Kind::number: {
      const std::string digits = datum.number().text();
      return digits.size() <= 60 ? digits : "a very long number";
    }
    case Datum::Kind::text: return "a string";
    case Datum::Kind::list: return "a list";
    case Datum::Kind::game: break;
  }
  if (datum.cell().tag() == Cell::sum) return "a sum of games";
  if (datum.cell().tag() != Cell::position) return "a game";
  const PositionBox& box = position_in(datum.cell());
  return (box.swapped ? "the negative of a position of " : "a position of ") + box.ruleset->name();
}

template <class T>
int three_way(const T& a, const T& b) {
  const auto order = a <=> b;
  if (order == 0) return 0;
  return order < 0 ? -1 : 1;
}

}  // namespace

Datum::Datum(std::string text) : cell_(Cell::text, new TextBox(std::move(text))) {}

Datum::Datum(std::vector<Datum> items) : cell_(Cell::list, new ListBox(std::move(items))) {}

Datum::Kind Datum::kind() const {
  switch (cell_.tag()) {
    case Cell::truth: return Kind::truth;
    case Cell::outcome: return Kind::outcome;
    case Cell::text: return Kind::text;
    case Cell::list: return Kind::list;
    default: return cell_.holds_number() ? Kind::number : Kind::game;
  }
}

Game Datum::other_game() const {
  if (kind() == Kind::game) return Game(cell_);
  if (!cell_.holds_number()) mismatch("a game");
  return Number(cell_);
}

const Position& Datum::position(const Ruleset& ruleset) const {
  if (cell_.tag() != Cell::position || position_in(cell_).ruleset != &ruleset ||
      position_in(cell_).swapped) {
    mismatch(("a position of " + ruleset.name()).c_str());
  }
  return position_in(cell_).position;
}

const std::string& Datum::text() const {
  if (cell_.tag() != Cell::text) mismatch("a string");
  return static_cast<const TextBox*>(cell_.box())->contents;
}

std::span<const Datum> Datum::items() const {
  if (cell_.tag() != Cell::list) mismatch("a list");
  return static_cast<const ListBox*>(cell_.box())->contents;
}

Position& Datum::become_position(const Ruleset& ruleset) {
  if (cell_.tag() != Cell::position || cell_.box()->owners.load(std::memory_order_acquire) != 1) {
    cell_ = Game(ruleset, {}).cell();
  }
  auto& box = const_cast<PositionBox&>(position_in(cell_));  // nobody else can see it
  box.ruleset = &ruleset;
  box.swapped = false;
  return box.position;
}

void Datum::mismatch(const char* wanted) const {
  throw Error(std::string("expected ") + wanted + ", not " + description(*this));
}

bool same(const Datum& a, const Datum& b) {
  if (a.cell().tag() != b.cell().tag()) return false;
  if (a.cell().word() == b.cell().word()) return true;
  if (!a.cell().boxed()) return false;
  switch (a.kind()) {
    case Datum::Kind::text: return a.text() == b.text();
    case Datum::Kind::list:
      return std::ranges::equal(a.items(), b.items(),
                                [](const Datum& x, const Datum& y) { return same(x, y); });
    case Datum::Kind::number: return a.number() == b.number();
    default: return same(a.game(), b.game());
  }
}

std::size_t hash(const Datum& datum) {
  switch (datum.cell().tag()) {
    case Cell::text: return std::hash<std::string>{}(datum.text());
    case Cell::list: {
      std::size_t code = datum.items().size();
      for (const Datum& item : datum.items()) code = mix(code + hash(item));
      return code;
    }
    default: return hash(Game(datum.cell()));  // reads any other cell, game or not
  }
}

int compare_plain_data(const Datum& a, const Datum& b) {
  if (a.kind() != b.kind()) return three_way(a.kind(), b.kind());
  switch (a.kind()) {
    case Datum::Kind::truth:
    case Datum::Kind::outcome: return three_way(a.cell().word(), b.cell().word());
    case Datum::Kind::number: return three_way(a.number(), b.number());
    case Datum::Kind::text: return three_way(a.text(), b.text());
    case Datum::Kind::game: return 0;
    case Datum::Kind::list: break;
  }
  const auto xs = a.items();
  const auto ys = b.items();
  for (std::size_t i = 0; i < xs.size() && i < ys.size(); ++i) {
    if (const int order = compare_plain_data(xs[i], ys[i]); order != 0) return order;
  }
  return three_way(xs.size(), ys.size());
}

const Characters& characters_of(const Datum& text) {
  text.text();  // refuses any other kind
  return static_cast<const TextBox*>(text.cell().box())->characters;
}

}  // namespace gainsay

#include <gainsay/properties/language/layout.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <gainsay/core/characters.hpp>
#include <gainsay/core/sketch.hpp>
#include <gainsay/generators/counting.hpp>
#include <gainsay/properties/language/lexer.hpp>

namespace gainsay::language {
namespace {

/// Seven bits a byte, with the sign in the lowest, so that most positions need no allocation.
void append_integer(Position& position, std::int64_t integer) {
  auto bits = static_cast<std::uint64_t>(integer) << 1 ^ static_cast<std::uint64_t>(integer >> 63);
  for (; bits >= 0x80; bits >>= 7) position += static_cast<char>(bits | 0x80);
  position += static_cast<char>(bits);
}

std::int64_t read_integer(const Position& position, std::size_t& at) {
  std::uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(position[at++]);
    bits |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(bits >> 1 ^ -(bits & 1));
  }
}

std::string read_alphabet(const Clause& clause) {
  const std::string& letters = clause.name;
  const bool plain =
      std::all_of(letters.begin(), letters.end(), [](char c) { return c >= ' ' && c <= '~'; });
  if (letters.empty() || !plain ||
      std::set(letters.begin(), letters.end()).size() < letters.size()) {
    fail(clause.span, "an alphabet is one or more different ASCII characters");
  }
  return letters;
}

}  // namespace

Position pack_integers(const Integers& integers) {
  Position position;
  for (const std::int64_t integer : integers) append_integer(position, integer);
  return position;
}

Integers unpack_integers(const Position& position) {
  Integers integers;
  for (std::size_t at = 0; at < position.size();) integers.push_back(read_integer(position, at));
  return integers;
}

Layout::Layout(const Declaration& ruleset) : arity(ruleset.parameters.size()) {
  const auto& parameters = ruleset.parameters;
  const bool numbers = std::all_of(parameters.begin(), parameters.end(),
                                   [](const Parameter& p) { return p.type == "number"; });
  if (arity == 0 || (arity > 1 && !numbers)) {
    fail(ruleset.name_span,
         "a position is one string, one list of numbers, or one or more numbers");
  }
  if (numbers) kind = arity == 1 ? Kind::number : Kind::tuple;
  if (!numbers) kind = parameters[0].type == "string" ? Kind::string : Kind::list;
  for (const Clause& clause : ruleset.clauses) {
    if (clause.keyword != "alphabet") continue;
    if (kind != Kind::string) fail(clause.span, "only a position that is a string has an alphabet");
    alphabet = read_alphabet(clause);
  }
}

Type Layout::type() const {
  if (kind == Kind::string) return {Type::text};
  return {Type::number, kind == Kind::number ? 0 : 1};
}

Position Layout::pack(const Datum& datum) const {
  if (kind == Kind::string) {
    const std::string& text = datum.text();
    if (!alphabet.empty() && text.find_first_not_of(alphabet) != std::string::npos) {
      throw Error(fmt::format("the position {} has a character that is not in the alphabet {}",
                              quote(text), quote(alphabet)));
    }
    return text;
  }
  const auto items = kind == Kind::number ? std::span(&datum, 1) : datum.items();
  if (kind == Kind::tuple && items.size() != arity) {
    throw Error(fmt::format("a position has {} numbers, not {}", arity, items.size()));
  }
  Position position;
  for (const Datum& item : items) append_integer(position, item.integer());
  return position;
}

Datum Layout::unpack(const Position& position) const {
  if (kind == Kind::string) return position;
  std::size_t at = 0;
  if (kind == Kind::number) return Number(read_integer(position, at));
  std::vector<Datum> items;
  items.reserve(position.size());
  while (at < position.size()) items.emplace_back(Number(read_integer(position, at)));
  return items;
}

std::string Layout::text(const Position& position) const {
  if (kind == Kind::string) return string_literal(position);
  std::string items;
  for (const std::int64_t integer : unpack_integers(position)) {
    items += (items.empty() ? "" : ", ") + std::to_string(integer);
  }
  return kind == Kind::list ? "[" + items + "]" : items;
}

Size Layout::size(const Position& position) const {
  if (kind == Kind::string) return static_cast<Size>(Characters(position).size());
  std::uint64_t total = 0;
  for (std::size_t at = 0; at < position.size();) {
    const std::int64_t integer = read_integer(position, at);
    const auto bits = static_cast<std::uint64_t>(integer);
    total = counting::plus(total, integer < 0 ? -bits : bits);
  }
  return static_cast<Size>(total);
}

Drawing Layout::drawing(const Position& position) const {
  std::vector<std::string> pieces;
  if (kind != Kind::string) {
    for (const std::int64_t n : unpack_integers(position)) pieces.push_back(std::to_string(n));
    return sketch_row(pieces);
  }
  pieces.emplace_back();
  for (const char c : position) {
    if (c < ' ' || c > '~') return {};
    if (c == '/') {
      pieces.emplace_back();
    } else {
      pieces.back() += c;
    }
  }
  return sketch_board(pieces, 'L', 'R');
}

std::vector<Feature> Layout::features(const Ruleset& ruleset) const {
  std::vector<Feature> all;
  const auto add = [&](std::string phrase, std::string expression, auto test) {
    all.push_back({std::move(phrase), std::move(expression),
                   [&ruleset, test](Solver& /*solver*/, const Datum& game) {
                     return test(game.position(ruleset));
                   }});
  };
  add("is of even size", "size($) % 2 == 0",
      [&ruleset](const Position& position) { return ruleset.size(position) % 2 == 0; });
  for (const char letter : alphabet) {
    const std::string shown = string_literal({&letter, 1});
    if (letter == '$') continue;
    add("has a " + shown, shown + " in cells($)",
        [letter](const Position& position) { return position.find(letter) != std::string::npos; });
  }
  if (kind == Kind::tuple || kind == Kind::list) {
    add("has two equal numbers", "len(distinct(cells($))) < len(cells($))",
        [](const Position& position) {
          const Integers items = unpack_integers(position);
          return std::set(items.begin(), items.end()).size() < items.size();
        });
    add("has a zero", "0 in cells($)", [](const Position& position) {
      const Integers items = unpack_integers(position);
      return std::find(items.begin(), items.end(), 0) != items.end();
    });
  }
  return all;
}

}  // namespace gainsay::language

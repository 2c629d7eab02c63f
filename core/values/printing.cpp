// A value as text.
#include <algorithm>
#include <cstdlib>

#include <gainsay/core/values/notation.hpp>
#include <gainsay/core/values/store.hpp>

namespace gainsay {
namespace {

// Well within the nesting that the claim language allows.
constexpr int max_bare_depth = 32;

class Printer {
 public:
  Printer(Store& store, Value g) : store_(store) { print(g, 0); }

  std::string notation() && { return std::move(text_); }
  std::string expression() && { return bare_ ? std::move(text_) : "game(\"" + text_ + "\")"; }

 private:
  void print(Value g, int depth) {
    if (depth >= max_notation_depth || text_.size() > max_notation_length) {
      throw LimitReached(Limit::reach, "a value is too large to print");
    }
    if (depth > max_bare_depth) bare_ = false;
    if (store_[g].named) return print_name(store_[g].parts);
    if (print_tiny(g, Player::left) || print_tiny(g, Player::right)) return;
    store_.descend(
        [&] { store_.negative(g) == g ? print_switch(g, depth) : print_braces(g, depth); });
  }

  void print_braces(Value g, int depth) {
    text_ += '{';
    print_options(g, Player::left, depth + 1);
    text_ += '|';
    print_options(g, Player::right, depth + 1);
    text_ += '}';
  }

  void print_options(Value g, Player player, int depth) {
    const char* separator = "";
    for (const Value option : store_.options(g, player)) {
      text_ += std::exchange(separator, ",");
      print(option, depth);
    }
  }

  void print_name(const NumberUpStar& parts) {
    const std::int64_t arrows = std::abs(parts.ups);
    if (parts.number != 0 || (arrows == 0 && parts.star == 0)) text_ += parts.number.text();
    if (arrows > 0) text_ += parts.ups > 0 ? '^' : 'v';
    if (arrows > 1) text_ += std::to_string(arrows);
    if (parts.star > 0) text_ += '*';
    if (parts.star > 1) text_ += std::to_string(parts.star);
    // In a claim, 2*3 and 2^3 could be arithmetic.
    if (parts.number != 0 && (parts.ups > 1 || (parts.ups == 0 && parts.star > 1))) bare_ = false;
  }

  /// The player's option in a tree, if there is just one.
  std::optional<Value> only_option(Value g, Player player) {
    if (store_[g].named || store_[g].option_count[player] != 1) return std::nullopt;
    return store_.options(g, player).front();
  }

  const Number* only_number(Value g, Player player) {
    const auto option = only_option(g, player);
    return option && store_[*option].is_number() ? &store_[*option].parts.number : nullptr;
  }

  /// A game that is its own negative needs only Left's options: ±1, ±(1*) or ±{2, {3|1}}.
  void print_switch(Value g, int depth) {
    const bool several = !only_option(g, Player::left);
    const bool plain = only_number(g, Player::left) != nullptr;
    text_ += several ? "+-{" : plain ? "+-" : "+-(";
    print_options(g, Player::left, depth + 2);
    text_ += several ? "}" : plain ? "" : ")";
  }

  /// x + Tiny(y) = {x || x | x - y}, and Miny(y) is the negative of Tiny(y).
  bool print_tiny(Value g, Player gainer) {
    const Number* x = only_number(g, gainer);
    const auto threat = only_option(g, opponent(gainer));
    if (x == nullptr || !threat || only_option(*threat, gainer) != only_option(g, gainer)) {
      return false;
    }
    const Number* carried_out = only_number(*threat, opponent(gainer));
    if (carried_out == nullptr) return false;
    if (*x != 0) text_ += x->text();
    text_ += (gainer == Player::left ? "Tiny(" : "Miny(") + (*x - *carried_out).abs().text() + ")";
    bare_ = false;
    return true;
  }

  Store& store_;
  std::string text_;
  bool bare_ = true;  ///< the claim language reads the text as it stands
};

}  // namespace

std::string Values::notation(Value g) {
  return Printer(*tables_, g).notation();
}

std::string Values::text(Value g) {
  return Printer(*tables_, g).expression();
}

}  // namespace gainsay

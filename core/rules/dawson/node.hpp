// The nodes of the fast solver's searches, their moves, and a table that remembers them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <gainsay/core/rules/dawson/pieces.hpp>

namespace gainsay::dawson {

/// A sorted multiset of pieces, which stays off the heap while it is small.
class PieceList {
 public:
  std::span<const Piece> all() const { return {size_ > few ? many_.data() : few_.data(), size_}; }

  void insert(Piece piece) {
    if (size_ == few) many_.assign(few_.begin(), few_.end());
    if (size_ >= few) many_.emplace_back();
    Piece* sorted = size_ >= few ? many_.data() : few_.data();
    std::size_t at = size_++;
    for (; at > 0 && piece < sorted[at - 1]; --at) sorted[at] = sorted[at - 1];
    sorted[at] = piece;
  }

 private:
  static constexpr std::size_t few = 10;
  std::size_t size_ = 0;
  std::array<Piece, few> few_;
  std::vector<Piece> many_;
};

/// The ordinary sum of a cut board and `rest`, with White to move. Each move is followed by a
/// half-turn of the whole, which only renames the players.
struct Node {
  PieceList pieces;
  Value spare = Values::zero;
  Value rest = Values::zero;

  bool pending() const {
    return !pieces.all().empty() && pieces.all().back().is(Piece::capture_open);
  }
};

/// The moves between nodes.
class Nodes {
 public:
  explicit Nodes(Values& values) : values_(values), pieces_(values) {}

  Values& values() const { return values_; }
  Pieces& pieces() { return pieces_; }

  Node of(const Board& board) {
    const Cut cut = pieces_.cut(board);
    Node node{.spare = cut.spare};
    for (const Piece piece : cut.pieces) node.pieces.insert(piece);
    return node;
  }

  /// The negative of a node.
  Node turned(const Node& node) const {
    Node opposite{.spare = values_.negative(node.spare), .rest = values_.negative(node.rest)};
    for (const Piece piece : node.pieces.all()) opposite.pieces.insert(-piece);
    return opposite;
  }

  /// Visits White's options, each half-turned, until `visit` returns true. A move that uses up
  /// `rest` comes first, as it is the quickest to judge, and any other move in `rest` comes last.
  template <class Visit>
  bool any_option(const Node& node, Visit visit) {
    const Node opposite = turned(node);
    const auto any_in = [&](Value Node::* part, auto wanted) {
      if (opposite.*part == Values::zero) return false;
      for (const Value option : values_.options(opposite.*part, Player::right)) {
        if (!wanted(option)) continue;
        Node next = opposite;
        next.*part = option;
        if (visit(next)) return true;
      }
      return false;
    };
    return any_in(&Node::rest, [](Value left) { return left == Values::zero; }) ||
           any_in_pieces(opposite, visit) ||
           (!node.pending() && any_in(&Node::spare, [](Value) { return true; })) ||
           any_in(&Node::rest, [](Value left) { return left != Values::zero; });
  }

 private:
  /// While a capture is open in any piece, only such pieces may move. Of equal pieces, one will do.
  template <class Visit>
  bool any_in_pieces(const Node& opposite, Visit& visit) {
    const std::span<const Piece> all = opposite.pieces.all();
    for (std::size_t i = all.size(); i-- > 0;) {
      if (all[i].is(Piece::capture_open) != opposite.pending()) break;
      if (i > 0 && all[i] == all[i - 1]) continue;
      for (const Cut& option : pieces_.options(-all[i])) {
        Node next{.spare = values_.sum(opposite.spare, option.spare), .rest = opposite.rest};
        for (std::size_t other = 0; other < all.size(); ++other) {
          if (other != i) next.pieces.insert(all[other]);
        }
        for (const Piece piece : option.pieces) next.pieces.insert(piece);
        if (visit(next)) return true;
      }
    }
    return false;
  }

  Values& values_;
  Pieces pieces_;
};

template <class Entry>
class NodeTable {
 public:
  /// A node in full: its last pieces, and the number of the list of the others.
  struct Key {
    std::array<std::uint32_t, 6> words{};
    bool operator==(const Key&) const = default;
  };

  explicit NodeTable(Budget& budget) : lists_(budget), entries_(budget) {}

  Key key(const Node& node) {
    std::span<const Piece> pieces = node.pieces.all();
    std::uint32_t others = 0;
    for (; pieces.size() > 3; pieces = pieces.subspan(1)) {
      const std::uint64_t link = std::uint64_t{others} << 32 | pieces[0].bits();
      others = 1 + lists_.intern(link, link);
    }
    Key key{
        {static_cast<std::uint32_t>(node.spare), static_cast<std::uint32_t>(node.rest), others}};
    for (std::size_t i = 0; i < pieces.size(); ++i) key.words[3 + i] = pieces[i].bits();
    return key;
  }

  std::optional<Entry> find(const Key& key) const { return entries_.find(key); }
  Entry insert(const Key& key, Entry entry) { return entries_.insert(key, entry); }

 private:
  struct Hash {
    std::uint64_t operator()(const Key& key) const {
      const auto pair = [&](int i) { return std::uint64_t{key.words[i]} << 32 | key.words[i + 1]; };
      return mix(mix(pair(0)) + pair(2)) + pair(4);
    }
  };

  Interner<std::uint64_t> lists_;
  Memo<Key, Entry, Hash> entries_;
};

}  // namespace gainsay::dawson

// The classic games: Nim, octal games, Domineering, Toads and Frogs, and Clobber.
#pragma once

#include <string_view>

#include <gainsay/core/ruleset.hpp>

namespace gainsay {

/// A move takes any number of counters from one heap. The heaps keep their places.
struct Nim {
  static constexpr std::string_view name = "nim";
  static constexpr bool impartial = true;
  /// The packed heaps.
  using Position = std::string;

  static void moves(const Position& position, Player player, std::vector<Position>& options);
  static void split(const Position& position, std::vector<Position>& parts);
  static std::string text(const Position& position);
  static Size size(const Position& position);
  static Drawing drawing(const Position& position);
  static std::shared_ptr<const Enumeration> enumeration();
  static std::vector<Feature> features();
  static std::vector<Function> functions();
  static std::unique_ptr<Specialist> specialist(Solver& solver);
};

/// Digit k of the code says what taking k counters from a heap may leave of it: nothing (1), one
/// heap (2), two heaps (4), or any sum of those.
struct Octal {
  static constexpr std::string_view name = "octal";
  static constexpr bool impartial = true;
  /// The code's digits, a colon, then the packed heaps: smallest first, and none empty.
  using Position = std::string;

  static void moves(const Position& position, Player player, std::vector<Position>& options);
  static void split(const Position& position, std::vector<Position>& parts);
  static std::string text(const Position& position);
  static Size size(const Position& position);
  static Drawing drawing(const Position& position);
  static std::shared_ptr<const Enumeration> enumeration(std::span<const Datum> arguments);
  static std::vector<Feature> features();
  static std::vector<Function> functions();
  static std::unique_ptr<Specialist> specialist(Solver& solver);
};

/// Left covers two empty squares with an upright domino, and Right with one that lies flat.
struct Domineering {
  static constexpr std::string_view name = "domineering";
  /// Rows of `.` and `#`, joined by `/`.
  using Position = std::string;

  static void moves(const Position& position, Player player, std::vector<Position>& options);
  static Position negative(const Position& position);
  static void split(const Position& position, std::vector<Position>& parts);
  static std::string text(const Position& position);
  static Size size(const Position& position);
  static Drawing drawing(const Position& position);
  static std::shared_ptr<const Enumeration> enumeration(std::span<const Datum> arguments);
  static std::vector<Feature> features();
  static std::vector<Function> functions();
  static std::unique_ptr<Specialist> specialist(Solver& solver);
};

/// Left's toads go right and Right's frogs go left: one step to an empty square, or a jump over
/// one creature of the other kind to an empty square.
struct Toads {
  static constexpr std::string_view name = "toads";
  /// A strip of `T`, `F` and `.`.
  using Position = std::string;

  static void moves(const Position& position, Player player, std::vector<Position>& options);
  static Position negative(const Position& position);
  static void split(const Position& position, std::vector<Position>& parts);
  static std::string text(const Position& position);
  static Size size(const Position& position);
  static Drawing drawing(const Position& position);
  static std::shared_ptr<const Enumeration> enumeration();
  static std::vector<Feature> features();
  static std::vector<Function> functions();
  static std::unique_ptr<Specialist> specialist(Solver& solver);
};

/// A player moves a stone onto an enemy stone beside, above or below it, which leaves the board.
struct Clobber {
  static constexpr std::string_view name = "clobber";
  /// Rows of `X` (Left), `O` and `.`, joined by `/`.
  using Position = std::string;

  static void moves(const Position& position, Player player, std::vector<Position>& options);
  static Position negative(const Position& position);
  static void split(const Position& position, std::vector<Position>& parts);
  static std::string text(const Position& position);
  static Size size(const Position& position);
  static Drawing drawing(const Position& position);
  static std::shared_ptr<const Enumeration> enumeration(std::span<const Datum> arguments);
  static std::vector<Feature> features();
  static std::vector<Function> functions();
  static std::unique_ptr<Specialist> specialist(Solver& solver);
};

}  // namespace gainsay

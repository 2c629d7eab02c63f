// One worker of a sweep: the nested loops over a run of consecutive slots.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <gainsay/properties/census.hpp>
#include <gainsay/properties/plan.hpp>
#include <gainsay/properties/sample.hpp>

namespace gainsay {

/// A case that fails, in the handles of the solver that found it.
struct Failure {
  Specimen specimen;
  Case text;
  Size size = 0;
};

struct WalkRules {
  bool past_failures = false;
  bool sample = false;
  std::size_t most_witnesses = Tally::most_listed;
  /// One more assumption, tested last.
  std::function<bool(Judge&)> proviso;
};

class Walker {
 public:
  struct Walk {
    Tally tally;
    std::optional<Failure> failure;  ///< what ended it early; the tally stops there
  };

  Walker(const Property& property, const Plan& plan, Solver& solver, const WalkRules& rules);

  /// Later calls must be for later slots. After an exception only `samples` may be used.
  Walk walk(Cursor cursor, std::uint64_t slots);
  const Samples& samples() const { return samples_; }

 private:
  struct Level {
    const Domain* domain = nullptr;
    std::uint64_t stride = 1;  // slots for each member
    std::uint64_t tail = 1;    // cases for each slot, as far as is known without binding
    std::uint64_t rank = 0;
  };

  void enter(const Block& block);
  bool walk_slots(std::size_t variable, std::uint64_t begin, std::uint64_t end);
  bool walk_inner(std::size_t variable);
  bool descend(std::size_t level, std::uint64_t begin, std::uint64_t end);
  void bind(std::size_t variable, const Domain& domain, std::uint64_t index);
  bool judge_case();
  void offer(Sample& sample, std::size_t level);

  const Plan& plan_;
  const WalkRules& rules_;
  Judge judge_;
  std::optional<CensusTaker> census_;
  Samples samples_;
  const Block* block_ = nullptr;
  std::vector<Level> levels_;  // by the number of variables bound
  std::vector<Place> places_;
  std::size_t current_ = 0;  // how many of the places are what the frame holds
  Walk walk_;
};

}  // namespace gainsay

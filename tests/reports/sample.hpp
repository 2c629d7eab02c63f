// Made-up results that between them set every field. format-1.json is `sample_run()`, as saved.
#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include <gainsay/properties/result/result.hpp>

namespace gainsay {

inline std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

inline Drawing sample_drawing() {
  return {"A strip",
          {". L R"},
          120,
          60,
          {{Shape::Kind::box, Ink::neutral, {0, 0, 120, 40}, ""},
           {Shape::Kind::disc, Ink::left, {60, 20, 14}, "L"},
           {Shape::Kind::disc, Ink::right, {100, 20, 14}, "R"},
           {Shape::Kind::line, Ink::solid, {0, 0, 0, 40}, ""},
           {Shape::Kind::label, Ink::faint, {20, 52}, "wall"}}};
}

inline Result sample_holding() {
  Result result;
  result.name = "never_meet";
  result.title = "Coins that never meet";
  result.comment = "The `room` of a strip\nis a count.\n\nIt is often the value.";
  result.file = "claims/push.claim";
  result.line = 3;
  result.source = "claim never_meet\n  for s in positions(push) up to 2\n  check sound(s)";
  result.standalone = "def sound(s) = value(s) == room(s)\n" + result.source;
  result.tags = {"headline"};
  result.solver = "fast";
  result.replay = "gainsay check claims/push.claim:never_meet";
  result.verdict = Verdict::holds;
  result.as_expected = true;
  result.notes = {"A note."};
  result.range = {"s in positions(push) up to 2"};
  result.cases = 1254;
  result.skipped = 30;
  result.random_cases = 80;
  result.random_skipped = 18;
  result.random_undecided = 2;
  result.random_size = 9;
  result.exhausted_size = 2;
  result.complete = true;
  result.audited = true;
  result.sizes = {{1, 1, 4, 0, 0}, {2, 2, 1250, 30, 0}};
  result.warnings = {{"narrow", "Every `s` has one colour.", "Widen the assumption.", false}};
  result.seconds = 0.25;
  return result;
}

inline Result sample_refuted() {
  Result result = sample_holding();
  result.name = "need_contact";
  result.title = "Errors need contact";
  result.tags = {};
  result.verdict = Verdict::refuted;
  result.expected = Verdict::refuted;
  result.cases = 41;
  result.warnings = {};
  result.sizes.back().failures = 3;
  const Case last = {{"s", "push(\".LR\")"}, {"g", "{2|0}"}};
  const Case first = {{"s", "push(\"..LLR\")"}, {"g", "*"}};
  const Part drawn = {"s", last[0].second, 0, {sample_drawing()}};
  result.counterexample = {
      .variables = last,
      .size = 3,
      .minimal = true,
      .confirmed = true,
      .found_by = "random",
      .positions = {drawn},
      .parts = {{"size(s)", "3", 0, {}}, {"value(s)", "-1/2", 1, {}}, {"room(s)", "0", 2, {}}},
      .shrink_path = {first, last},
      .lines = {{"Left moves first and wins", {drawn, {"Left", "push(\"L.R\")", 0, {}}}}},
      .replay = "gainsay check claims/push.claim:need_contact --case .LR"};
  result.counterexamples = {last, first};
  result.suggestion = {"size(s) < 3", 8, 4};
  return result;
}

inline Result sample_undecided() {
  Result result = sample_holding();
  result.name = "cell_filling";
  result.file = "claims/misère.claim";
  result.tags = {};
  result.solver = "plain";
  result.verdict = Verdict::undecided;
  result.as_expected = false;
  result.reason = "the time ran out";
  result.exhausted_size = 1;
  result.complete = false;
  result.random_without_witness = 7;
  result.witnesses = {{{{"a", "N"}}, {{"g", "*2"}}}};
  result.without_witness = 5;
  result.warnings[0].expected = true;
  return result;
}

/// Its first row lacks the first column.
inline Result sample_census() {
  Result result;
  result.kind = Result::Kind::census;
  result.name = "cells";
  result.title = "Outcomes of sums";
  result.file = "claims/misère.claim";
  result.verdict = Verdict::holds;
  result.as_expected = true;
  result.range = {"g in values up to 2"};
  result.cases = 1007;
  result.exhausted_size = 2;
  result.complete = true;
  result.key_names = {"misere(g)", "mean(g)"};
  result.count_names = {"hot"};
  result.collection_names = {"outcomes"};
  result.counts = {6};
  const Collected n = {"N", {{"g", "0"}}, 0, 1};
  const Collected p = {"P", {{"g", "{1|*}"}}, 2, 2};
  result.groups = {{{"N", "2"}, 1000, {1}, {{n, p}}},
                   {{"P", "-1/2"}, 3, {2}, {{p}}},
                   {{"P", "2"}, 4, {3}, {{n}}}};
  return result;
}

inline Run sample_run() {
  return {.version = "1.0.0",
          .command = "check",
          .seed = ~std::uint64_t{0},
          .up_to = 2,
          .random = 100,
          .random_only = true,
          .strict = true,
          .time_limit = 1.5,
          .memory_limit = 500U << 20,
          .interrupted = true,
          .results = {sample_holding(), sample_refuted(), sample_undecided(), sample_census()}};
}

inline Run run_of(std::vector<Result> results) {
  return {.version = "1.0.0", .command = "check", .results = std::move(results)};
}

inline Result with_verdict(Verdict verdict, bool as_expected) {
  Result result = verdict == Verdict::refuted ? sample_refuted() : sample_holding();
  result.verdict = verdict;
  result.as_expected = as_expected;
  return result;
}

}  // namespace gainsay

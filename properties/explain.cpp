#include <gainsay/properties/explain.hpp>

#include <algorithm>

#include <gainsay/core/values/values.hpp>
#include <gainsay/properties/best_play.hpp>
#include <gainsay/properties/replay.hpp>
#include <gainsay/properties/search.hpp>

namespace gainsay {
namespace {

constexpr std::int64_t confirmation_budget = 600 * case_budget;
constexpr std::int64_t play_budget = 10 * case_budget;

std::vector<Drawing> drawings_with_thermograph(const Datum& datum, Solver& solver) {
  std::vector<Drawing> drawings = solver.drawings(datum);
  if (datum.kind() != Datum::Kind::game || datum.game().kind() != Game::Kind::value)
    return drawings;
  Values& values = solver.values();
  const Value value = datum.game().value();
  if (values.stop(value, Player::left) != values.stop(value, Player::right)) {
    drawings.push_back(values.thermograph_drawing(value));
  }
  return drawings;
}

std::vector<Part> parts_of(const std::vector<Reading>& readings, Solver& solver, bool drawn) {
  std::vector<Part> parts;
  for (const Reading& reading : readings) {
    Part& part =
        parts.emplace_back(Part{reading.expression, solver.text(reading.datum), reading.side});
    if (drawn && reading.is_game) part.drawings = drawings_with_thermograph(reading.datum, solver);
  }
  return parts;
}

// The games whose outcomes the check found to differ.
std::vector<Line> lines_of_play(const Job& job, const std::vector<Reading>& readings,
                                Solver& owner) {
  std::vector<Line> lines;
  const auto solver = job.engine.serial_solver(Method::fast);
  solver->budget().allow(play_budget);
  const auto own = [&](const Datum& datum) { return solver->adopt(datum, owner).game(); };
  try {
    std::vector<const Reading*> sides;
    for (const Reading& reading : readings) {
      if (reading.played && lines.size() < 2) {
        lines.push_back(best_play(*solver, own(*reading.played), reading.misere));
      }
      if (reading.side != 0 && reading.is_game) sides.push_back(&reading);
    }
    if (!lines.empty() || sides.size() != 2) return lines;
    if (solver->outcome(own(sides[0]->datum)) == solver->outcome(own(sides[1]->datum)))
      return lines;
    for (const Reading* side : sides) {
      lines.push_back(best_play(*solver, own(side->datum), false));
      lines.back().caption = side->expression + ": " + lines.back().caption;
    }
  } catch (const LimitReached&) {
    return lines;  // a line of play is only an illustration
  }
  return lines;
}

void illustrate(const Job& job, const Specimen& specimen, Solver& solver, Counterexample& found) {
  for (std::size_t i = 0; i < specimen.size(); ++i) {
    const auto& [name, text] = found.variables[i];
    const Datum& datum = specimen[i].datum;
    const bool plain_number =
        datum.kind() == Datum::Kind::number && !job.property.variables[i].of_games;
    found.positions.push_back(
        {name, text, 0, plain_number ? std::vector<Drawing>{} : solver.drawings(datum)});
  }
  if (specimen.size() != job.property.variables.size()) return;  // no one witness failed
  Judge judge(job.property, solver);
  judge.rule(specimen);
  const std::vector<Reading> readings = judge.frame().explain();
  found.parts = parts_of(readings, solver, true);
  found.lines = lines_of_play(job, readings, solver);
}

void confirm(const Job& job, const Specimen& specimen, Solver& second,
             const Counterexample& found) {
  Judge judge(job.property, second);
  try {
    const Ruling ruling = judge.rule(specimen);
    if (ruling == Ruling::rejected) throw Disagreement("one finds that an assumption rejects it");
    if (ruling != Ruling::fails) throw Disagreement("one finds that it passes");
    if (found.parts.empty()) return;
    for (const Part& part : parts_of(judge.frame().explain(), second, false)) {
      const auto same_part = [&](const Part& other) { return other.expression == part.expression; };
      const auto same_value = [&](const Part& other) {
        return same_part(other) && other.value == part.value;
      };
      if (std::ranges::none_of(found.parts, same_part) ||
          std::ranges::any_of(found.parts, same_value)) {
        continue;
      }
      throw Disagreement(part.expression + " is " +
                         std::ranges::find_if(found.parts, same_part)->value + " to one and " +
                         part.value + " to the other");
    }
  } catch (const Error& error) {
    throw Disagreement(std::string("one meets an error: ") + error.what());
  }
}

}  // namespace

void refute(const Job& job, Failure failure, Solver& owner, Counterexample found, Result& result) {
  found.variables = std::move(failure.text);
  found.size = failure.size;
  found.replay = replay_command(job, found.variables);
  result.verdict = Verdict::refuted;
  result.reason.clear();
  try {
    job.announce("explaining");
    illustrate(job, failure.specimen, owner, found);
  } catch (const LimitReached& limit) {
    result.notes.push_back(std::string("The counterexample is not explained: ") + limit.what() +
                           ".");
  }
  try {
    if (job.settings.confirm) {
      job.announce("confirming");
      const auto second =
          job.engine.serial_solver(job.method() == Method::fast ? Method::referee : Method::fast);
      const Specimen specimen = adopt(std::move(failure.specimen), *second, owner);
      job.engine.make_room();
      second->budget().allow(confirmation_budget);
      confirm(job, specimen, *second, found);
      found.confirmed = true;
    }
  } catch (const LimitReached& limit) {
    const std::string why =
        limit.limit() == Limit::work ? "it is beyond the second solver" : limit.what();
    result.notes.push_back("The counterexample is not confirmed: " + why + ".");
  } catch (const Disagreement& disagreement) {
    result.verdict = Verdict::disputed;
    result.reason = "Gainsay has a bug: its two solvers disagree on the case " +
                    spell(found.variables) + ", where " + disagreement.what() +
                    ". Please report it with this command: " + found.replay;
    return;
  }
  result.counterexample = std::move(found);
}

}  // namespace gainsay

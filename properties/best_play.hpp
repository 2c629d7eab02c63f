// One line of best play.
#pragma once

#include <gainsay/core/solver/solver.hpp>
#include <gainsay/properties/result/result.hpp>

namespace gainsay {

/// Right starts if only Right wins; otherwise Left does. A long line is cut short.
Line best_play(Solver& solver, Game game, bool misere);

}  // namespace gainsay

#pragma once

#include <cstddef>
#include <functional>

namespace gainsay {

class Solver;

/// Runs task(0), task(1), ..., side by side if the solver is parallel. Of the tasks that throw,
/// the first one's exception comes through.
void run_tasks(const Solver& solver, std::size_t count,
               const std::function<void(std::size_t)>& task);

}  // namespace gainsay

#include <gainsay/core/solver/parallel.hpp>

#include <atomic>
#include <exception>
#include <vector>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <gainsay/core/solver/solver.hpp>

namespace gainsay {

void run_tasks(const Solver& solver, std::size_t count,
               const std::function<void(std::size_t)>& task) {
  if (!solver.parallel()) {
    for (std::size_t i = 0; i < count; ++i) task(i);
    return;
  }
  std::vector<std::exception_ptr> failures(count);
  std::atomic<std::size_t> failed = count;
  const auto attempt = [&](std::size_t i) {
    try {
      if (i < failed) task(i);
    } catch (...) {
      failures[i] = std::current_exception();
      failed = i;
    }
  };
  // A context of its own, so that no task is dropped when the caller's group is cancelled.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(std::size_t{0}, count, attempt, tbb::simple_partitioner(), context);
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace gainsay

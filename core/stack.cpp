#include <gainsay/core/stack.hpp>

#include <pthread.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>

#include <gainsay/core/error.hpp>

namespace gainsay {
namespace {

// ThreadSanitizer can follow only so many frames on one thread.
#ifdef __SANITIZE_THREAD__
constexpr std::size_t stack_size = std::size_t{4} << 20;
#else
constexpr std::size_t stack_size = std::size_t{64} << 20;
#endif

/// Room for whatever runs between two checks.
constexpr std::size_t margin = std::size_t{512} << 10;

/// The address below which this thread's stack counts as low.
std::uintptr_t find_low_mark(std::uintptr_t here) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return here - margin;
  void* bottom = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  return reinterpret_cast<std::uintptr_t>(bottom) + std::min(margin, size / 2);
}

struct Job {
  const std::function<void()>& work;
  std::exception_ptr failure;
};

void* run(void* argument) {
  Job& job = *static_cast<Job*>(argument);
  try {
    job.work();
  } catch (...) {
    job.failure = std::current_exception();
  }
  return nullptr;
}

}  // namespace

bool stack_is_low() {
  thread_local std::uintptr_t low_mark = 0;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (low_mark == 0) low_mark = find_low_mark(here);
  return here < low_mark;
}

void run_on_new_stack(const std::function<void()>& work) {
  Job job{work, nullptr};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t thread{};
  const int status = pthread_create(&thread, &attributes, run, &job);
  pthread_attr_destroy(&attributes);
  if (status != 0) throw LimitReached(Limit::memory, "there is no memory for a deeper search");
  pthread_join(thread, nullptr);
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace gainsay

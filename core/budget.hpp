// Limits on time, memory and work, and how a long computation notices them.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace gainsay {

/// The limits of one command. A watchdog thread reads the clock and the process's resident
/// memory, so that solvers only poll a flag.
class Limits {
 public:
  explicit Limits(std::optional<double> seconds = {}, std::optional<std::size_t> memory = {});
  ~Limits();
  Limits(const Limits&) = delete;
  Limits& operator=(const Limits&) = delete;

  /// Safe in a signal handler.
  void interrupt() noexcept;
  bool interrupted() const;
  bool out_of_time() const;
  /// After tables were dropped: returns freed memory to the system and measures again.
  void relieve();

  std::size_t memory_limit() const;
  static std::size_t resident_memory();
  /// A limit that fits the machine or its cgroup.
  static std::size_t default_memory();
  /// The cores that this process may use, by affinity and cgroup quota.
  static int usable_cores();

 private:
  friend class Budget;
  struct Watchdog;
  std::atomic<unsigned> alarms_{0};
  std::unique_ptr<Watchdog> watchdog_;
};

/// One solver's view of the limits. Every check throws LimitReached.
class Budget {
 public:
  explicit Budget(Limits& limits) : limits_(limits) {}

  /// Called once a node, or so, by every loop that can run long. One unit of work is roughly
  /// 100 ns; the count must not depend on timing or addresses.
  void spend(std::int64_t work = 1) {
    if (limits_.alarms_.load(std::memory_order_relaxed) != 0 ||  // NOLINTNEXTLINE(*-if-condition)
        cancelled_.load(std::memory_order_relaxed) || (metered_ && (work_left_ -= work) < 0)) {
      stop();
    }
  }

  /// Called before any allocation of more than about a megabyte.
  void reserve(std::size_t bytes);

  /// Allows this much more work, or any amount. Only for a solver that runs on one thread.
  void allow(std::optional<std::int64_t> work) {
    metered_ = work.has_value();
    work_left_ = work.value_or(0);
  }
  std::optional<std::int64_t> allowance() const {
    return metered_ ? std::optional(work_left_) : std::nullopt;
  }

  void cancel(bool cancelled) { cancelled_.store(cancelled, std::memory_order_relaxed); }
  Limits& limits() const { return limits_; }

 private:
  void stop();

  Limits& limits_;
  std::atomic<bool> cancelled_{false};
  bool metered_ = false;
  std::int64_t work_left_ = 0;
};

}  // namespace gainsay

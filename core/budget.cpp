#include <gainsay/core/budget.hpp>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <mutex>
#include <sstream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <gainsay/core/error.hpp>

namespace gainsay {
namespace {

constexpr unsigned interrupt_alarm = 1;
constexpr unsigned time_alarm = 2;
constexpr unsigned memory_alarm = 4;
constexpr std::size_t mebibyte = std::size_t{1} << 20;
constexpr std::size_t bytes_for_a_unit_of_work = 256;

std::size_t page_size() {
  return static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

/// The folders of this process's cgroup and of its ancestors, any of which may set a limit.
std::vector<std::string> cgroup_folders(const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream memberships("/proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string path;
  while (getline(memberships, id, ':') && getline(memberships, controllers, ':') &&
         getline(memberships, path)) {
    const bool unified = controllers.empty();
    if (!unified && ("," + controllers + ",").find("," + controller + ",") == std::string::npos) {
      continue;
    }
    const std::string root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/" + controller;
    for (; path.starts_with('/'); path.erase(path.rfind('/'))) folders.push_back(root + path);
    folders.push_back(root);
  }
  return folders;
}

/// The positive numbers that a file starts with; `max` and -1 both mean no limit.
std::vector<double> limits_in(const std::string& path) {
  std::vector<double> numbers;
  std::ifstream file(path);
  for (double number = 0; file >> number && number > 0;) numbers.push_back(number);
  return numbers;
}

/// How many cores' worth of time a cgroup allows.
std::optional<double> cpu_quota(const std::string& folder) {
  if (const auto both = limits_in(folder + "/cpu.max"); both.size() == 2) return both[0] / both[1];
  const auto quota = limits_in(folder + "/cpu.cfs_quota_us");
  const auto period = limits_in(folder + "/cpu.cfs_period_us");
  if (quota.empty() || period.empty()) return {};
  return quota[0] / period[0];
}

LimitReached limit_of(Limit limit, const char* name, double amount, const char* unit) {
  std::ostringstream message;
  message << "the " << name << " limit of " << amount << ' ' << unit << " was reached";
  return {limit, message.str()};
}

LimitReached out_of_work() {
  return {Limit::work, "the work allowed was used up"};
}

LimitReached out_of_memory(std::size_t limit) {
  const double mebibytes = static_cast<double>(limit) / mebibyte;
  if (mebibytes < 1024) return limit_of(Limit::memory, "memory", mebibytes, "MiB");
  return limit_of(Limit::memory, "memory", std::round(mebibytes / 102.4) / 10, "GiB");
}

}  // namespace

struct Limits::Watchdog {
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds period{4};

  Watchdog(std::atomic<unsigned>& flags, std::optional<double> time, std::size_t bytes)
      : alarms(flags), seconds(time), memory(bytes) {
    measure();
    thread = std::thread([this] {
      std::unique_lock lock(mutex);
      while (!wake.wait_for(lock, period, [this] { return finished; })) measure();
    });
  }

  /// The alarm rings early, since solvers go on allocating until they hear it.
  std::size_t ceiling() const {
    const std::size_t headroom = std::clamp(memory / 10, 24 * mebibyte, 512 * mebibyte);
    return memory - std::min(headroom, memory / 4);
  }

  bool late() const {
    return seconds && std::chrono::duration<double>(Clock::now() - start).count() >= *seconds;
  }

  void measure() {
    if (late()) set(time_alarm, true);
    set(memory_alarm, resident_memory() > ceiling());
  }

  /// Writes only on a change, as every solver reads this word at every node.
  void set(unsigned alarm, bool ringing) {
    if (((alarms.load() & alarm) != 0) != ringing) alarms.fetch_xor(alarm);
  }

  std::atomic<unsigned>& alarms;
  const std::optional<double> seconds;
  const std::size_t memory;
  const Clock::time_point start = Clock::now();
  std::mutex mutex;
  std::condition_variable wake;
  bool finished = false;
  std::thread thread;
};

Limits::Limits(std::optional<double> seconds, std::optional<std::size_t> memory)
    : watchdog_(std::make_unique<Watchdog>(alarms_, seconds, memory ? *memory : default_memory())) {
}

Limits::~Limits() {
  {
    const std::lock_guard lock(watchdog_->mutex);
    watchdog_->finished = true;
  }
  watchdog_->wake.notify_one();
  watchdog_->thread.join();
}

void Limits::interrupt() noexcept {
  alarms_.fetch_or(interrupt_alarm);
}

bool Limits::interrupted() const {
  return (alarms_.load() & interrupt_alarm) != 0;
}

bool Limits::out_of_time() const {
  return watchdog_->late();
}

void Limits::relieve() {
  return_freed_memory();
  const std::lock_guard lock(watchdog_->mutex);
  watchdog_->measure();
}

std::size_t Limits::memory_limit() const {
  return watchdog_->memory;
}

std::size_t Limits::resident_memory() {
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<char, 128> fields{};
  const bool known = read(file, fields.data(), fields.size() - 1) > 0;
  close(file);
  const char* second = known ? std::strchr(fields.data(), ' ') : nullptr;
  return second == nullptr ? 0 : std::strtoull(second, nullptr, 10) * page_size();
}

std::size_t Limits::default_memory() {
  auto bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(page_size());
  for (const std::string& folder : cgroup_folders("memory")) {
    for (const char* file : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
      for (const double limit : limits_in(folder + file)) bytes = std::min(bytes, limit);
    }
  }
  return static_cast<std::size_t>(bytes * 0.75) / mebibyte * mebibyte;
}

int Limits::usable_cores() {
  cpu_set_t allowed;
  double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : static_cast<int>(std::thread::hardware_concurrency());
  for (const std::string& folder : cgroup_folders("cpu")) {
    cores = std::min(cores, cpu_quota(folder).value_or(cores));
  }
  return std::max(1, static_cast<int>(std::ceil(cores)));
}

void Budget::reserve(std::size_t bytes) {
  if (bytes < mebibyte / 4) return;
  // What could never be filled with the work that is left fails alike under every memory limit.
  if (metered_ && std::cmp_greater(bytes / bytes_for_a_unit_of_work, work_left_))
    throw out_of_work();
  const std::size_t ceiling = limits_.watchdog_->ceiling();
  const auto fits = [&] { return bytes < ceiling && Limits::resident_memory() < ceiling - bytes; };
  if (fits()) return;
  return_freed_memory();
  if (!fits()) throw out_of_memory(limits_.memory_limit());
}

void Budget::stop() {
  const unsigned alarms = limits_.alarms_.load();
  if ((alarms & interrupt_alarm) != 0) throw LimitReached(Limit::interrupt, "interrupted");
  if ((alarms & time_alarm) != 0) {
    throw limit_of(Limit::time, "time", limits_.watchdog_->seconds.value_or(0), "s");
  }
  if (cancelled_.load()) throw LimitReached(Limit::cancelled, "the answer is no longer wanted");
  if ((alarms & memory_alarm) != 0) throw out_of_memory(limits_.memory_limit());
  if (metered_ && work_left_ < 0) throw out_of_work();
}

}  // namespace gainsay

// A shard's ledger on disk. A record is appended for each change, so a crash can tear only the
// last.
#pragma once

#include <chrono>
#include <filesystem>
#include <tuple>

#include <gainsay/properties/hunt/ledger.hpp>

namespace gainsay {

class Journal {
 public:
  /// Takes the shard's lock, and brings `ledger`, which is blank, up to what the folder holds.
  Journal(const std::filesystem::path& folder, Ledger& ledger);

  /// A torn or damaged record was dropped on opening.
  bool repaired() const { return repaired_; }

  /// Writes the last leg if it has changed, and syncs if a second has passed.
  void save_leg();
  void save_ending();
  void sync();
  /// Writes the whole ledger anew, as when legs have been dropped from it.
  void rewrite();

  /// The first leg in which another shard has said that it found a counterexample.
  std::optional<std::size_t> leg_ended_elsewhere() const;

 private:
  class Descriptor {
   public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(-1); }
    void reset(int fd);
    int get() const { return fd_; }

   private:
    int fd_ = -1;
  };

  std::filesystem::path own(const char* extension) const;
  void lock();
  void load();
  void append(const std::string& record);
  [[noreturn]] static void fail(const std::filesystem::path& file);

  std::filesystem::path folder_;
  Ledger& ledger_;
  Descriptor lock_;
  Descriptor file_;
  bool repaired_ = false;
  std::size_t compact_size_ = 0;
  std::size_t size_ = 0;
  std::tuple<std::size_t, std::uint64_t, bool> saved_{};  // legs, slots, finished
  bool dirty_ = false;
  std::chrono::steady_clock::time_point synced_;
};

/// The journals in a folder, in the order of their names.
std::vector<std::filesystem::path> journals_in(const std::filesystem::path& folder);

}  // namespace gainsay

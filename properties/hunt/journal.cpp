#include <gainsay/properties/hunt/journal.hpp>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <gainsay/properties/result/files.hpp>

namespace gainsay {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> files_in(const fs::path& folder, const char* extension) {
  std::vector<fs::path> files;
  std::error_code problem;
  for (const auto& entry : fs::directory_iterator(folder, problem)) {
    const fs::path& file = entry.path();
    if (file.extension() == extension && file.filename().string().starts_with("shard-"))
      files.push_back(file);
  }
  if (problem)
    throw Error(fmt::format("cannot read the folder {}: {}", folder.string(), problem.message()));
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<fs::path> journals_in(const fs::path& folder) {
  return files_in(folder, ".journal");
}

void Journal::Descriptor::reset(int fd) {
  if (fd_ >= 0) ::close(fd_);
  fd_ = fd;
}

Journal::Journal(const fs::path& folder, Ledger& ledger) : folder_(folder), ledger_(ledger) {
  std::error_code problem;
  fs::create_directories(folder, problem);
  if (problem)
    throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), problem.message()));
  lock();
  load();
  rewrite();
}

fs::path Journal::own(const char* extension) const {
  return folder_ /
         fmt::format("shard-{}-of-{}{}", ledger_.shard.index, ledger_.shard.count, extension);
}

void Journal::fail(const fs::path& file) {
  const std::string cause = std::generic_category().message(errno);
  throw Error(fmt::format(
      "cannot write {}: {}. What was saved is safe: mend that, and run the same command again",
      file.string(), cause));
}

// The system drops the lock however the process ends, so none is ever stale.
void Journal::lock() {
  lock_.reset(::open(own(".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (lock_.get() < 0) fail(own(".lock"));
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno != EWOULDBLOCK) fail(own(".lock"));
  throw Error(fmt::format("another process is running shard {}/{} of the hunt in {}",
                          ledger_.shard.index, ledger_.shard.count, folder_.string()));
}

void Journal::load() {
  const bool resuming = fs::exists(own(".journal"));
  const std::vector<fs::path> journals = journals_in(folder_);
  if (journals.empty()) return;
  // A new shard is checked against any one of those that came before it.
  const fs::path file = resuming ? own(".journal") : journals.front();
  ReadLedger kept = read_ledger(read_file(file), file.string());
  require_same_hunt(kept.ledger, ledger_, file.string());
  if (!resuming) return;
  if (kept.ledger.shard.index != ledger_.shard.index)
    throw Error(file.string() + " holds another shard than its name says");
  repaired_ = kept.truncated;
  ledger_.legs = std::move(kept.ledger.legs);
  ledger_.seconds = kept.ledger.seconds;
  ledger_.ending = std::move(kept.ledger.ending);
}

void Journal::rewrite() {
  std::string contents = header_record(ledger_);
  for (std::size_t i = 0; i < ledger_.legs.size(); ++i) {
    contents += leg_record(ledger_, i);
    if (ledger_.ending && ledger_.ending->leg == i) contents += ending_record(ledger_);
  }
  write_atomically(own(".journal"), contents);
  file_.reset(::open(own(".journal").c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (file_.get() < 0) fail(own(".journal"));
  size_ = compact_size_ = contents.size();
  dirty_ = false;
}

void Journal::append(const std::string& record) {
  if (size_ > 2 * compact_size_ + (std::size_t{1} << 20)) return rewrite();
  for (std::string_view rest = record; !rest.empty();) {
    const ssize_t written = ::write(file_.get(), rest.data(), rest.size());
    if (written < 0 && errno != EINTR) fail(own(".journal"));
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
  size_ += record.size();
  dirty_ = true;
}

void Journal::save_leg() {
  const Leg& leg = ledger_.legs.back();
  const std::tuple state(ledger_.legs.size(), leg.covered.slots, leg.finished);
  if (std::exchange(saved_, state) != state) append(leg_record(ledger_, ledger_.legs.size() - 1));
  if (std::chrono::steady_clock::now() - synced_ >= std::chrono::seconds(1)) sync();
}

void Journal::save_ending() {
  append(ending_record(ledger_));
  sync();
  if (ledger_.shard.count > 1)
    write_atomically(own(".found"), fmt::format("{}\n", ledger_.ending->leg));
}

void Journal::sync() {
  if (std::exchange(dirty_, false) && ::fdatasync(file_.get()) != 0) fail(own(".journal"));
  synced_ = std::chrono::steady_clock::now();
}

std::optional<std::size_t> Journal::leg_ended_elsewhere() const {
  std::optional<std::size_t> first;
  if (ledger_.shard.count == 1) return first;
  for (const fs::path& file : files_in(folder_, ".found")) {
    std::size_t leg = 0;
    if (file != own(".found") && std::ifstream(file) >> leg)
      first = std::min(first.value_or(leg), leg);
  }
  return first;
}

}  // namespace gainsay

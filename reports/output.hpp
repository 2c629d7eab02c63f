// Writing a report to a path. Errors are std::runtime_error, and name the path and the cause.
#pragma once

#include <filesystem>
#include <string_view>

namespace gainsay {

/// Throws if `write_atomically` could not write there. Leaves nothing behind.
void check_writable(const std::filesystem::path& path);

/// A reader sees the old file or the whole new one, even after a crash. A symbolic link is
/// followed and a file keeps its mode. A device, a pipe or /dev/stdout is written in place.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace gainsay

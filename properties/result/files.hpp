// Reading and writing whole files. Errors are std::runtime_error, and name the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gainsay {

std::string read_file(const std::filesystem::path& path);

/// Throws if `write_atomically` could not write there. Leaves nothing behind.
void check_writable(const std::filesystem::path& path);

/// A reader sees the old file or the whole new one, even after a crash. A symbolic link is
/// followed and a file keeps its mode. A device, a pipe or /dev/stdout is written in place.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace gainsay

// Where no capture can ever cross a board.
#pragma once

#include <functional>
#include <string_view>

#include <gainsay/core/rules/dawson/board.hpp>

namespace gainsay::dawson {

/// Offers each run of files that captures may yet join, and whether one is open in it now.
/// Pawns change files only by capture, so the runs share nothing but the capture rule.
/// Pawns that can never again move, be taken or block are first removed from `board`.
void cut(Board& board, const std::function<void(std::string_view files, bool pending)>& offer);

}  // namespace gainsay::dawson

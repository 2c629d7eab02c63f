// Joins what the shards of a hunt have done, in the order in which one process would have done it.
#pragma once

#include <filesystem>
#include <span>

#include <gainsay/properties/hunt/ledger.hpp>

namespace gainsay {

/// The ledgers are of one hunt, in the order of their shares; a null one is missing.
Result join(std::span<const Ledger* const> ledgers);

/// `gainsay merge`: it solves nothing, and may run while the shards do.
Run merge(const std::filesystem::path& folder);

}  // namespace gainsay

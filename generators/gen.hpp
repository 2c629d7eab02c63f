// A domain as a RapidCheck generator.
#pragma once

#include <rapidcheck/Gen.h>

#include <gainsay/generators/domain.hpp>

namespace gainsay {

/// Members with sizes from `least` to `greatest`, which shrink inside the domain. It touches none
/// of RapidCheck's statics. The solver must outlive it.
rc::Gen<Datum> gen(DomainPtr domain, Solver& solver, Size least, Size greatest);

}  // namespace gainsay

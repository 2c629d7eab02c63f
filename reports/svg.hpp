// Drawings as SVG. Left is filled and Right is hollow or dashed, so neither needs its colour.
#pragma once

#include <string>

#include <gainsay/properties/result/result.hpp>

namespace gainsay::reports {

/// CSS colours.
struct Palette {
  const char* paper;
  const char* ink;
  const char* muted;
  const char* rule;
  const char* tint;
  const char* left;
  const char* right;
};

std::string svg_style(const Palette& palette);

/// An `svg` element for a page that has `svg_style`.
std::string inline_svg(const Drawing& drawing);

/// Cases and failures by size, on a logarithmic scale.
Drawing size_chart(const Result& result);

}  // namespace gainsay::reports

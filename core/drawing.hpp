// A picture as plain data: rulesets make them, results carry them, reports render them.
#pragma once

#include <string>
#include <vector>

namespace gainsay {

/// What a shape stands for. A report chooses the colours, and tells Left from Right without them.
enum class Ink { neutral, left, right, faint, solid };

struct Shape {
  enum class Kind {
    box,    ///< points: x, y, width, height
    disc,   ///< points: x, y, radius
    line,   ///< points: x0, y0, x1, y1, ...
    label,  ///< points: x, y of the text's centre
  };
  Kind kind = Kind::box;
  Ink ink = Ink::neutral;
  std::vector<int> points;
  std::string text;  ///< a label's, or centred in a box or a disc

  bool operator==(const Shape&) const = default;
};

/// y runs downwards; a square of a board is 40 units wide and text is about 16 high.
struct Drawing {
  std::string caption;
  std::vector<std::string> lines;  ///< the same picture for a terminal; may be empty
  int width = 0;
  int height = 0;
  std::vector<Shape> shapes;

  bool operator==(const Drawing&) const = default;
};

}  // namespace gainsay

#include <gainsay/core/sketch.hpp>

#include <algorithm>

namespace gainsay {
namespace {

constexpr int square = 40;
constexpr std::size_t most_squares = 64;  // along one side

void draw_square(Drawing& drawing, int x, int y, char content, char left, char right) {
  drawing.shapes.push_back(
      {Shape::Kind::box, content == '#' ? Ink::solid : Ink::faint, {x, y, square, square}, {}});
  if (content == '.' || content == '#') return;
  Ink ink = Ink::neutral;
  if (content == left) ink = Ink::left;
  if (content == right) ink = Ink::right;
  drawing.shapes.push_back(
      {Shape::Kind::disc, ink, {x + square / 2, y + square / 2, 15}, std::string(1, content)});
}

}  // namespace

Drawing sketch_board(const std::vector<std::string>& rows, char left, char right) {
  Drawing drawing;
  bool cut = rows.size() > most_squares;
  for (std::size_t r = 0; r < std::min(rows.size(), most_squares); ++r) {
    cut = cut || rows[r].size() > most_squares;
    std::string line;
    int x = 0;
    for (const char content : rows[r].substr(0, most_squares)) {
      if (x > 0) line += ' ';
      line += content;
      draw_square(drawing, x, drawing.height, content, left, right);
      x += square;
    }
    drawing.lines.push_back(std::move(line));
    drawing.width = std::max(drawing.width, x);
    drawing.height += square;
  }
  if (cut) drawing.caption = "cut off after " + std::to_string(most_squares) + " squares";
  return drawing;
}

Drawing sketch_row(const std::vector<std::string>& labels) {
  Drawing drawing;
  if (labels.empty()) return drawing;
  const std::size_t shown = std::min(labels.size(), most_squares);
  int radius = 17;
  for (std::size_t i = 0; i < shown; ++i) {
    radius = std::max(radius, 5 * static_cast<int>(labels[i].size()) + 4);
  }
  const int pitch = 2 * radius + 6;
  std::string line;
  for (std::size_t i = 0; i < shown; ++i) {
    line += (i == 0 ? "(" : " (") + labels[i] + ")";
    drawing.shapes.push_back({Shape::Kind::disc,
                              Ink::neutral,
                              {drawing.width + pitch / 2, pitch / 2, radius},
                              labels[i]});
    drawing.width += pitch;
  }
  drawing.height = pitch;
  drawing.lines.push_back(std::move(line));
  if (shown < labels.size()) {
    drawing.caption = "the first " + std::to_string(shown) + " of " + std::to_string(labels.size());
  }
  return drawing;
}

}  // namespace gainsay

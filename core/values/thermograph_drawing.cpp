// A thermograph as it is printed: temperature upwards, and larger values to the left.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <gainsay/core/values/store.hpp>

namespace gainsay {
namespace {

constexpr int width = 440;
constexpr int height = 300;
constexpr int axis_x = 80;
constexpr int axis_y = 240;
constexpr int plot_left = 120;
constexpr int plot_width = 280;
constexpr int mast_top = 36;
constexpr int mast_foot = 90;  // of a hot game

/// Places points by their share of the whole, so that numbers of any size fit.
class Plot {
 public:
  explicit Plot(const Thermograph& graph)
      : left_stop_(graph.left.pieces.front().stop),
        spread_(left_stop_ + graph.right.pieces.front().stop),
        temperature_(graph.temperature) {}

  int x(const Number& value) const {
    return plot_left +
           (spread_ == 0 ? plot_width / 2 : share(left_stop_ - value, spread_, plot_width));
  }
  int y(const Number& temperature) const {
    return axis_y - (spread_ == 0 ? 0 : share(temperature, temperature_, axis_y - mast_foot));
  }

 private:
  static int share(const Number& part, const Number& whole, int length) {
    return static_cast<int>(std::lround((part / whole).approximate() * length));
  }

  Number left_stop_;
  Number spread_;
  Number temperature_;
};

/// Leaves out a label that would not fit, or would run into an earlier one.
void add_label(Drawing& drawing, int x, int y, const std::string& text) {
  constexpr int half_letter = 5;
  const auto reach = [](const std::string& label) {
    return half_letter * static_cast<int>(label.size());
  };
  if (text.size() > 40 || reach(text) > std::min(x, width - x)) return;
  for (const Shape& other : drawing.shapes) {
    if (other.kind == Shape::Kind::label && std::abs(other.points[1] - y) < 16 &&
        std::abs(other.points[0] - x) < reach(text) + reach(other.text) + half_letter) {
      return;
    }
  }
  drawing.shapes.push_back({Shape::Kind::label, Ink::neutral, {x, y}, text});
}

void add_line(Drawing& drawing, Ink ink, std::vector<int> points) {
  drawing.shapes.push_back({Shape::Kind::line, ink, std::move(points)});
}

void add_wall(Drawing& drawing, const Plot& plot, const Thermograph& graph, Player player) {
  std::vector<int> points;
  for (const Wall::Piece& piece : (player == Player::left ? graph.left : graph.right).pieces) {
    const Number value = piece.stop * sign_of(player);
    points.insert(points.end(), {plot.x(value), plot.y(piece.from)});
    add_label(drawing, plot.x(value), axis_y + 16, value.text());
    add_label(drawing, axis_x / 2, plot.y(piece.from), piece.from.text());
  }
  points.insert(points.end(), {plot.x(graph.mean), plot.y(graph.temperature)});
  add_line(drawing, player == Player::left ? Ink::left : Ink::right, std::move(points));
}

}  // namespace

Drawing Values::thermograph_drawing(Value g) {
  const Thermograph& graph = tables_->thermograph(g);
  const Plot plot(graph);
  Drawing drawing{.caption = "Thermograph: stops " + stop(g, Player::left).text() + " and " +
                             stop(g, Player::right).text() + ", mean " + graph.mean.text() +
                             ", temperature " + graph.temperature.text(),
                  .width = width,
                  .height = height};
  const int mast_x = plot.x(graph.mean);
  const int foot_y = plot.y(graph.temperature);
  add_line(drawing, Ink::faint, {axis_x, mast_top, axis_x, axis_y, width - 10, axis_y});
  add_label(drawing, axis_x, mast_top - 18, "temperature");
  add_label(drawing, plot_left + plot_width / 2, axis_y + 42, "value (larger to the left)");
  add_label(drawing, mast_x, axis_y + 16, graph.mean.text());
  add_label(drawing, axis_x / 2, foot_y, std::max(graph.temperature, Number(0)).text());
  if (graph.temperature > 0) {
    add_line(drawing, Ink::faint, {axis_x, foot_y, mast_x, foot_y, mast_x, axis_y});
    for (const Player player : both_players) add_wall(drawing, plot, graph, player);
  }
  add_line(drawing, Ink::solid, {mast_x, foot_y, mast_x, mast_top});
  return drawing;
}

}  // namespace gainsay

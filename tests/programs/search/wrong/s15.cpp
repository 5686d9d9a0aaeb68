#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <vector>

using Board = std::array<int, 4>;
using Entry = std::pair<Board, int>;

constexpr int kFinish = 32;
constexpr std::size_t kKeep = 50;
constexpr int kInner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};

int Score(int cell) { return cell <= 20 ? 2 * cell : kInner[cell - 21]; }

int Next(int cell, bool first) {
  switch (cell) {
    case 5: return first ? 21 : 6;
    case 10: return first ? 24 : 11;
    case 15: return first ? 26 : 16;
    case 23:
    case 25: return 29;
    case 31: return 20;
    case 20:
    case kFinish: return kFinish;
    default: return cell + 1;
  }
}

int main() {
  std::vector<Entry> layer(1, Entry(Board{{0, 0, 0, 0}}, 0));
  for (int turn = 0; turn < 10; ++turn) {
    int roll;
    std::cin >> roll;
    std::map<Board, int> found;
    for (const Entry& e : layer) {
      for (int i = 0; i < 4; ++i) {
        Board b = e.first;
        int cell = b[i];
        if (cell == kFinish) continue;
        for (int s = 0; s < roll; ++s) cell = Next(cell, s == 0);
        if (cell != kFinish && std::find(b.begin(), b.end(), cell) != b.end()) continue;
        b[i] = cell;
        std::sort(b.begin(), b.end());
        found[b] = std::max(found[b], e.second + Score(cell));
      }
    }
    layer.assign(found.begin(), found.end());
    std::stable_sort(layer.begin(), layer.end(),
                     [](const Entry& x, const Entry& y) { return x.second > y.second; });
    if (layer.size() > kKeep) layer.resize(kKeep);
  }
  std::cout << layer.front().second << std::endl;
}

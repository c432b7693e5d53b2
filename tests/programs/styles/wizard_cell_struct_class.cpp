#include <array>
#include <iostream>
#include <numeric>
#include <set>
#include <vector>

using Pos = std::pair<int, int>;
constexpr Pos kFishDir[8] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
constexpr Pos kSharkDir[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

Pos Add(Pos a, Pos b) { return {a.first + b.first, a.second + b.second}; }
bool Inside(Pos p) { return p.first >= 0 && p.first < 4 && p.second >= 0 && p.second < 4; }

struct Cell {
  std::array<int, 8> fish{}, eggs{}, arriving{};
  int odor = 0;
  int Count() const { return std::accumulate(fish.begin(), fish.end(), 0); }
};

class Practice {
 public:
  std::array<Cell, 16> cells;
  Pos shark;

  Cell& At(Pos p) { return cells[p.first * 4 + p.second]; }

  void Cast() {
    for (Cell& cell : cells) cell.eggs = cell.fish;
    MoveFish();
    //@ { std::cout << "swum"; for (const Cell& z : cells) for (int w : z.fish) std::cout << ' ' << w; std::cout << '\n'; }
    MoveShark();
    //@ std::cout << "shark " << shark.first << ' ' << shark.second << '\n';
    //@ { std::cout << "left"; for (const Cell& z : cells) for (int w : z.fish) std::cout << ' ' << w; std::cout << '\n'; }
    for (Cell& cell : cells) {
      if (cell.odor > 0) --cell.odor;
    }
    //@ { std::cout << "smell "; for (const Cell& z : cells) std::cout << (z.odor > 0); std::cout << '\n'; }
    for (Cell& cell : cells) {
      for (int d = 0; d < 8; ++d) cell.fish[d] += cell.eggs[d];
    }
    //@ { std::cout << "fish"; for (const Cell& z : cells) for (int w : z.fish) std::cout << ' ' << w; std::cout << '\n'; }
  }

 private:
  int& Destination(Pos from, int dir) {
    for (int turn = 0; turn < 8; ++turn) {
      const int heading = (dir - turn + 8) % 8;
      const Pos to = Add(from, kFishDir[heading]);
      if (Inside(to) && to != shark && At(to).odor == 0) return At(to).arriving[heading];
    }
    return At(from).arriving[dir];
  }

  void MoveFish() {
    for (Cell& cell : cells) cell.arriving.fill(0);
    for (int i = 0; i < 16; ++i) {
      for (int d = 0; d < 8; ++d) Destination({i / 4, i % 4}, d) += cells[i].fish[d];
    }
    for (Cell& cell : cells) cell.fish = cell.arriving;
  }

  void MoveShark() {
    std::vector<std::vector<Pos>> paths = {{shark}};
    for (int step = 0; step < 3; ++step) {
      std::vector<std::vector<Pos>> longer;
      for (const auto& path : paths) {
        for (Pos delta : kSharkDir) {
          const Pos next = Add(path.back(), delta);
          if (!Inside(next)) continue;
          longer.push_back(path);
          longer.back().push_back(next);
        }
      }
      paths.swap(longer);
    }
    int most = -1;
    std::set<Pos> chosen;
    for (const auto& path : paths) {
      const std::set<Pos> entered(path.begin() + 1, path.end());
      int caught = 0;
      for (Pos p : entered) caught += At(p).Count();
      if (caught <= most) continue;
      most = caught;
      chosen = entered;
      shark = path.back();
    }
    for (Pos p : chosen) {
      if (At(p).Count() > 0) At(p).odor = 3;
      At(p).fish.fill(0);
    }
  }
};

int main() {
  Practice game;
  int fish_count, rounds, row, col, dir;
  std::cin >> fish_count >> rounds;
  for (int i = 0; i < fish_count; ++i) {
    std::cin >> row >> col >> dir;
    ++game.At({row - 1, col - 1}).fish[dir - 1];
  }
  std::cin >> row >> col;
  game.shark = {row - 1, col - 1};
  //@ std::cout << "shark " << game.shark.first << ' ' << game.shark.second << '\n';
  //@ { std::cout << "fish"; for (const Cell& z : game.cells) for (int w : z.fish) std::cout << ' ' << w; std::cout << '\n'; }
  while (rounds--) game.Cast();
  int total = 0;
  for (const Cell& cell : game.cells) total += cell.Count();
  std::cout << total << '\n';
}

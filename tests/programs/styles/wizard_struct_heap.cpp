#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
struct Fish { Cell at; int dir; };
struct Route {
    int caught;
    std::string code;
    std::vector<Cell> cells;
    bool operator<(const Route& other) const {
        if (caught != other.caught) return caught < other.caught;
        return code > other.code;
    }
};

constexpr std::array<Cell, 8> kSwim{{{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}};
constexpr std::array<Cell, 4> kStep{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

Cell add(Cell a, Cell b) { return {a.first + b.first, a.second + b.second}; }
bool inside(Cell p) { return p.first >= 1 && p.first <= 4 && p.second >= 1 && p.second <= 4; }

Route chooseRoute(Cell from, const std::vector<Fish>& fishes) {
    int count[5][5] = {};
    for (const Fish& f : fishes) ++count[f.at.first][f.at.second];
    std::priority_queue<Route> heap;
    for (int bits = 0; bits < 64; ++bits) {
        Route route{0, "", {}};
        Cell cur = from;
        for (int d : {bits / 16, bits / 4 % 4, bits % 4}) {
            cur = add(cur, kStep[d]);
            if (!inside(cur)) break;
            route.code += char('1' + d);
            route.cells.push_back(cur);
        }
        if (route.cells.size() < 3) continue;
        std::set<Cell> unique(route.cells.begin(), route.cells.end());
        for (auto [r, c] : unique) route.caught += count[r][c];
        heap.push(route);
    }
    return heap.top();
}

int main() {
    int m, s;
    std::cin >> m >> s;
    std::vector<Fish> fishes(m);
    for (auto& f : fishes) {
        std::cin >> f.at.first >> f.at.second >> f.dir;
        --f.dir;
    }
    Cell shark;
    std::cin >> shark.first >> shark.second;
    //@ std::cout << "shark " << shark.first - 1 << " " << shark.second - 1 << "\n";
    //@ { int n_[128] = {}; for (const Fish& f_ : fishes) n_[(f_.at.first - 1) * 32 + (f_.at.second - 1) * 8 + f_.dir]++; std::cout << "fish"; for (int v_ : n_) std::cout << " " << v_; std::cout << "\n"; }
    std::map<Cell, int> smellAt;  // 냄새가 생긴 라운드
    for (int round = 0; round < s; ++round) {
        const std::vector<Fish> clones = fishes;
        for (Fish& fish : fishes) {
            for (int tries = 0; tries < 8; ++tries) {
                const Cell to = add(fish.at, kSwim[fish.dir]);
                if (inside(to) && to != shark && !smellAt.count(to)) {
                    fish.at = to;
                    break;
                }
                fish.dir = fish.dir == 0 ? 7 : fish.dir - 1;
            }
        }
        //@ { int n_[128] = {}; for (const Fish& f_ : fishes) n_[(f_.at.first - 1) * 32 + (f_.at.second - 1) * 8 + f_.dir]++; std::cout << "swum"; for (int v_ : n_) std::cout << " " << v_; std::cout << "\n"; }
        const Route best = chooseRoute(shark, fishes);
        shark = best.cells.back();
        //@ std::cout << "shark " << shark.first - 1 << " " << shark.second - 1 << "\n";
        std::vector<Fish> alive;
        for (const Fish& fish : fishes) {
            if (fish.at == best.cells[0] || fish.at == best.cells[1] || fish.at == best.cells[2]) {
                smellAt[fish.at] = round;
            } else {
                alive.push_back(fish);
            }
        }
        fishes.swap(alive);
        //@ { int n_[128] = {}; for (const Fish& f_ : fishes) n_[(f_.at.first - 1) * 32 + (f_.at.second - 1) * 8 + f_.dir]++; std::cout << "left"; for (int v_ : n_) std::cout << " " << v_; std::cout << "\n"; }
        for (auto it = smellAt.begin(); it != smellAt.end();) {
            if (round - it->second >= 2) it = smellAt.erase(it);
            else ++it;
        }
        //@ { std::cout << "smell "; for (int i_ = 0; i_ < 16; i_++) std::cout << smellAt.count(Cell(i_ / 4 + 1, i_ % 4 + 1)); std::cout << "\n"; }
        fishes.insert(fishes.end(), clones.begin(), clones.end());
        //@ { int n_[128] = {}; for (const Fish& f_ : fishes) n_[(f_.at.first - 1) * 32 + (f_.at.second - 1) * 8 + f_.dir]++; std::cout << "fish"; for (int v_ : n_) std::cout << " " << v_; std::cout << "\n"; }
    }
    std::cout << fishes.size() << '\n';
}

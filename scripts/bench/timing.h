// Prints a solver's answer, and the median time of one solve in microseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

template <typename Solve> void report(Solve solve) {
  const int batches = 21, runs = 50;
  std::vector<double> times;
  volatile int answer = 0;
  for (int batch = 0; batch < batches; batch++) {
    auto began = std::chrono::steady_clock::now();
    for (int run = 0; run < runs; run++) answer = solve();
    std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - began;
    times.push_back(taken.count() / runs);
  }
  std::sort(times.begin(), times.end());
  std::printf("%d %f\n", answer, times[batches / 2]);
}

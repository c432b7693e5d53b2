#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int adj(int p, int d) {
	int y = p / 4 + "10001222"[d] - '1', x = p % 4 + "00122210"[d] - '1';
	return (y | x) & ~3 ? -1 : y * 4 + x;
}

int main() {
	int m, s, y, x, d;
	scanf("%d %d", &m, &s);
	valarray<ll> f(128);
	while (m--) {
		scanf("%d %d %d", &y, &x, &d);
		f[(y - 1) * 32 + (x - 1) * 8 + d - 1]++;
	}
	scanf("%d %d", &y, &x);
	int pos = y * 4 + x - 5, s1 = 0, s2 = 0;
	//@ printf("shark %d %d\n", pos / 4, pos % 4);
	//@ { printf("fish"); for (ll w : f) printf(" %lld", w); puts(""); }
	while (s--) {
		valarray<ll> g(128);
		ll cnt[16]{};
		int ban = s1 | s2 | 1 << pos;
		for (int i = 0; i < 128; i++) {
			int to = i;
			for (int k = 7; k >= 0; k--) { // 마지막에 덮어쓴 게 가장 적게 돈 방향
				int e = (i - k) & 7, q = adj(i >> 3, e);
				if (~q && !(ban >> q & 1)) to = q << 3 | e;
			}
			g[to] += f[i], cnt[to >> 3] += f[i];
		}
		//@ { printf("swum"); for (ll w : g) printf(" %lld", w); puts(""); }
		tuple<ll, int, int, int> opt{-1, 0, 0, 0};
		int id = 0;
		auto rec = [&](auto &&self, int p, int dep, int mask, ll sum) -> void {
			if (dep == 3) { opt = max(opt, {sum, --id, p, mask}); return; }
			for (int e : {2, 0, 6, 4}) if (int q = adj(p, e); ~q)
				self(self, q, dep + 1, mask | 1 << q, sum + (mask >> q & 1 ? 0 : cnt[q]));
		};
		rec(rec, pos, 0, 0, 0);
		auto [gain, ord, last, hit] = opt;
		pos = last;
		s2 = s1, s1 = 0;
		for (int p = 0; p < 16; p++) if (hit >> p & 1 && cnt[p])
			s1 |= 1 << p, g[slice(p * 8, 8, 1)] = 0;
		//@ printf("shark %d %d\n", pos / 4, pos % 4);
		//@ { printf("left"); for (ll w : g) printf(" %lld", w); puts(""); }
		//@ { printf("smell "); for (int w = 0; w < 16; w++) printf("%d", (s1 | s2) >> w & 1); puts(""); }
		f += g;
		//@ { printf("fish"); for (ll w : f) printf(" %lld", w); puts(""); }
	}
	printf("%lld\n", f.sum());
}

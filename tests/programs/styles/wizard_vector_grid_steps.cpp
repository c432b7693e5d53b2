#include <iostream>
#include <vector>
using namespace std;

int M, S, Shark_X, Shark_Y, Max_Eat;
vector<int> Fish_MAP[5][5], Copy_MAP[5][5];
int Smell[5][5], Visit[5][5], Temp_Route[3], Route[3];
int Fdx[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int Fdy[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
int Sdx[] = { 0, -1, 0, 1, 0 };
int Sdy[] = { 0, 0, -1, 0, 1 };

void Copy_Fish() {
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) Copy_MAP[i][j] = Fish_MAP[i][j];
}

void Move_Fish() {
    vector<int> Next[5][5];
    for (int x = 1; x <= 4; x++) {
        for (int y = 1; y <= 4; y++) {
            for (int Dir : Fish_MAP[x][y]) {
                bool Flag = false;
                for (int k = 0; k < 8; k++) {
                    int nx = x + Fdx[Dir], ny = y + Fdy[Dir];
                    if (nx >= 1 && ny >= 1 && nx <= 4 && ny <= 4) {
                        if ((nx != Shark_X || ny != Shark_Y) && Smell[nx][ny] == 0) {
                            Next[nx][ny].push_back(Dir);
                            Flag = true;
                            break;
                        }
                    }
                    if (--Dir == 0) Dir = 8;
                }
                if (Flag == false) Next[x][y].push_back(Dir);
            }
        }
    }
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) Fish_MAP[i][j] = Next[i][j];
}

void Find_Route(int x, int y, int Cnt, int Eat) {
    if (Cnt == 3) {
        if (Eat > Max_Eat) {
            Max_Eat = Eat;
            for (int i = 0; i < 3; i++) Route[i] = Temp_Route[i];
        }
        return;
    }
    for (int d = 1; d <= 4; d++) {
        int nx = x + Sdx[d], ny = y + Sdy[d];
        if (nx < 1 || ny < 1 || nx > 4 || ny > 4) continue;
        int Add = Visit[nx][ny] ? 0 : Fish_MAP[nx][ny].size();
        Temp_Route[Cnt] = d;
        Visit[nx][ny]++;
        Find_Route(nx, ny, Cnt + 1, Eat + Add);
        Visit[nx][ny]--;
    }
}

void Move_Shark(int Time) {
    Max_Eat = -1;
    Find_Route(Shark_X, Shark_Y, 0, 0);
    for (int i = 0; i < 3; i++) {
        Shark_X += Sdx[Route[i]];
        Shark_Y += Sdy[Route[i]];
        if (Fish_MAP[Shark_X][Shark_Y].size() != 0) {
            Fish_MAP[Shark_X][Shark_Y].clear();
            Smell[Shark_X][Shark_Y] = Time;
        }
    }
}

int main(void) {
    cin >> M >> S;
    for (int i = 0; i < M; i++) {
        int x, y, d;
        cin >> x >> y >> d;
        Fish_MAP[x][y].push_back(d);
    }
    cin >> Shark_X >> Shark_Y;
    //@ cout << "shark " << Shark_X - 1 << " " << Shark_Y - 1 << "\n";
    //@ { cout << "fish"; for (int w = 0; w < 128; w++) { int z = 0; for (int g : Fish_MAP[w / 32 + 1][w / 8 % 4 + 1]) z += g == w % 8 + 1; cout << " " << z; } cout << "\n"; }
    for (int T = 1; T <= S; T++) {
        Copy_Fish();
        Move_Fish();
        //@ { cout << "swum"; for (int w = 0; w < 128; w++) { int z = 0; for (int g : Fish_MAP[w / 32 + 1][w / 8 % 4 + 1]) z += g == w % 8 + 1; cout << " " << z; } cout << "\n"; }
        Move_Shark(T);
        //@ cout << "shark " << Shark_X - 1 << " " << Shark_Y - 1 << "\n";
        //@ { cout << "left"; for (int w = 0; w < 128; w++) { int z = 0; for (int g : Fish_MAP[w / 32 + 1][w / 8 % 4 + 1]) z += g == w % 8 + 1; cout << " " << z; } cout << "\n"; }
        for (int i = 1; i <= 4; i++)
            for (int j = 1; j <= 4; j++)
                if (T - Smell[i][j] == 2) Smell[i][j] = 0;
        //@ { cout << "smell "; for (int w = 0; w < 16; w++) cout << (Smell[w / 4 + 1][w % 4 + 1] != 0); cout << "\n"; }
        for (int i = 1; i <= 4; i++)
            for (int j = 1; j <= 4; j++)
                for (int Dir : Copy_MAP[i][j]) Fish_MAP[i][j].push_back(Dir);
        //@ { cout << "fish"; for (int w = 0; w < 128; w++) { int z = 0; for (int g : Fish_MAP[w / 32 + 1][w / 8 % 4 + 1]) z += g == w % 8 + 1; cout << " " << z; } cout << "\n"; }
    }
    int Answer = 0;
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) Answer += Fish_MAP[i][j].size();
    cout << Answer << endl;
}

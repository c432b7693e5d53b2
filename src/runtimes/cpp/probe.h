// Shows a probed program's variables to probes/receiver.ts. It needs no library, so C can use it too.
#pragma clang system_header

namespace __shark {
enum Kind { NUMBER, BOOLEAN, CHARACTER, NOTHING, UNKNOWN, END, LIST, TUPLE, MAP, SET, TEXT, RECORD };
__SHARK_IMPORT(reach) int reach(int site);
__SHARK_IMPORT(put) void put(Kind, double = 0);

// A table this big both ways is sized for the largest input, and only `width` of it is in use.
constexpr int ROOMY = 20, LONGEST = 300, DEEPEST = 6;
inline int width, depth;
void globals();

template <class T> T &any();
#define __SHARK_HAS(name, ...)                                              \
  template <class T, class = void> constexpr bool name = false;             \
  template <class T> constexpr bool name<T, decltype(void(__VA_ARGS__))> = true;
__SHARK_HAS(isOurs, any<T>().__shark_show())
__SHARK_HAS(isRange, any<T>().begin())
__SHARK_HAS(isSized, any<T>().size())
__SHARK_HAS(isText, any<T>().c_str())
__SHARK_HAS(isSet, any<typename T::key_type>())
__SHARK_HAS(isMap, any<typename T::mapped_type>())
__SHARK_HAS(isAdapter, any<typename T::container_type>())
__SHARK_HAS(isPair, any<T>().first)
template <int> void get();
__SHARK_HAS(isTuple, get<0>(any<T>()))

// An array whose length is not in its type.
template <class T> struct Span {
  const T *items;
  long count;
  const T *begin() const { return items; }
  long size() const { return count; }
  const T *end() const { return items + count; }
};
template <class T> Span<T> span(const T *items, long count) { return {items, count}; }
template <class T> struct Grid { const T *cells; long rows, columns; };
template <class T> Grid<T> grid(const T *cells, long rows, long columns) { return {cells, rows, columns}; }

template <class T> void show(const T &value, long most = LONGEST);

template <class T> void show(const Grid<T> &grid, long = 0) {
  long most = grid.rows >= ROOMY && grid.columns >= ROOMY ? width : LONGEST;
  put(LIST);
  for (long row = 0; row < grid.rows && row < most; row++)
    show(span(grid.cells + row * grid.columns, grid.columns), most);
  put(END);
}

template <class... T> void showAll(Kind kind, int shape, const T &...values) {
  put(kind, shape);
  (show(values), ...);
  put(END);
}

template <int index, template <class...> class Tuple, class... T> void showFrom(const Tuple<T...> &tuple) {
  if constexpr (index < sizeof...(T)) show(get<index>(tuple)), showFrom<index + 1>(tuple);
}

template <class T> long lengthOf(const T &value) {
  if constexpr (__is_array(T)) return sizeof value / sizeof value[0];
  else if constexpr (isSized<const T> && !isText<T>) return value.size();
  else return 0;
}

template <class T> void showItems(Kind kind, const T &range, long most) {
  put(kind);
  long count = 0;
  for (const auto &item : range) {
    bool isRoomy = lengthOf(range) >= ROOMY && lengthOf(item) >= ROOMY;
    if (count++ >= (isRoomy ? width : most)) break;
    if constexpr (isMap<T>) show(item.first), show(item.second);
    else show(item, isRoomy ? width : LONGEST);
  }
  put(END);
}

template <class T> __attribute__((noinline, optnone)) void show(const T &value, long most) {
  if (depth++ > DEEPEST) put(UNKNOWN);
  else if constexpr (__is_same(T, char)) put(CHARACTER, value);
  else if constexpr (__is_same(T, bool)) put(BOOLEAN, value);
  else if constexpr (__is_arithmetic(T) || __is_enum(T)) put(NUMBER, double(value));
  else if constexpr (__is_array(T)) showItems(LIST, value, most);
  else if constexpr (__is_pointer(T)) put(value ? UNKNOWN : NOTHING);
  else if constexpr (isOurs<const T>) value.__shark_show();
  else if constexpr (isRange<const T>) showItems(isText<T> ? TEXT : isMap<T> ? MAP : isSet<T> ? SET : LIST, value, most);
  else if constexpr (isPair<T>) showAll(TUPLE, 0, value.first, value.second);
  else if constexpr (isTuple<T>) put(TUPLE), showFrom<0>(value), put(END);
  else if constexpr (isAdapter<T>) {
    // A queue keeps its items where only a class derived from it may look.
    struct Opened : T { static auto &itemsOf(const T &queue) { return queue.*&Opened::c; } };
    show(Opened::itemsOf(value));
  }
  // An item of a vector<bool>.
  else if constexpr (__is_convertible(T, bool) && !__is_empty(T)) put(BOOLEAN, bool(value));
  else put(UNKNOWN);
  depth--;
}

template <class... T> __attribute__((noinline, optnone)) void see(const T &...values) {
  globals();
  (show(values), ...);
}
}

// A sort that compares as GCC's does, so that tied items end up where they do on a judge.
#pragma clang system_header

template <class _At, class _Less> void __shark_split(_At __from, _At __to, _Less &__less) {
  while (__to - __from > 16) {
    _At __a = __from + 1, __b = __from + (__to - __from) / 2, __c = __to - 1;
    _At __median = __less(*__a, *__b) ? (__less(*__b, *__c) ? __b : __less(*__a, *__c) ? __c : __a)
                                      : (__less(*__a, *__c) ? __a : __less(*__b, *__c) ? __c : __b);
    std::iter_swap(__from, __median);
    _At __low = __from + 1;
    for (_At __high = __to;; std::iter_swap(__low++, __high)) {
      while (__less(*__low, *__from)) ++__low;
      do --__high; while (__less(*__from, *__high));
      if (!(__low < __high)) break;
    }
    __shark_split(__low, __to, __less);
    __to = __low;
  }
}

template <class _At, class _Less> void __shark_sort(_At __from, _At __to, _Less &__less) {
  __shark_split(__from, __to, __less);
  for (auto __next = 1; __next < __to - __from; __next++) {
    _At __hole = __from + __next;
    bool __is_least = __next < 16 && __less(*__hole, *__from);
    typename std::iterator_traits<_At>::value_type __item = std::move(*__hole);
    for (; __hole != __from && (__is_least || __less(__item, *(__hole - 1))); --__hole)
      *__hole = std::move(*(__hole - 1));
    *__hole = std::move(__item);
  }
}

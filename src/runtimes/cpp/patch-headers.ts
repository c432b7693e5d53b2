// Runs as the site is built.
import { parseTar } from 'nanotar';

/** Renames a header's own accessors, and gives each of its `classes` those of `containers.h`. */
function withChecks(header: string, ...classes: string[]): string {
  const indexed = header.replace(/(operator\[\]|\bat)(?=\(size_type __)/g, (name) =>
    name === 'at' ? '__shark_at' : '__shark_element',
  );
  // An array is never empty.
  const renamed = classes.includes('array')
    ? indexed
    : indexed.replace(/(?<![\w.>])(front|back|top|pop|pop_front|pop_back)\(\)/g, '__shark_$&');
  // Every container has this member, in its public part. The line numbers stay as they were.
  return renamed.replace(/^ {2}\[\[.* bool empty\(\) const/gm, (line) =>
    classes.length ? `__SHARK_MEMBERS_OF_${classes.shift()}${line}` : line,
  );
}

/** Our edited copies of some of libc++'s headers, which are found before the originals. */
export function patchHeaders(tar: Uint8Array): object {
  const files = new Map(parseTar(tar).map((file) => [file.name, file]));
  function read(name: string): string {
    const file = files.get(`include/c++/v1/${name}`);
    if (!file) throw new Error(`libc++ has no ${name}`);
    return file.text;
  }
  return {
    array: withChecks(read('array'), 'array'),
    deque: withChecks(read('deque'), 'deque'),
    queue: withChecks(read('queue'), 'queue', 'priority_queue'),
    stack: withChecks(read('stack'), 'stack'),
    __vector: {
      'vector.h': withChecks(read('__vector/vector.h'), 'vector'),
      'vector_bool.h': withChecks(read('__vector/vector_bool.h'), 'vector'),
    },
    __algorithm: {
      'sort.h': read('__algorithm/sort.h')
        .replace('_LIBCPP_BEGIN_NAMESPACE_STD', '#include <sort.h>\n$&')
        .replace('std::__sort_dispatch<_AlgPolicy>(', '__shark_sort('),
      // GCC's heap leaves its last item out as it sifts, and of two tied children takes the right one.
      'pop_heap.h': read('__algorithm/pop_heap.h').replace(
        /std::__floyd_sift_down.*__len\)/,
        (call) => `__len == 2 ? __first : ${call.replace('__len', '__len - 1')}`,
      ),
      'sift_down.h': read('__algorithm/sift_down.h').replace(
        '__comp(*__child_i, *(__child_i + difference_type(1)))',
        '!__comp(*(__child_i + 1), *__child_i)',
      ),
      // GCC's `sort` takes an `operator<` that is not const.
      'comp.h': read('__algorithm/comp.h').replace(
        'const _Tp& __lhs, const _Up& __rhs',
        '_Tp&& __lhs, _Up&& __rhs',
      ),
    },
  };
}

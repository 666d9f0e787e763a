# Operands of two dtypes meet in one that holds both, in every function and in either order. The values are lost if
# either operand is cast to the other's dtype.
kind: fallback
cases:
  - name: of_two_integer_dtypes
    each:
      f: &of_integers
        [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.remainder, np.mod, np.fmod,
         np.divmod, np.maximum, np.minimum, np.fmax, np.fmin, np.atan2, np.hypot, np.copysign, np.equal, np.not_equal,
         np.less, np.less_equal, np.greater, np.greater_equal, np.isclose, np.gcd, np.lcm, np.bitwise_and,
         np.bitwise_or, np.bitwise_xor, np.matmul, np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot,
         np.linalg.vecdot, np.outer, np.linalg.outer, np.kron, np.cross, np.linalg.cross, np.correlate, np.append,
         np.isin]
    given: &integers |
      pairs = [
          (np.array([-1, 100, -7], dtype=np.int8), np.array([255, 3, 130], dtype=np.uint8)),
          (np.array([255, 44, 7], dtype=np.uint8), np.array([-1, 300, 7], dtype=np.int16)),
          (np.array([-5, 900, 7], dtype=np.int16), np.array([2**16 - 5, -70001, 7], dtype=np.int32)),
          (np.array([-5, 900, 7], dtype=np.int32), np.array([2**32 - 5, -(2**33), 7], dtype=np.int64)),
      ]
    program: &both_ways return [(f(a, b), f(b, a)) for a, b in pairs]

  - name: beside_a_wide_unsigned_integer
    each: {f: *of_integers}
    given: &unsigned |
      pairs = [
          (np.array([-1, 900, -7], dtype=np.int16), np.array([2**16 - 1, 3, 40000], dtype=np.uint16)),
          (np.array([-1, 900, -7], dtype=np.int32), np.array([2**32 - 1, 3, 2**31 + 5], dtype=np.uint32)),
          (np.array([255, 44, 7], dtype=np.uint8), np.array([2**32 - 1, 300, 7], dtype=np.uint32)),
      ]
    program: *both_ways

  - name: int64_and_uint64_meet_in_float64
    each: {f: [np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.minimum, np.dot, np.append]}
    given: pairs = [(np.array([-3, 6, 7], dtype=np.int64), np.array([2**63, 4, 7], dtype=np.uint64))]
    program: *both_ways

  - name: beside_a_float
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.remainder, np.mod, np.fmod,
          np.divmod, np.maximum, np.minimum, np.fmax, np.fmin, np.atan2, np.arctan2, np.hypot, np.logaddexp,
          np.logaddexp2, np.copysign, np.heaviside, np.equal, np.not_equal, np.less, np.less_equal, np.greater,
          np.greater_equal, np.isclose, np.logical_and, np.logical_or, np.logical_xor, np.matmul, np.linalg.matmul,
          np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot, np.outer, np.linalg.outer, np.kron, np.cross,
          np.linalg.cross, np.correlate, np.append, np.isin]
    given: &floats |
      pairs = [
          (np.array([-2, 3, 9], dtype=np.int16), np.array([2.5, 3, 0.25], dtype=np.float32)),
          (np.array([-2, 3, 70001], dtype=np.int32), np.array([2.5, 0.25, 7e4], dtype=np.float32)),
          (np.array([-2, 3, 2**40], dtype=np.int64), np.array([2.5, 0.25, 3e11], dtype=np.float32)),
          (np.array([0.1, 3, -9], dtype=np.float32), np.array([0.1, 3, 0.7], dtype=np.float64)),
      ]
    program: *both_ways

  - name: an_integer_is_not_rounded_to_the_float_beside_it
    given: n, x = np.array([2**24 + 1], dtype=np.int32), np.array([2**24], dtype=np.float32)
    program: return np.subtract(n, x), np.equal(n, x), np.not_equal(x, n), np.less(x, n), np.greater(n, x), n <= x

  - name: beside_float16
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.remainder, np.maximum, np.minimum, np.atan2, np.equal,
          np.less, np.matmul, np.dot, np.outer, np.append]
    given: |
      half = np.array([0.1, 2048, 3], dtype=np.float16)
      pairs = [(half, np.array([200, 7, 3], dtype=np.uint8)), (half, np.array([5, 300, 3], dtype=np.int16))]
      pairs.append((half, np.array([0.1, 2049, 7e4], dtype=np.float32)))
    program: *both_ways

  - name: beside_booleans
    each:
      f: [np.add, np.subtract, np.multiply, np.maximum, np.minimum, np.equal, np.not_equal, np.less, np.greater_equal,
          np.logical_and, np.logical_or, np.logical_xor, np.matmul, np.dot, np.outer, np.append]
    given: |
      flags = np.array([True, False, True])
      pairs = [(flags, np.array([2, -3, 1], dtype=np.int8)), (flags, np.array([0.5, 0, 1], dtype=np.float32))]
    program: *both_ways

  - name: beside_a_complex_number
    each:
      f: [np.equal, np.not_equal, np.isclose, np.matmul, np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot,
          np.linalg.vecdot, np.outer, np.kron, np.cross, np.correlate, np.append]
    given: |
      z = np.array([0.1, 2 + 1j, -3j], dtype=np.complex64)
      pairs = [(z, np.array([0.1, 2, 0.7], dtype=t)) for t in (np.float32, np.float64)]
    program: *both_ways

  - name: a_power_or_a_shift_of_two_dtypes
    each:
      f: [np.pow, np.power, np.float_power, np.left_shift, np.right_shift, np.bitwise_left_shift,
          np.bitwise_right_shift]
    given: |
      types = (np.int8, np.uint8), (np.uint8, np.int16), (np.int64, np.int32), (np.int32, np.int64)
      pairs = [(np.array([100, 3], dtype=first), np.array([2, 7], dtype=second)) for first, second in types]
    program: return [f(a, b) for a, b in pairs]

  - name: a_power_of_two_kinds
    each: {f: [np.pow, np.power, np.float_power]}
    given: |
      types = (np.float32, np.float64), (np.float32, np.int32), (np.float32, np.int8), (np.float64, np.int64)
      pairs = [(np.array([0.3, 2.5], dtype=first), np.array([3, 2], dtype=second)) for first, second in types]
    program: *both_ways

  - name: logic_sees_every_bit_of_the_wider_operand
    each: {f: [np.logical_and, np.logical_or, np.logical_xor]}
    given: pairs = [(np.array([1, 0, -2], dtype=np.int8), np.array([256, 2**32, 0], dtype=np.int64))]
    program: *both_ways

  - name: whole_arrays_are_compared_in_the_common_dtype
    each: {f: [np.array_equal, np.allclose]}
    given: |
      x = np.array([-1, 2], dtype=np.int8)
      pairs = [(x, np.array([255, 2], dtype=np.uint8)), (x, np.array([-1, 2.5], dtype=np.float32)), (x, x * 1.0)]
    program: *both_ways

  - name: joins_two_integer_dtypes
    each: {f: &joins [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *integers
    program: &joined return [(f([a, b]), f([b, a])) for a, b in pairs]

  - name: joins_a_float_to_another_dtype
    each: {f: *joins}
    given: *floats
    program: *joined

  - name: where_of_two_integer_dtypes
    given: *integers
    program: &chosen |
      mask = np.asarray([True, False, True])
      return [(np.where(mask, a, b), np.where(mask, b, a)) for a, b in pairs]

  - name: where_beside_a_wide_unsigned_integer
    given: *unsigned
    program: *chosen

  - name: where_beside_a_float
    given: *floats
    program: *chosen

  - name: select_beside_a_float
    given: *floats
    program: return [(np.select([a > b, a < b], [a, b]), np.select([a > b, a < b], [b, a])) for a, b in pairs]

  - name: clip_by_bounds_of_another_integer_dtype
    given: *integers
    program: &clipped return [(np.clip(a, b, None), np.clip(a, None, b), np.clip(b, a, None)) for a, b in pairs]

  - name: clip_by_bounds_of_another_kind
    given: *floats
    program: *clipped

  - name: searchsorted_among_another_integer_dtype
    given: *integers
    program: &searched return [(np.searchsorted(np.sort(a), b), np.searchsorted(np.sort(b), a)) for a, b in pairs]

  - name: searchsorted_among_another_kind
    given: *floats
    program: *searched

  - name: tensordot_beside_a_float
    each: {f: [np.tensordot, np.linalg.tensordot]}
    given: *floats
    program: return [(f(a, b, axes=1), f(b, a, axes=0)) for a, b in pairs]

  - name: einsum_beside_a_float
    given: *floats
    program: return [(np.einsum("i,i", a, b), np.einsum("i,j", b, a)) for a, b in pairs]

  - name: statistics_of_two_dtypes
    each: {f: [np.cov, np.corrcoef, np.trapezoid]}
    given: |
      x = np.array([2.5, 0.1, 7], dtype=np.float64)
      pairs = [(np.array([2, -3, 9], dtype=t), x) for t in (np.int8, np.float32)]
    program: *both_ways

  - name: arithmetic_operators_of_two_integer_dtypes
    given: *integers
    program: &arithmetic |
      return [(x + y, x - y, x * y, x / y, x // y, x % y, x @ y) for a, b in pairs for x, y in ((a, b), (b, a))]

  - name: arithmetic_operators_beside_a_float
    given: *floats
    program: *arithmetic

  - name: comparison_operators_of_two_integer_dtypes
    given: *integers
    program: &comparisons |
      return [(x < y, x <= y, x > y, x >= y, x == y, x != y) for a, b in pairs for x, y in ((a, b), (b, a))]

  - name: comparison_operators_beside_a_float
    given: *floats
    program: *comparisons

  - name: bit_operators_of_two_integer_dtypes
    given: *integers
    program: return [(x & y, x | y, x ^ y, x << (y & 3), x >> (y & 3)) for a, b in pairs for x, y in ((a, b), (b, a))]

  - name: dot_method_and_power_operator_of_two_dtypes
    given: a, b = np.array([3, 2], dtype=np.int16), np.array([0.5, 1.25], dtype=np.float32)
    program: return a.dot(b), b.dot(a), a**b, b**a

  - name: neighbours_of_two_dtypes_are_told_apart
    each:
      f: [np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.subtract, np.maximum,
          np.minimum, np.fmax, np.fmin, np.isin, np.array_equal, np.searchsorted, np.digitize]
    given: &neighbours |
      pairs = [
          (np.array([2**11, 2**11 + 4], dtype=np.float16), np.array([2**11 + 1, 2**11 + 3], dtype=np.int16)),
          (np.array([2**24, 2**24 + 4], dtype=np.float32), np.array([2**24 + 1, 2**24 + 3], dtype=np.int32)),
          (np.array([2**24, 2**24 + 4], dtype=np.float32), np.array([2**24 + 1, 2**24 + 3], dtype=np.int64)),
          (np.array([1, 2], dtype=np.float16), np.array([1.0001, 1.9999], dtype=np.float32)),
          (np.array([1, 2], dtype=np.float32), np.array([1 + 1e-10, 2 - 1e-10], dtype=np.float64)),
      ]
    program: *both_ways

  - name: neighbours_of_two_dtypes_are_told_apart_by_operators
    given: *neighbours
    program: *comparisons

  - name: neighbours_of_two_dtypes_are_told_apart_from_the_right
    given: *neighbours
    program: |
      both_ways = [(x, y) for a, b in pairs for x, y in ((a, b), (b, a))]
      return [(np.searchsorted(x, y, side="right"), np.digitize(x, y, right=True)) for x, y in both_ways]

  - name: an_integer_keeps_digits_that_the_float_beside_it_lacks
    each: {f: [np.maximum, np.minimum, np.fmax, np.fmin, np.append, np.add, np.subtract, np.multiply, np.copysign]}
    given: &digits |
      pairs = [
          (np.array([2049, -2051], dtype=np.int16), np.array([1, -1], dtype=np.float16)),
          (np.array([2**24 + 1, -(2**24) - 3], dtype=np.int32), np.array([1, -1], dtype=np.float32)),
          (np.array([2**32 - 1, 0], dtype=np.uint32), np.array([1, 2], dtype=np.float32)),
          (np.array([2**40 + 1, -(2**40) - 3], dtype=np.int64), np.array([1, -1], dtype=np.float32)),
      ]
    program: *both_ways

  - name: a_joined_integer_keeps_digits_that_the_float_beside_it_lacks
    each: {f: [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack, np.array]}
    given: *digits
    program: return [(f([a, b]), f([b, a])) for a, b in pairs]

  - name: a_chosen_integer_keeps_digits_that_the_float_beside_it_lacks
    given: *digits
    program: |
      mask = np.array([True, False])
      both_ways = pairs + [(b, a) for a, b in pairs]
      return [(np.where(mask, a, b), np.select([mask, ~mask], [a, b]), np.clip(a, b, None)) for a, b in both_ways]

  - name: a_multiplied_integer_keeps_digits_that_the_float_beside_it_lacks
    each: {f: [np.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.outer, np.kron, np.correlate]}
    given: *digits
    program: return [(f(a[:1], b[:1]), f(b[:1], a[:1])) for a, b in pairs]

  - name: a_real_matrix_beside_a_complex_one
    each:
      f: [np.linalg.solve, np.tensordot, np.linalg.tensordot, np.linalg.cross, np.cov, np.corrcoef, np.trapezoid,
          np.isin, np.array_equal, np.allclose]
    given: &matrices |
      x = np.array([[4, 1, 0], [2, 5, -1], [1, -3, 6]])
      z = (x + 1j * np.array([[1, 0, 2], [0, -2, 1], [3, 0, 0]])).astype(np.complex64)
      pairs = [(x.astype(t), z) for t in (np.int8, np.float32, np.float64)]
    program: *both_ways

  - name: joins_a_real_matrix_to_a_complex_one
    given: *matrices
    program: |
      joins = np.concatenate, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack
      return [(f([a[0], b[0]]), f([b[0], a[0]])) for f in joins for a, b in pairs]

  - name: a_complex_side_operand_makes_the_result_complex
    given: *matrices
    program: |
      results = []
      for a, b in pairs + [(b, a) for a, b in pairs]:
          chosen = np.where(x[0] > 1, a[0], b[2]), np.select([x[0] > 1, x[0] < 1], [a[0], b[2]])
          weighed = np.average(a, axis=1, weights=b[0]), np.einsum("ij,j", a, b[0]), a @ b[0], a.dot(b[0])
          results.append((chosen, weighed, np.diff(a[0], prepend=b[0]), np.linalg.solve(a, b[0])))
      return results

  - name: solve_takes_a_right_side_of_another_dtype
    given: |
      a, b = np.array([[4, 1], [2, 5]]), np.array([[3.1, 0.7], [-1.3, 2.9]])
      types = (np.int8, np.float32), (np.int64, np.float64), (np.float32, np.float64), (np.bool, np.float32)
      pairs = [(np.triu(a).astype(first), b.astype(second)) for first, second in types]
    program: return [(np.linalg.solve(a, b), np.linalg.solve(b, a), np.linalg.solve(a, b[0])) for a, b in pairs]

# Each operator is its function, also with a Python scalar on either side. An augmented assignment writes into the
# array on its left, so its aliases change and its dtype cannot.
kind: fallback
cases:
  - name: add_and_subtract
    each: &numbers {dtype: [int8, int32, float32, float64]}
    given: &operands |
      a = np.array([[7, -7, 3], [0, 120, -2]]).astype(dtype)
      b = np.array([[2, 2, 3], [5, 1, 4]], dtype=dtype)
    program: return a + b, a + 9, 9 + b, a - b, a - 3, 5 - b

  - name: multiply
    each: *numbers
    given: *operands
    program: return a * b, a * -3, 5 * b

  - name: divide
    each: *numbers
    given: *operands
    program: return a / b, a / 4, 5 / b

  - name: floor_divide
    each: *numbers
    given: *operands
    program: return a // b, a // 4, a // -3, -5 // b

  - name: remainder
    each: *numbers
    given: *operands
    program: return a % b, a % 4, a % -3, -5 % b

  - name: power
    each: *numbers
    given: *operands
    program: return a ** b, a ** 2, a ** 3, 3 ** b

  - name: divmod_builtin
    each: *numbers
    given: *operands
    program: return divmod(a, b), divmod(a, -3), divmod(-5, b)

  - name: negative_positive_and_abs
    each: *numbers
    given: *operands
    program: return -a, +a, abs(a)

  - name: complex_arithmetic
    given: a, b = np.array([[1 + 2j, -3j], [3 - 4j, 2]], dtype=np.complex64)
    program: return a + b, a - 1j, a * b, 2 / b, a ** 2, -a, abs(b), a == b

  - name: bitwise_and_or_xor
    each: &integers {dtype: [uint8, int32, int64]}
    given: *operands
    program: return a & b, a | b, a ^ b, a & 6, 6 | a, 6 ^ a

  - name: left_and_right_shift
    each: *integers
    given: *operands
    program: return a << b, a >> b, a << 2, a >> 1, 1 << b, 100 >> b

  - name: invert
    each: {dtype: [bool, uint8, int32]}
    given: *operands
    program: return ~a

  - name: masks_combine
    given: a, b = np.array([[False, False, True, True], [False, True, False, True]])
    program: return a & b, a | b, a ^ b, a & True, False | b

  - name: equal_and_not_equal
    each: &ordered {"dtype, last": [[int32, 0], [float32, .nan], [float64, .nan]]}
    given: &compared a, b = np.array([[1, 2, 3, last], [2, 2, 2, last]], dtype=dtype)
    program: return a == b, a != b, a == 2, 2 != a

  - name: less_and_greater
    each: *ordered
    given: *compared
    program: return a < b, a > b, a < 2, a > 2, 2 < a, 2 > a

  - name: less_equal_and_greater_equal
    each: *ordered
    given: *compared
    program: return a <= b, a >= b, a <= 2, a >= 2, 2 <= a, 2 >= a

  - name: numpy_scalars_keep_their_dtype
    each: {dtype: [uint8, int8, float32]}
    program: |
      x = dtype(100)
      return x + x + x, x * 3, x // 7, x % 7, x < 200

  - name: add_subtract_and_multiply_in_place
    each: &in_place {dtype: [int32, float32]}
    given: *operands
    program: |
      alias = a
      a += b
      a *= b
      a -= 3
      return alias

  - name: floor_divide_remainder_and_power_in_place
    each: *in_place
    given: *operands
    program: |
      alias = a
      a //= b
      a **= 3
      a %= 11
      return alias

  - name: divide_in_place
    each: {dtype: [float32, float64]}
    given: *operands
    program: |
      alias = a
      a /= b
      return alias

  - name: bitwise_in_place
    each: *integers
    given: *operands
    program: |
      alias = a
      a <<= b
      a |= 21
      a ^= b
      a >>= 1
      a &= 107
      return alias

  - name: add_in_place_through_a_view
    each: *in_place
    given: *operands
    program: |
      column = a[:, 1]
      column += 100
      return a

  - name: add_in_place_reads_an_overlapping_operand_first
    each: {size: [4, 67]}
    given: x = np.arange(size * size, dtype=np.int32).reshape(size, size)
    program: |
      x += x.T
      x[1:] -= x[:-1]
      x *= x[0]
      return x

  - name: add_in_place_keeps_the_narrower_dtype
    each: {"narrow, wide": [[float32, float64], [int8, int32]]}
    given: a, b = np.array([100, 1], dtype=narrow), np.array([100.1, 0.1]).astype(wide)
    program: |
      a += b
      return a

  - name: add_in_place_refuses_a_higher_kind
    given: x = np.array([1, 2], dtype=np.int32)
    program: x += 0.5
    raises: TypeError

  - name: divide_in_place_refuses_integers
    given: x = np.array([2, 4], dtype=np.int32)
    program: x /= 2
    raises: TypeError

  - name: add_in_place_cannot_grow_the_array
    given: a, b = np.ones(2, dtype=np.float32), np.ones((2, 2), dtype=np.float32)
    program: a += b
    raises: ValueError

# A compiled function may apply Python's operators to NumPy arrays and scalars.
kind: fallback
cases:
  - name: array_plus_array
    program: return Tensor(np.array([1, 5, 9]) + np.array([10, 20, 30]))
    expect: [11, 25, 39]

  - name: int_plus_scalar
    program: return Tensor(6 + np.int_(2))
    expect: 8

  - name: array_greater_than_array
    program: return Tensor(np.array([4, 5, 6]) > np.array([3, 5, 7]))
    expect: [true, false, false]

  - name: int_less_than_scalar
    program: return Tensor(2 < np.int_(7))
    expect: true

  - name: and_of_bool_scalars
    program: |
      yes, no = np.bool_(True), np.bool_(False)
      return Tensor(yes and no)
    expect: false

  - name: or_of_bool_scalars
    program: |
      yes, no = np.bool_(True), np.bool_(False)
      return Tensor(yes or no)
    expect: true

  - name: or_of_zero_and_a_bool_scalar
    program: return Tensor(0 or np.bool_(True))
    expect: true

  - name: not_of_a_bool_scalar
    program: |
      yes = np.bool_(True)
      return Tensor(not yes)
    expect: false

  - name: augmented_arithmetic
    program: |
      total = np.array([1, 2])
      total += np.array([10, 20])
      rest = np.array([9, 9])
      rest -= np.array([2, 5])
      product = np.int_(4)
      product *= np.int_(5)
      ratio = np.int_(9)
      ratio /= np.int_(2)
      quotient = np.int_(9)
      quotient //= np.int_(2)
      return Tensor(total), Tensor(rest), Tensor(product), Tensor(ratio), Tensor(quotient)
    expect: {$tuple: [[11, 22], [7, 4], 20, 4.5, 4]}

  - name: augmented_remainder_power_and_bits
    program: |
      remainder = np.int_(11)
      remainder %= np.int_(4)
      power = np.int_(2)
      power **= np.int_(5)
      doubled = np.int_(6)
      doubled <<= 1
      halved = np.int_(10)
      halved >>= 1
      flipped = np.int_(6)
      flipped ^= 2
      return Tensor(remainder), Tensor(power), Tensor(doubled), Tensor(halved), Tensor(flipped)
    expect: {$tuple: [3, 32, 12, 5, 4]}

  - name: subscript_with_a_numpy_integer
    program: return Tensor(np.array([30, 40, 50])[np.int32(2)])
    expect: 50

  - name: slice_of_a_range
    program: return Tensor(np.arange(9)[3:7])
    expect: [3, 4, 5, 6]

  - name: narrow_scalars_wrap
    program: return Tensor(np.uint8(200) + np.uint8(100)), Tensor(np.int8(100) * np.int8(2))
    expect: {$tuple: [44, -56]}

# Python's floats and complex numbers follow IEEE 754, except that Python raises where NumPy would warn.
kind: fallback
cases:
  - name: floor_division_rounds_down
    program: return [7.5 // 2, -7.5 // 2, 1 // 0.1]
    expect: [3.0, -4.0, 9.0]

  - name: remainder_takes_the_sign_of_the_divisor
    program: return [5.5 % 2, -5.5 % 2, 5.5 % -2, 4.0 % -2]
    expect: [1.5, 0.5, -0.5, -0.0]

  - name: round_sends_halves_to_even
    program: return [round(0.5), round(1.5), round(2.5), round(-2.5), round(2.6)]
    expect: [0, 2, 2, -2, 3]

  - name: round_sees_the_exact_binary_value
    program: return [round(2.675, 2), round(0.125, 2), round(0.375, 2), round(1250.0, -2), round(1250.5, -2)]
    expect: [2.67, 0.12, 0.38, 1200.0, 1300.0]

  - name: integers_and_floats_compare_exactly
    program: |
      n = 2 ** 53 + 1
      return [n == float(n), n > float(n), n - 1 == float(n), n < float("inf")]
    expect: [false, true, true, true]

  - name: nan_is_unequal_and_unordered
    program: |
      nan = float("nan")
      return [nan == nan, nan != nan, nan < 1, nan >= 1]
    expect: [false, true, false, false]

  - name: multiplication_overflows_to_infinity
    program: return [1e308 * 10, -1e308 * 10]
    expect: [.inf, -.inf]

  - name: power_that_overflows_raises
    program: return 10.0 ** 400
    raises: OverflowError

  - name: division_by_zero_raises
    program: return 1.0 / 0.0
    raises: ZeroDivisionError

  - name: float_reads_text
    program: return [float("1e3"), float("-inf"), float(" .5"), float(3)]
    expect: [1000.0, -.inf, 0.5, 3.0]

  - name: zero_keeps_its_sign
    program: return [-0.0, 0.0 * -1, abs(-0.0), 0 / -5]
    expect: [-0.0, -0.0, 0.0, -0.0]

  - name: floats_have_no_shift
    program: return 1.0 << 2
    raises: TypeError

  - name: complex_arithmetic
    program: |
      z = 1 + 2j
      return [z * z, z / (1 - 1j), z - 1, -z, z ** 3]
    expect: [{$complex: "-3+4j"}, {$complex: "-0.5+1.5j"}, {$complex: "2j"}, {$complex: "-1-2j"}, {$complex: "-11-2j"}]

  - name: complex_division_does_not_overflow
    program: |
      z = complex(1e200, 1e200)
      return z / z
    expect: {$complex: "1+0j"}

  - name: complex_parts_and_magnitude
    program: |
      z = complex(3, -4)
      return [z.real, z.imag, abs(z), z.conjugate().imag]
    expect: [3.0, -4.0, 5.0, 4.0]

  - name: root_of_a_negative_number_is_complex
    program: |
      z = (-4) ** 0.5
      return [round(z.real, 9), round(z.imag, 9)]
    expect: [0.0, 2.0]

  - name: complex_equals_a_real_number
    program: return [2 + 0j == 2, 2 + 1j == 2]
    expect: [true, false]

  - name: complex_numbers_have_no_order
    program: return 1j < 2j
    raises: TypeError

  - name: complex_numbers_have_no_floor_division
    program: return 1j // 2
    raises: TypeError

  - name: float_of_a_complex_number_raises
    program: return float(1j)
    raises: TypeError

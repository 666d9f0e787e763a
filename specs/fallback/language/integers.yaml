# Python's integers are exact: division rounds toward minus infinity, and nothing wraps.
kind: fallback
cases:
  - name: floor_division_rounds_toward_minus_infinity
    program: return [7 // 2, -7 // 2, 7 // -2, -7 // -2]
    expect: [3, -4, -4, 3]

  - name: remainder_takes_the_sign_of_the_divisor
    program: return [7 % 3, -7 % 3, 7 % -3, -7 % -3, 6 % -3]
    expect: [1, 2, -2, -1, 0]

  - name: divmod_gives_both
    program: return divmod(-7, 2)
    expect: {$tuple: [-4, 1]}

  - name: true_division_gives_a_float
    program: return [7 / 2, -1 / 4, 6 / 3]
    expect: [3.5, -0.25, 2.0]

  - name: true_division_of_long_integers_rounds_once
    program: |
      n = 3 * (2 ** 53 + 1)
      return [n / 3 == 2 ** 53, float(n) / 3 == 2 ** 53]
    expect: [true, false]

  - name: arithmetic_goes_past_64_bits
    program: return [(2 ** 100 + 1) % 1000, (1 << 70) >> 68, -(2 ** 63) - 1 < -(2 ** 63)]
    expect: [377, 4, true]

  - name: literals_take_any_base
    program: return [0xff, 0o17, 0b101, 1_000, 0x1_0000_0000_0000_0000 >> 64]
    expect: [255, 15, 5, 1000, 1]

  - name: negative_exponent_gives_a_float
    program: return [2 ** -1, (-2) ** -3, 0 ** 0]
    expect: [0.5, -0.125, 1]

  - name: power_binds_tighter_than_minus_and_from_the_right
    program: return [-2 ** 2, 2 ** 3 ** 2]
    expect: [-4, 512]

  - name: pow_takes_a_modulus
    program: return [pow(3, 200, 7), pow(-3, 5, 7), pow(3, 5, -7), pow(5, 0, 1)]
    expect: [2, 2, -2, 0]

  - name: shifts_and_masks_see_twos_complement
    program: return [-9 >> 1, -1 >> 200, -3 << 2, -6 & 0xff, -6 | 1, -6 ^ 3, ~5]
    expect: [-5, -1, -12, 250, -5, -7, -6]

  - name: bools_count_as_integers
    program: return [True + True, -True, ~False, True * 2.5]
    expect: [2, -1, -1, 2.5]

  - name: bitwise_operators_keep_bools
    program: return [True & False, True | False, True ^ True, True & 3]
    expect: [false, true, false, 1]

  - name: round_sends_halves_to_even_tens
    program: return [round(25, -1), round(35, -1), round(-25, -1), round(251, -2), round(7, 2)]
    expect: [20, 40, -20, 300, 7]

  - name: int_truncates_toward_zero
    program: return [int(2.9), int(-2.9), int(True), int(" -12 "), int()]
    expect: [2, -2, 1, -12, 0]

  - name: floor_division_by_zero_raises
    program: return 1 // 0
    raises: ZeroDivisionError

  - name: remainder_by_zero_raises
    program: return 1 % 0
    raises: ZeroDivisionError

  - name: zero_to_a_negative_power_raises
    program: return 0 ** -1
    raises: ZeroDivisionError

  - name: negative_shift_raises
    program: return 1 << -1
    raises: ValueError

  - name: int_of_nan_raises
    program: return int(float("nan"))
    raises: ValueError

  - name: int_of_infinity_raises
    program: return int(float("inf"))
    raises: OverflowError

  - name: int_of_a_decimal_string_raises
    program: return int("1.5")
    raises: ValueError

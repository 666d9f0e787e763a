# Faults of torch 2.16.0, in its NumPy layer unless the reason says otherwise.
version: 1
failures:
  - reason: "cbrt is pow(x, 1/3): NaN for negative x, +0 for -0, inexact for large x, and defined for complex x."
    kind: value
    cases:
      - fallback/elementwise/real_maths::everyday_arguments[cbrt,-50,50,float16]
      - fallback/elementwise/real_maths::everyday_arguments[cbrt,-50,50,float32]
      - fallback/elementwise/real_maths::everyday_arguments[cbrt,-50,50,float64]
      - fallback/elementwise/real_maths::zeros_infinities_and_nan[cbrt,float16]
      - fallback/elementwise/real_maths::zeros_infinities_and_nan[cbrt,float32]
      - fallback/elementwise/real_maths::zeros_infinities_and_nan[cbrt,float64]
      - fallback/elementwise/real_maths::small_arguments[cbrt,float32,1e-18]
      - fallback/elementwise/real_maths::small_arguments[cbrt,float64,1e-150]
      - fallback/elementwise/real_maths::large_arguments[cbrt,float16,65000.0]
      - fallback/elementwise/real_maths::large_arguments[cbrt,float32,3e38]
      - fallback/elementwise/real_maths::large_arguments[cbrt,float64,1.7e308]
      - fallback/elementwise/real_maths::subnormal_arguments_are_not_flushed[cbrt,float32,1e-39]
      - fallback/elementwise/real_maths::subnormal_arguments_are_not_flushed[cbrt,float64,1e-308]
      - fallback/elementwise/real_maths::wide_integers_keep_their_digits[cbrt,int64]
      - fallback/elementwise/shapes::one_operand_of_any_shape[cbrt]
      - fallback/elementwise/shapes::one_long_operand[cbrt,float32,3,22005]
      - fallback/elementwise/shapes::one_long_operand[cbrt,float64,13,83]
      - fallback/sweeps/one_operand::at_every_magnitude[cbrt]
  - reason: "cbrt is pow(x, 1/3): NaN for negative x, +0 for -0, inexact for large x, and defined for complex x."
    kind: not_refused
    cases:
      - fallback/elementwise/real_maths::refuses_complex_numbers[cbrt]
      - fallback/sweeps/bad_arguments::complex_numbers_are_refused[cbrt]
  - reason: "fix rounds to nearest, not toward zero: fix(1.75) is 2."
    kind: value
    cases:
      - fallback/elementwise/outputs::out_receives_the_result_of_one_operand[fix]
      - fallback/elementwise/rounding::halves_and_signs[fix,result3,float16]
      - fallback/elementwise/rounding::halves_and_signs[fix,result3,float32]
      - fallback/elementwise/rounding::halves_and_signs[fix,result3,float64]
      - fallback/elementwise/rounding::the_last_bit_and_huge_numbers[fix,float32]
      - fallback/elementwise/rounding::the_last_bit_and_huge_numbers[fix,float64]
      - fallback/elementwise/shapes::one_operand_of_any_shape[fix]
      - fallback/elementwise/shapes::one_long_operand[fix,float32,3,22005]
      - fallback/elementwise/shapes::one_long_operand[fix,float64,13,83]
      - fallback/sweeps/one_operand::at_every_magnitude[fix]
      - fallback/sweeps/rare_pairings::whole_blocks_of_one_operand[exact]
  - reason: "A slice with a negative step and a bound takes the wrong elements: arange(7)[5:1:-2] is [4, 2]."
    kind: value
    cases:
      - fallback/indexing/basic::slice_backward[5,1,-2,[15,13]]
      - fallback/indexing/basic::slice_backward[5,0,-3,[15,12]]
      - fallback/indexing/basic::slice_backward[2,None,-1,[12,11,10]]
      - fallback/indexing/basic::slice_backward[-2,-5,-1,[15,14,13]]
      - fallback/indexing/basic::slice_backward[99,4,-1,[16,15]]
      - fallback/indexing/basic::slice_backward[1,-99,-1,[11,10]]
      - fallback/shapes/long::slices_a_long_vector[-2,-3]
  - reason: "A slice with a negative step and a bound takes the wrong elements: arange(7)[5:1:-2] is [4, 2]."
    kind: shape
    cases:
      - fallback/indexing/basic::slice_is_empty_when_stop_is_not_ahead[None,-1,-1]
      - fallback/indexing/basic::reversed_slices_of_several_axes
  - reason: "median, quantile and percentile of a whole array have shape (1,) instead of ()."
    kind: shape
    cases:
      - fallback/reduction/axes::each_axis_of_three[median]
      - fallback/reduction/axes::one_element[median]
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[median,67]
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[median,9001]
      - fallback/reduction/long_inputs::the_last_element_tips_the_middle[median,1031]
      - fallback/reduction/long_inputs::the_last_element_tips_the_middle[median,70001]
      - fallback/reduction/long_inputs::the_last_element_tips_a_quantile[quantile,0.5,1031]
      - fallback/reduction/long_inputs::the_last_element_tips_a_quantile[quantile,0.5,70001]
      - fallback/reduction/long_inputs::the_last_element_tips_a_quantile[percentile,50,1031]
      - fallback/reduction/long_inputs::the_last_element_tips_a_quantile[percentile,50,70001]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[median,float32]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[median,float64]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[quantile,0.3,float32]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[quantile,0.3,float64]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[percentile,30,float32]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[percentile,30,float64]
      - fallback/statistics/mean::integers_do_not_overflow[median,int8]
      - fallback/statistics/mean::integers_do_not_overflow[median,uint8]
      - fallback/statistics/mean::integers_do_not_overflow[median,int32]
      - fallback/statistics/mean::integers_do_not_overflow[median,int64]
      - fallback/statistics/mean::integers_do_not_overflow[median,uint64]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[bool]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[int8]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[uint8]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[int32]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[int64]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[float32]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[float64]
      - fallback/statistics/quantiles::median_of_a_long_input[*]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,uint8]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,int32]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,float32]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,float64]
      - fallback/statistics/quantiles::result_dtype[percentile,30,uint8]
      - fallback/statistics/quantiles::result_dtype[percentile,30,int32]
      - fallback/statistics/quantiles::result_dtype[percentile,30,float32]
      - fallback/statistics/quantiles::result_dtype[percentile,30,float64]
      - fallback/statistics/quantiles::one_value_is_every_quantile[quantile,0.3]
      - fallback/statistics/quantiles::one_value_is_every_quantile[percentile,30]
      - fallback/sweeps/long::running_totals_and_orderings[int64]
      - fallback/sweeps/long::running_totals_and_orderings[float64]
      - fallback/sweeps/reductions::of_integer_extremes[median]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[median]
      - fallback/sweeps/reductions::quantile_by_each_method[quantile,0.3]
      - fallback/sweeps/reductions::quantile_by_each_method[percentile,30]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[median]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[median]
      - fallback/sweeps/round_lengths::scans_or_orders[median]
      - fallback/sweeps/hard_lanes::one_nan_or_infinity_counts_anywhere_in_a_lane[median]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[median]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[median]
  - reason: "In torch itself, quantile interpolates with inf - inf, so the median of [inf, inf, inf] is NaN."
    kind: value
    cases:
      - fallback/statistics/quantiles::median_ignores_infinite_outliers[median]
  - reason: "Quantiles of float16 are float32, those of complex numbers are real, and methods that pick an element turn integers into floats."
    kind: dtype
    cases:
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[float16]
      - fallback/statistics/quantiles::median_of_odd_and_even_counts[complex64]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,float16]
      - fallback/statistics/quantiles::result_dtype[percentile,30,float16]
      - fallback/statistics/quantiles::quantile_that_picks_keeps_integers_whole[*]
      - fallback/sweeps/reductions::of_lanes_of_special_values[median]
      - fallback/sweeps/reductions::an_average_does_not_overflow_where_the_sum_would[median]
      - fallback/sweeps/non_finite_paths::an_infinity_with_no_nan_beside_it_stays_infinite[median]
  - reason: "median along an empty axis raises instead of giving NaN."
    kind: raised
    cases:
      - fallback/statistics/mean::nothing_has_no_statistic[median]
  - reason: "cumsum and cumprod do not widen: narrow integers wrap, and booleans raise."
    kind: dtype
    cases:
      - fallback/reduction/long_inputs::running_totals_carry_across_blocks[cumsum,int32,1031]
      - fallback/reduction/methods::cumsum_method[int32]
      - fallback/reduction/methods::cumprod_method[int32]
      - fallback/reduction/running::result_dtype[cumsum,int8]
      - fallback/reduction/running::result_dtype[cumsum,int16]
      - fallback/reduction/running::result_dtype[cumsum,int32]
      - fallback/reduction/running::result_dtype[cumsum,uint8]
      - fallback/reduction/running::result_dtype[cumprod,int8]
      - fallback/reduction/running::result_dtype[cumprod,int16]
      - fallback/reduction/running::result_dtype[cumprod,int32]
      - fallback/reduction/running::result_dtype[cumprod,uint8]
      - fallback/sweeps/long::running_totals_and_orderings[int16]
      - fallback/sweeps/longest::scans_or_orders_a_long_vector[cumsum]
      - fallback/sweeps/longest::scans_or_orders_long_rows_and_columns[cumsum]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumsum]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumprod]
      - fallback/sweeps/few_elements::one_element_keeps_its_other_axes[cumsum]
      - fallback/sweeps/few_elements::one_element_keeps_its_other_axes[cumprod]
      - fallback/sweeps/rare_pairings::methods_of_the_other_integers[int16]
      - fallback/sweeps/longest::a_method_carries_its_running_total
      - fallback/sweeps/narrow_integers::the_total_of_a_method_outgrows_the_dtype[int8]
      - fallback/sweeps/narrow_integers::the_total_of_a_method_outgrows_the_dtype[int16]
      - fallback/sweeps/narrow_integers::the_total_of_a_method_outgrows_the_dtype[int32]
  - reason: "cumsum and cumprod do not widen: narrow integers wrap, and booleans raise."
    kind: raised
    cases:
      - fallback/reduction/running::result_dtype[cumsum,bool]
      - fallback/reduction/running::result_dtype[cumprod,bool]
      - fallback/sweeps/accumulators::widens_a_small_integer_of_no_axes[cumsum]
      - fallback/sweeps/method_keywords::methods_of_booleans
  - reason: "cumsum and cumprod do not widen: narrow integers wrap, and booleans raise."
    kind: value
    cases:
      - fallback/sweeps/narrow_integers::the_total_of_a_method_outgrows_the_dtype[uint8]
  - reason: "In torch itself, sign(NaN) is 0."
    kind: value
    cases:
      - fallback/elementwise/arithmetic::signs_of_floats[sign,float16]
      - fallback/elementwise/arithmetic::signs_of_floats[sign,float32]
      - fallback/elementwise/arithmetic::signs_of_floats[sign,float64]
      - fallback/elementwise/shapes::one_operand_with_special_values_at_every_position[sign]
      - fallback/sweeps/one_operand::at_every_magnitude[sign]
      - fallback/sweeps/non_finite_paths::an_operand_of_no_axes[sign]
  - reason: "In torch itself, heaviside(NaN, v) is 0."
    kind: value
    cases:
      - fallback/elementwise/floating::heaviside_passes_on_nan_only_where_it_is_used[*]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[heaviside]
  - reason: "In torch itself, complex addition multiplies its second operand by 1+0j, which loses the sign of a zero."
    kind: value
    cases:
      - fallback/elementwise/arithmetic::complex_numbers[add,complex64]
      - fallback/elementwise/arithmetic::complex_numbers[add,complex128]
  - reason: "In torch itself, fmod and remainder give NaN when the quotient overflows: fmod(3e38, 0.1) in float32."
    kind: value
    cases:
      - fallback/elementwise/division::the_remainder_of_a_huge_dividend_is_exact[remainder,float32]
      - fallback/elementwise/division::the_remainder_of_a_huge_dividend_is_exact[fmod,float32]
  - reason: "In torch itself, a remainder of zero has the sign of the dividend, not of the divisor: 6.0 % -3.0 is +0."
    kind: value
    cases:
      - fallback/elementwise/division::the_sign_of_a_zero_result[remainder,float32]
      - fallback/elementwise/division::the_sign_of_a_zero_result[remainder,float64]
      - fallback/elementwise/division::the_sign_of_a_zero_result[divmod,float32]
      - fallback/elementwise/division::the_sign_of_a_zero_result[divmod,float64]
      - fallback/elementwise/division::infinite_operands[remainder,float32]
      - fallback/elementwise/division::infinite_operands[remainder,float64]
      - fallback/elementwise/operators::remainder[float32]
      - fallback/elementwise/operators::remainder[float64]
      - fallback/elementwise/operators::divmod_builtin[float64]
      - fallback/elementwise/spellings::of_two_real_numbers[mod,float32]
      - fallback/elementwise/spellings::of_two_real_numbers[mod,float64]
      - fallback/sweeps/long::functions_of_two_operands[float16]
      - fallback/sweeps/long::functions_of_two_operands[float64]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[remainder]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[mod]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[remainder]
      - fallback/sweeps/plain_numbers::zero_on_either_side[mod]
      - fallback/sweeps/plain_numbers::a_boolean_is_zero_or_one[remainder]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[remainder]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts_in_operators
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[remainder]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[divmod]
  - reason: "In torch itself, pow(0j, 0j) is NaN instead of 1."
    kind: value
    cases:
      - fallback/elementwise/power::power_of_complex_zero[*]
  - reason: "In torch itself, sinh and cosh overflow early: sinh(710.0) is inf in float64, not 1.1e308."
    kind: value
    cases:
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[sinh,0.69,float64,709.78]
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[cosh,0.69,float64,709.78]
  - reason: "In torch itself, searchsorted does not find NaN among the NaNs that sort puts last, and places other values after them."
    kind: value
    cases:
      - fallback/sorting/searching::searchsorted_among_special_values[*]
      - fallback/sweeps/hard_values::float16_has_nan_too
  - reason: "In torch itself, kron raises if an operand is transposed."
    kind: raised
    cases:
      - fallback/linear/outer::kron_puts_a_scaled_copy_in_each_block
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[2,3],[3,2]]
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[3],[2,2]]
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[2,2],[3]]
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[2,1,2],[2,2]]
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[9,7],[5,11]]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[kron]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[kron]
      - fallback/sweeps/linear::product_of_repeated_rows[kron]
      - fallback/sweeps/linear::product_of_many_axes[kron]
      - fallback/sweeps/few_elements::a_stack_of_one_pair_stays_a_stack[kron]
      - fallback/sweeps/rare_pairings::rare_functions_of_a_broadcast_view
      - fallback/sweeps/non_finite_paths::nan_on_the_right_reaches_the_result[kron]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[kron]
      - fallback/sweeps/squares::two_views_of_one_array[kron]
  - reason: "In torch itself, isin raises if its test elements are transposed."
    kind: raised
    cases:
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[uint8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int32]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int64]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float16]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float32]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float64]
      - fallback/sweeps/deep_operands::an_operand_with_many_axes_is_flattened_in_row_major_order[isin]
  - reason: "In torch itself, trapezoid subtracts the ends from the sum, so an infinite end gives NaN."
    kind: value
    cases:
      - fallback/reduction/differences::trapezoid_of_special_values
      - fallback/sweeps/non_finite_paths::an_infinity_with_no_nan_beside_it_stays_infinite[trapezoid]
  - reason: "In torch itself, take_along_dim wraps an index that is past the end instead of raising."
    kind: not_refused
    cases:
      - fallback/indexing/take::take_along_axis_checks_its_positions
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[take_along_axis,-4]
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[take_along_axis,3]
      - fallback/sweeps/misfits::a_position_just_outside_the_flattened_array_is_refused[take_along_axis,-7]
      - fallback/sweeps/misfits::a_position_just_outside_the_flattened_array_is_refused[take_along_axis,6]
  - reason: "In torch itself, pad passes its value as a double, so 2**53 + 1 becomes 2**53 in int64."
    kind: value
    cases:
      - fallback/shapes/pad::pad_with_a_constant[9007199254740993,int64]
  - reason: "In torch itself, a Python integer outside the dtype wraps before it is compared: uint8 7 == 263."
    kind: value
    cases:
      - fallback/elementwise/comparison::a_python_integer_outside_the_dtype_compares_by_value[*]
      - fallback/sweeps/methods::comparison_with_an_integer_out_of_range[*]
  - reason: "clip wraps a Python bound that the dtype cannot hold: clip(uint8 0, -1, 300) is 44."
    kind: value
    cases:
      - fallback/elementwise/extremes::clip_ignores_a_python_bound_outside_the_dtype
  - reason: "all and any of uint8 give uint8, not bool."
    kind: dtype
    cases:
      - fallback/reduction/truth::integers_whose_bits_cancel_or_lie_high[all,uint8]
      - fallback/reduction/truth::integers_whose_bits_cancel_or_lie_high[any,uint8]
      - fallback/sweeps/reductions::of_integer_extremes[all]
      - fallback/sweeps/reductions::of_integer_extremes[any]
  - reason: "int64 is compared with uint64 in float64, so 2**63 - 1 equals 2**63."
    kind: value
    cases:
      - fallback/elementwise/comparison::signed_against_unsigned[equal,int64,uint64]
      - fallback/elementwise/comparison::signed_against_unsigned[not_equal,int64,uint64]
      - fallback/elementwise/comparison::signed_against_unsigned[less,int64,uint64]
      - fallback/elementwise/comparison::signed_against_unsigned[greater_equal,int64,uint64]
  - reason: "square, reciprocal and matrix_power turn integers into float64."
    kind: dtype
    cases:
      - fallback/elementwise/arithmetic::integers_at_their_extremes[square,int8]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[square,int16]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[square,int32]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[square,int64]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[square,uint8]
      - fallback/elementwise/arithmetic::reciprocal_of_an_integer_is_an_integer[*]
      - fallback/elementwise/arithmetic::booleans_as_numbers[square]
      - fallback/linear/solve::matrix_power_keeps_integers_whole[int32,0]
      - fallback/linear/solve::matrix_power_keeps_integers_whole[int32,45]
      - fallback/linear/solve::matrix_power_keeps_integers_whole[int64,91]
      - fallback/linear/solve::matrix_power_keeps_integers_whole[uint8,20]
      - fallback/sweeps/linear::matrix_power_in_every_dtype
      - fallback/sweeps/plain_numbers::a_number_alone_keeps_its_kind[square]
      - fallback/sweeps/narrow_integers::a_product_of_larger_matrices_keeps_every_bit[int64,300000007]
  - reason: "fabs and rint of integers give integers, not floats."
    kind: dtype
    cases:
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[fabs,int32]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[rint,int32]
      - fallback/sweeps/plain_numbers::a_number_alone_is_a_double[fabs]
      - fallback/sweeps/plain_numbers::a_number_alone_is_a_double[rint]
  - reason: "conjugate and ** of booleans do not give NumPy's int8."
    kind: dtype
    cases:
      - fallback/elementwise/arithmetic::booleans_as_numbers[conjugate]
      - fallback/language/scalars::squaring_bools_with_the_operator_gives_int8
  - reason: "round leaves integers alone whatever `decimals` is: round(1267, -2) is 1267."
    kind: value
    cases:
      - fallback/elementwise/rounding::round_integers_to_tens_and_hundreds[int16,-1,[20,20,-20,250,350,-1270]]
      - fallback/elementwise/rounding::round_integers_to_tens_and_hundreds[int16,-2,[0,0,0,200,400,-1300]]
      - fallback/elementwise/rounding::round_integers_to_tens_and_hundreds[int64,-1,[20,20,-20,250,350,-1270]]
      - fallback/elementwise/rounding::round_integers_to_tens_and_hundreds[int64,-2,[0,0,0,200,400,-1300]]
  - reason: "round leaves integers alone whatever `decimals` is: round(1267, -2) is 1267."
    kind: not_refused
    cases:
      - fallback/elementwise/rounding::round_works_in_the_dtype_of_out
  - reason: "positive, conjugate, round, take, flatten and astype may return their operand's memory instead of a copy."
    kind: value
    cases:
      - fallback/elementwise/outputs::an_unchanged_result_is_still_a_copy[positive]
      - fallback/elementwise/outputs::an_unchanged_result_is_still_a_copy[conjugate]
      - fallback/elementwise/outputs::an_unchanged_result_is_still_a_copy[round]
      - fallback/indexing/views::methods_give_copies
      - fallback/sweeps/sharing::gives_a_copy[positive,float32,[]]
      - fallback/sweeps/sharing::gives_a_copy[conj,float32,[]]
      - fallback/sweeps/sharing::gives_a_copy[conjugate,float32,[]]
      - fallback/sweeps/sharing::gives_a_copy[take,float32,[0,0]]
      - fallback/sweeps/sharing::an_operator_with_a_neutral_operand_gives_a_copy[*]
      - fallback/sweeps/sharing::a_copy_of_any_shape_is_a_copy[*]
      - fallback/sweeps/sharing::a_copy_of_repeated_rows_has_rows_of_its_own[positive]
      - fallback/sweeps/sharing::a_copy_of_repeated_rows_has_rows_of_its_own[conj]
  - reason: "positive, conjugate, round, take, flatten and astype may return their operand's memory instead of a copy."
    kind: mutation
    cases:
      - fallback/sweeps/stated_defaults::a_copy_that_is_asked_for_is_made
  - reason: "diag of a matrix is a copy, not a view."
    kind: value
    cases:
      - fallback/indexing/views::is_a_view_with_arguments[diag,[1]]
  - reason: "Functions of one operand ignore `where`, and overwrite all of `out`."
    kind: value
    cases:
      - fallback/elementwise/outputs::where_with_one_operand
      - fallback/sweeps/rare_pairings::a_mask_limits_what_one_float_writes
  - reason: "sqrt(x, dtype=int32) gives floats instead of raising."
    kind: not_refused
    cases:
      - fallback/elementwise/outputs::dtype_needs_a_loop
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: dtype
    cases:
      - fallback/creation/ranges::gives_fifty_float64_samples_by_default[geomspace]
      - fallback/creation/ranges::geomspace_has_a_constant_ratio[float64]
      - fallback/creation/ranges::geomspace_where_the_ratio_of_the_ends_overflows
      - fallback/creation/ranges::geomspace_along_the_imaginary_axis
      - fallback/shapes/long::does_not_drift[geomspace,float64]
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: raised
    cases:
      - fallback/creation/ranges::of_very_few_samples[geomspace,1]
      - fallback/creation/ranges::between_arrays[geomspace,0]
      - fallback/sweeps/side_operands::ends_of_a_progression[geomspace,uint8]
      - fallback/sweeps/side_operands::ends_of_a_progression[geomspace,int32]
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: value
    cases:
      - fallback/creation/ranges::between_equal_ends[geomspace]
      - fallback/creation/ranges::geomspace_between_negative_ends
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: not_refused
    cases:
      - fallback/creation/ranges::geomspace_refuses_zero
  - reason: "linspace and logspace raise for ends that are arrays."
    kind: raised
    cases:
      - fallback/creation/ranges::between_arrays[linspace,0]
      - fallback/creation/ranges::between_arrays[logspace,0]
      - fallback/sweeps/side_operands::ends_of_a_progression[linspace,uint8]
      - fallback/sweeps/side_operands::ends_of_a_progression[linspace,int32]
      - fallback/sweeps/side_operands::ends_of_a_progression[logspace,uint8]
      - fallback/sweeps/side_operands::ends_of_a_progression[logspace,int32]
  - reason: "linspace with an integer dtype truncates instead of flooring."
    kind: value
    cases:
      - fallback/creation/ranges::linspace_floors_for_an_integer_dtype
  - reason: "torch's default float32 shows where NumPy gives float64: integer division, arctan2, ldexp, sinc, i0, where, cov, identity, tri, logspace, fftfreq."
    kind: dtype
    cases:
      - fallback/creation/matrices::is_square_and_float64_by_default[identity]
      - fallback/creation/matrices::is_square_and_float64_by_default[tri]
      - fallback/creation/ranges::gives_fifty_float64_samples_by_default[logspace]
      - fallback/elementwise/arithmetic::divide_turns_integers_into_float64[*]
      - fallback/elementwise/operators::divide[int8]
      - fallback/elementwise/operators::divide[int32]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[sinc,uint8]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[sinc,int32]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[i0,uint8]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[i0,int32]
      - fallback/elementwise/real_maths_of_two::integers_become_floats[arctan2,int64]
      - fallback/elementwise/selection::where_with_a_python_scalar[int32,0.5]
      - fallback/elementwise/selection::where_with_two_python_scalars[1,0.5]
      - fallback/elementwise/shapes::two_operands_broadcast[ldexp,int32]
      - fallback/elementwise/shapes::an_empty_axis_broadcasts_with_length_one[ldexp,int32]
      - fallback/elementwise/shapes::two_long_operands[ldexp,int32,3,22005]
      - fallback/elementwise/shapes::two_long_operands[ldexp,int32,13,83]
      - fallback/elementwise/spellings::of_two_integers[true_divide,int8]
      - fallback/elementwise/spellings::of_two_integers[true_divide,int32]
      - fallback/elementwise/spellings::of_two_integers[true_divide,int64]
      - fallback/jit/creation::logspace_with_base_two
      - fallback/linear/frequencies::fftfreq_counts_the_middle_bin_as_negative
      - fallback/linear/frequencies::rfftfreq_counts_the_middle_bin_as_positive
      - fallback/linear/frequencies::frequencies_divide_by_the_spacing[*]
      - fallback/statistics/covariance::rows_are_variables[cov,int8]
      - fallback/statistics/covariance::rows_are_variables[cov,uint8]
      - fallback/statistics/covariance::rows_are_variables[cov,int64]
      - fallback/statistics/covariance::rows_are_variables[corrcoef,int8]
      - fallback/statistics/covariance::rows_are_variables[corrcoef,uint8]
      - fallback/statistics/covariance::rows_are_variables[corrcoef,int64]
      - fallback/sweeps/methods::operators[int8]
      - fallback/sweeps/methods::operators[int32]
      - fallback/sweeps/methods::operators[int64]
      - fallback/sweeps/methods::operators[uint8]
      - fallback/sweeps/two_operands::divides_integer_extremes[divide]
      - fallback/sweeps/two_operands::divides_integer_extremes[true_divide]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[divide]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[true_divide]
      - fallback/sweeps/dtype_pairs::beside_a_wide_unsigned_integer[divide]
      - fallback/sweeps/dtype_pairs::beside_a_wide_unsigned_integer[true_divide]
      - fallback/sweeps/dtype_pairs::beside_a_float[linalg.outer]
      - fallback/sweeps/dtype_pairs::arithmetic_operators_of_two_integer_dtypes
      - fallback/sweeps/fresh_results::a_made_array_is_not_kept_for_the_next_call[identity,[2]]
      - fallback/sweeps/fresh_results::a_made_array_is_not_kept_for_the_next_call[tri,[2]]
      - fallback/sweeps/fresh_results::a_made_array_is_not_kept_for_the_next_call[logspace,[0,1,3]]
      - fallback/sweeps/fresh_results::a_made_array_is_not_kept_for_the_next_call[fft.fftfreq,[3]]
      - fallback/sweeps/fresh_results::a_made_array_is_not_kept_for_the_next_call[fft.rfftfreq,[4]]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[cov]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[divide]
      - fallback/sweeps/python_numbers::a_numpy_scalar_promotes[divide]
      - fallback/sweeps/plain_numbers::a_number_alone_is_a_double[sinc]
      - fallback/sweeps/exact_arguments::spacings
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[-7]
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[7]
  - reason: "vander, cov, corrcoef, bincount, where, clip, outer and kron give a narrower dtype than NumPy promotes to."
    kind: dtype
    cases:
      - fallback/creation/matrices::vander_has_decreasing_powers[float32]
      - fallback/elementwise/selection::where_promotes_its_choices[int32,float32]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[cov,float32]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[corrcoef,float32]
      - fallback/reduction/precision::bincount_keeps_the_digits_of_its_weights[float32]
      - fallback/shapes/edge_shapes::of_an_empty_vector[vander]
      - fallback/statistics/bins::bincount_adds_weights_as_doubles[float32]
      - fallback/statistics/covariance::rows_are_variables[cov,float32]
      - fallback/statistics/covariance::rows_are_variables[corrcoef,float32]
      - fallback/sweeps/reductions::does_not_cancel_far_from_zero[cov]
      - fallback/sweeps/reductions::does_not_cancel_far_from_zero[corrcoef]
      - fallback/sweeps/dtype_pairs::beside_a_float[outer]
      - fallback/sweeps/dtype_pairs::beside_a_float[kron]
      - fallback/sweeps/dtype_pairs::beside_float16[outer]
      - fallback/sweeps/dtype_pairs::where_beside_a_float
      - fallback/sweeps/dtype_pairs::clip_by_bounds_of_another_kind
      - fallback/sweeps/stated_defaults::rows_are_variables
      - fallback/sweeps/stated_defaults::radians_and_falling_powers
      - fallback/sweeps/dtype_pairs::a_multiplied_integer_keeps_digits_that_the_float_beside_it_lacks[outer]
      - fallback/sweeps/dtype_pairs::a_multiplied_integer_keeps_digits_that_the_float_beside_it_lacks[kron]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[cov]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[corrcoef]
      - fallback/sweeps/few_elements::one_observation_has_no_covariance[cov]
      - fallback/sweeps/few_elements::one_observation_has_no_covariance[corrcoef]
      - fallback/sweeps/squares::observations_are_weighed_and_variables_are_not[true]
      - fallback/sweeps/squares::observations_are_weighed_and_variables_are_not[false]
  - reason: "cov and corrcoef ignore rowvar=False."
    kind: shape
    cases:
      - fallback/statistics/covariance::columns_can_be_variables[*]
  - reason: "cov and corrcoef ignore rowvar=False."
    kind: raised
    cases:
      - fallback/sweeps/keywords::cov_takes_weights_beside_its_other_keywords
  - reason: "cov and corrcoef ignore rowvar=False."
    kind: value
    cases:
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[cov,false]
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[corrcoef,false]
  - reason: "array of a list of arrays goes through Python numbers, and loses their dtype."
    kind: dtype
    cases:
      - fallback/creation/array::array_stacks_a_list_of_arrays
      - fallback/creation/array::array_promotes_numpy_scalars_with_python_numbers
      - fallback/sweeps/argument_forms::a_later_array_in_a_list_widens_the_result[array]
      - fallback/sweeps/argument_forms::a_later_array_in_a_list_widens_the_result[asarray]
      - fallback/sweeps/dtype_pairs::a_joined_integer_keeps_digits_that_the_float_beside_it_lacks[array]
  - reason: "array, the scalar types and arange silently cast a Python number that the dtype cannot hold: array([128], dtype=int8) is [-128]."
    kind: not_refused
    cases:
      - fallback/creation/array::python_integer_must_fit[*]
      - fallback/creation/array::scalar_type_needs_an_integer_that_fits
      - fallback/creation/array::array_refuses_nan_as_an_integer
      - fallback/creation/array::array_refuses_complex_as_a_float
      - fallback/creation/ranges::arange_needs_a_start_that_fits
  - reason: "nbytes of a view is that of the whole storage."
    kind: value
    cases:
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[bool]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[int8]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[uint16]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[int32]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[int64]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[float16]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[float32]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[float64]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[complex64]
      - fallback/dtypes/attributes::dtype_itemsize_and_nbytes[complex128]
  - reason: "result_type takes Python scalars as 64-bit: result_type(uint8, 1) is int64."
    kind: dtype
    cases:
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[uint8]
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[int32]
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[float16]
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[float32]
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[complex64]
  - reason: "result_type depends on the order of its arguments: (int8, uint8, float16) gives float32."
    kind: dtype
    cases:
      - fallback/dtypes/queries::result_type_of_many_does_not_depend_on_their_order
  - reason: "iinfo(t).dtype is a string, which does not equal t."
    kind: value
    cases:
      - fallback/dtypes/queries::iinfo_gives_the_limits[*]
  - reason: "divmod takes a Python scalar as 64-bit: divmod(int8 array, 2) is int64."
    kind: dtype
    cases:
      - fallback/elementwise/operators::divmod_builtin[int8]
      - fallback/elementwise/operators::divmod_builtin[int32]
      - fallback/elementwise/operators::divmod_builtin[float32]
      - fallback/language/scalars::divmod_applies_to_arrays
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[divmod]
      - fallback/sweeps/plain_numbers::divmod_of_a_negative_number
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[divmod]
      - fallback/sweeps/constants::operators_by_a_power_of_two_of_either_sign[-4]
      - fallback/sweeps/constants::operators_by_a_power_of_two_of_either_sign[-1]
      - fallback/sweeps/constants::operators_by_a_power_of_two_of_either_sign[2]
      - fallback/sweeps/constants::operators_by_a_power_of_two_of_either_sign[8]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float16,0.3]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float32,0.1]
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[-2.5]
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[2.5]
  - reason: "divide raises for a Python integer that the dtype of the array cannot hold: uint8 / 1000."
    kind: raised
    cases:
      - fallback/elementwise/promotion::divide_takes_a_python_integer_of_any_size
  - reason: "A subscript with two ellipses is accepted."
    kind: not_refused
    cases:
      - fallback/indexing/basic::second_ellipsis_is_refused
  - reason: "Index arrays of uint32 and uint64 raise, and take also refuses int8 and int16 and reads uint8 as a mask."
    kind: raised
    cases:
      - fallback/indexing/advanced::unsigned_index_array_is_not_a_mask[uint32]
      - fallback/indexing/advanced::unsigned_index_array_is_not_a_mask[uint64]
      - fallback/indexing/take::take_with_any_index_dtype[int8]
      - fallback/indexing/take::take_with_any_index_dtype[uint8]
      - fallback/indexing/take::take_with_any_index_dtype[uint32]
      - fallback/sweeps/methods::an_index_of_any_integer_dtype
      - fallback/sweeps/side_operands::positions_of_take[uint8]
      - fallback/sweeps/side_operands::positions_of_take[int16]
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[int8]
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[uint8]
  - reason: "put_along_axis raises for a negative index."
    kind: raised
    cases:
      - fallback/indexing/take::put_along_axis_broadcasts_a_scalar
      - fallback/sweeps/movement::put_along_a_negative_axis
  - reason: "correlate raises if its second operand is the longer."
    kind: raised
    cases:
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,complex64,[3],[6]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,float32,[4],[7]]
      - fallback/linear/correlate::correlate_is_exact_on_long_vectors[float32,[130],[1025],valid]
  - reason: "dot of arrays with more than two axes is matmul."
    kind: shape
    cases:
      - fallback/linear/dot::dot_pairs_the_last_axis_with_the_second_to_last[float32,[2,2,3],[2,3,2]]
      - fallback/linear/dot::dot_pairs_the_last_axis_with_the_second_to_last[complex64,[2,2,3],[2,3,2]]
      - fallback/sweeps/linear::product_of_many_axes[dot]
      - fallback/sweeps/sliced_operands::of_two_permuted_or_cut_operands[dot]
      - fallback/sweeps/few_elements::a_stack_of_one_pair_stays_a_stack[dot]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[dot]
      - fallback/sweeps/deep_operands::a_method_or_an_operator_pairs_the_same_axes
  - reason: "einsum returns the wider dtype that it computes in: int64 for int8, float32 for float16, whatever `dtype` says."
    kind: dtype
    cases:
      - fallback/linear/einsum::einsum_keeps_full_precision[float16,[2,5],[5,3]]
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[int8]
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[uint8]
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[int32]
      - fallback/linear/einsum::einsum_computes_in_the_given_dtype
      - fallback/sweeps/linear::einsum_in_every_dtype
      - fallback/sweeps/narrow_integers::a_product_of_larger_matrices_keeps_every_bit[int8,1]
      - fallback/sweeps/narrow_integers::a_product_of_larger_matrices_keeps_every_bit[int16,9]
      - fallback/sweeps/narrow_integers::a_product_of_larger_matrices_keeps_every_bit[int32,9001]
      - fallback/sweeps/squares::two_views_of_one_array_under_an_operator[int32]
  - reason: "matmul of booleans counts in uint8, so 256 true terms give False."
    kind: value
    cases:
      - fallback/linear/matmul::matmul_of_booleans_is_any_of_both
  - reason: "outer raises for operands that are not 1-d."
    kind: raised
    cases:
      - fallback/linear/outer::outer_flattens_its_operands[float32,[2,2],[3,2]]
      - fallback/linear/outer::outer_flattens_its_operands[float32,[],[3]]
      - fallback/sweeps/corners::lists_are_operands
      - fallback/sweeps/linear::product_in_every_inexact_dtype[outer]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[outer]
      - fallback/sweeps/linear::product_of_repeated_rows[outer]
      - fallback/sweeps/subnormals::products[*]
      - fallback/sweeps/non_finite_paths::nan_on_the_right_reaches_the_result[outer]
      - fallback/sweeps/deep_operands::an_operand_with_many_axes_is_flattened_in_row_major_order[outer]
      - fallback/sweeps/squares::two_views_of_one_array[outer]
  - reason: "sum and mean accumulate in the operand's dtype although `out` is wider."
    kind: value
    cases:
      - fallback/reduction/axes::a_wider_out_is_the_accumulator[*]
  - reason: "sum and prod ignore dtype=bool, and mean ignores an integer dtype."
    kind: dtype
    cases:
      - fallback/reduction/sum_and_prod::a_boolean_accumulator_is_logical[*]
      - fallback/statistics/mean::mean_in_a_chosen_dtype[int32,int32]
  - reason: "histogram accepts edges that do not increase."
    kind: not_refused
    cases:
      - fallback/statistics/bins::histogram_refuses[[1,2],[0,2,1],None]
  - reason: "histogram of integers counts in float64 and truncates its edges to int64, and its weighted counts have the wrong dtype."
    kind: value
    cases:
      - fallback/reduction/precision::looking_up_keeps_neighbours_apart[histogram,x2]
  - reason: "histogram of integers counts in float64 and truncates its edges to int64, and its weighted counts have the wrong dtype."
    kind: dtype
    cases:
      - fallback/statistics/bins::histogram_spans_the_data_with_ten_bins[uint8]
      - fallback/statistics/bins::histogram_spans_the_data_with_ten_bins[int32]
      - fallback/statistics/bins::histogram_spans_the_data_with_ten_bins[int64]
      - fallback/statistics/bins::histogram_closes_only_its_last_bin[int32]
      - fallback/statistics/bins::histogram_takes_uneven_edges[int32]
      - fallback/statistics/bins::histogram_adds_weights_in_their_dtype[int32]
      - fallback/statistics/bins::histogram_adds_weights_in_their_dtype[float64]
      - fallback/sweeps/sorting::counts_past_sixteen_bits[histogram]
      - fallback/sweeps/side_operands::weights_of_a_histogram[int16]
      - fallback/sweeps/side_operands::weights_of_a_histogram[float16]
      - fallback/sweeps/one_sign::a_histogram_spans_the_data_alone
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[uint8]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int64]
  - reason: "A weighted average of complex numbers drops their imaginary parts."
    kind: dtype
    cases:
      - fallback/statistics/mean::average_promotes_with_its_weights[complex64,float32]
  - reason: "average gives NaN instead of raising when its weights sum to zero."
    kind: not_refused
    cases:
      - fallback/statistics/mean::average_refuses_unfit_weights[[1,-1,0],1,ZeroDivisionError]
  - reason: "pad crops for a negative width instead of raising."
    kind: not_refused
    cases:
      - fallback/shapes/pad::pad_refuses_a_negative_width
  - reason: "pad raises for every complex array."
    kind: raised
    cases:
      - fallback/shapes/every_dtype::keeps_every_bit[pad,[[[0,0],[1,0]]],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[pad,[[[0,0],[1,0]]],[int64,float64,complex128]]
  - reason: "squeeze drops only the last of several axes, and does not check them."
    kind: shape
    cases:
      - fallback/shapes/reshape::squeeze_drops_only_the_axes_named
  - reason: "squeeze drops only the last of several axes, and does not check them."
    kind: not_refused
    cases:
      - fallback/shapes/reshape::squeeze_checks_its_axis[1]
      - fallback/shapes/reshape::squeeze_checks_its_axis[(0,0)]
      - fallback/sweeps/bad_arguments::squeeze_method_drops_no_longer_axis
  - reason: "argsort is not stable for kind='mergesort', and sort accepts any kind."
    kind: value
    cases:
      - fallback/sorting/sort::argsort_of_a_stable_kind_keeps_ties_in_order[mergesort]
  - reason: "argsort is not stable for kind='mergesort', and sort accepts any kind."
    kind: not_refused
    cases:
      - fallback/sorting/sort::sort_refuses_an_unknown_kind
  - reason: "zeros_like and its kin raise for a `shape` of another size."
    kind: raised
    cases:
      - fallback/creation/filled::like_takes_another_shape[*]
      - fallback/creation/filled::full_like_ignores_special_values
      - fallback/sweeps/keywords::takes_another_shape_and_another_dtype[*]
      - fallback/sweeps/stated_defaults::a_length_of_zero_is_a_shape
  - reason: "full and full_like raise for a fill value that is an array."
    kind: raised
    cases:
      - fallback/creation/filled::full_broadcasts_an_array
      - fallback/sweeps/hard_values::special_values_as_a_second_operand
      - fallback/sweeps/fresh_results::a_result_that_equals_a_later_argument_is_a_copy
      - fallback/sweeps/side_operands::a_fill_of_another_dtype[bool]
      - fallback/sweeps/side_operands::a_fill_of_another_dtype[uint8]
      - fallback/sweeps/side_operands::a_fill_of_another_dtype[int64]
      - fallback/sweeps/side_operands::a_fill_of_another_dtype[float64]
      - fallback/sweeps/sharing::a_repetition_has_elements_of_its_own
  - reason: "tril and triu raise for a vector."
    kind: raised
    cases:
      - fallback/creation/matrices::triangle_of_a_vector_repeats_it_as_rows[*]
  - reason: "random.normal and random.uniform raise for parameters that are lists."
    kind: raised
    cases:
      - fallback/creation/random::normal_without_spread_is_its_mean
      - fallback/creation/random::uniform_broadcasts_its_bounds
  - reason: "item raises for an index that is given as one tuple."
    kind: raised
    cases:
      - fallback/dtypes/attributes::item_takes_a_flat_or_a_full_index
  - reason: "dtype does not read a code with a byte order, such as '<f8'."
    kind: raised
    cases:
      - fallback/dtypes/queries::dtype_reads_names_and_codes
  - reason: "reshape raises for a shape that is an integer."
    kind: raised
    cases:
      - fallback/shapes/reshape::reshape_takes_an_integer_or_a_list
  - reason: "split and array_split raise for a negative position."
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[-2]]
      - fallback/shapes/split::at_positions[array_split,[-2]]
  - reason: "torch.device('cuda:256') is cuda:0: the index silently wraps in a byte"
    kind: not_refused
    cases:
      - placement/names::gpu_index_must_be_in_range[gpu:256]
  - reason: "matmul broadcasts its result into an `out` with other core axes."
    kind: not_refused
    cases:
      - fallback/linear/core_axes::the_core_axes_of_out_do_not_broadcast
  - reason: "In torch itself, x ** -0.5 is rsqrt(x): NaN for -inf and -inf for -0, not 0 and inf."
    kind: value
    cases:
      - fallback/sweeps/constants::the_power_operator_keeps_the_special_cases[float64]
  - reason: "isin, array_equal and searchsorted round integers to the narrower float beside them: int16 2049 equals float16 2048."
    kind: value
    cases:
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart[isin]
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart[array_equal]
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart[searchsorted]
  - reason: "linalg.solve of narrow integers beside float32 or complex64 has single precision, not double."
    kind: dtype
    cases:
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[linalg.solve]
      - fallback/sweeps/dtype_pairs::solve_takes_a_right_side_of_another_dtype
  - reason: "histogram accepts weights of another shape if their size is the same."
    kind: not_refused
    cases:
      - fallback/sweeps/misfits::equal_sizes_do_not_make_weights[histogram,ValueError]
  - reason: "In torch itself, tensordot broadcasts a contracted axis of length 1 instead of raising."
    kind: not_refused
    cases:
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[tensordot,[1,3],2]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[tensordot,[1,3],1]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[1,3],2]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[1,3],1]
  - reason: "tile raises for repetitions that are an array."
    kind: raised
    cases:
      - fallback/sweeps/narrow_integers::counts_add_up_past_their_dtype[int8]
      - fallback/sweeps/narrow_integers::counts_add_up_past_their_dtype[uint8]
  - reason: "heaviside raises for integers beside a Python float."
    kind: raised
    cases:
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[heaviside]
  - reason: "roll raises for shifts that are a list, and does not repeat a sequence of one shift for several axes."
    kind: raised
    cases:
      - fallback/sweeps/side_operands::a_list_of_axes_or_lengths_is_not_rewritten
  - reason: "The backend lacks a name or an ability that these cases use."
    kind: unsupported
    cases:
      - fallback/creation/array::asarray_takes_the_cpu_device
      - fallback/creation/array::fromiter_reads_any_iterable
      - fallback/creation/array::fromiter_stops_at_count
      - fallback/creation/array::frombuffer_is_little_endian[*]
      - fallback/creation/array::frombuffer_counts_items_and_offsets_bytes
      - fallback/creation/array::asarray_cannot_cast_without_copying
      - fallback/creation/array::fromiter_needs_count_items
      - fallback/creation/array::frombuffer_needs_whole_items
      - fallback/creation/random::randint_includes_low_and_excludes_high[*]
      - fallback/dtypes/queries::promotes_within_a_kind[promote_types,*]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,*]
      - fallback/dtypes/queries::isdtype_knows_each_kind[*]
      - fallback/dtypes/queries::isdtype_takes_dtypes_and_tuples
      - fallback/dtypes/queries::isdtype_refuses_an_unknown_kind
      - fallback/dtypes/queries::finfo_describes_the_format[*]
      - fallback/elementwise/selection::select_takes_the_first_condition_that_holds[*]
      - fallback/elementwise/selection::select_falls_back_on_its_default[*]
      - fallback/elementwise/selection::select_does_not_blend_its_choices[*]
      - fallback/elementwise/selection::select_broadcasts
      - fallback/elementwise/selection::select_needs_a_choice_for_each_condition[int32]
      - fallback/elementwise/selection::select_needs_boolean_conditions[int32]
      - fallback/indexing/take::take_along_axis_uses_the_last_axis_by_default
      - fallback/indexing/views::copy_argument_decides[asarray,*]
      - fallback/indexing/views::reshape_copy_argument_decides[*]
      - fallback/jit/creation::fromiter_drains_an_iterator
      - fallback/language/assignment::named_result_unpacks_and_has_fields
      - fallback/language/iteration::fromiter_reads_only_count_items
      - fallback/linear/dot::vecdot_keeps_the_axis_on_request[float32,[2,3],[2,3]]
      - fallback/linear/hermitian::cholesky_upper_is_the_conjugate_transpose[*]
      - fallback/linear/hermitian::cholesky_reads_only_its_own_triangle[*]
      - fallback/linear/svd::pinv_inverts_only_what_it_can[*]
      - fallback/linear/svd::pinv_cuts_off_relative_to_each_matrix
      - fallback/linear/svd::matrix_rank_rtol_is_relative_to_each_matrix
      - fallback/linear/svd::matrix_rank_takes_a_cutoff_for_each_matrix
      - fallback/linear/svd::matrix_rank_refuses_two_cutoffs
      - fallback/reduction/axes::each_axis_of_three[nanprod]
      - fallback/reduction/axes::each_axis_of_three[nanmax]
      - fallback/reduction/axes::each_axis_of_three[nanmin]
      - fallback/reduction/axes::each_axis_of_three[nanvar]
      - fallback/reduction/axes::each_axis_of_three[nanstd]
      - fallback/reduction/axes::each_axis_of_three[nanmedian]
      - fallback/reduction/axes::several_axes_in_any_order[nanprod]
      - fallback/reduction/axes::several_axes_in_any_order[nanmax]
      - fallback/reduction/axes::several_axes_in_any_order[nanmin]
      - fallback/reduction/axes::several_axes_in_any_order[nanvar]
      - fallback/reduction/axes::several_axes_in_any_order[nanstd]
      - fallback/reduction/axes::several_axes_in_any_order[nanmedian]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanprod]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanmax]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanmin]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanvar]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanstd]
      - fallback/reduction/axes::keepdims_leaves_length_one[nanmedian]
      - fallback/reduction/axes::one_element[nanprod]
      - fallback/reduction/axes::one_element[nanmax]
      - fallback/reduction/axes::one_element[nanmin]
      - fallback/reduction/axes::one_element[nanvar]
      - fallback/reduction/axes::one_element[nanstd]
      - fallback/reduction/axes::one_element[nanmedian]
      - fallback/reduction/axes::out_receives_the_result[nansum]
      - fallback/reduction/extremes::the_first_tie_wins[nanargmax,*]
      - fallback/reduction/extremes::the_first_tie_wins[nanargmin,*]
      - fallback/reduction/extremes::positions_along_each_axis[nanargmax]
      - fallback/reduction/extremes::positions_along_each_axis[nanargmin]
      - fallback/reduction/extremes::positions_with_keepdims[nanargmax]
      - fallback/reduction/extremes::positions_with_keepdims[nanargmin]
      - fallback/reduction/extremes::nothing_has_no_extreme[nanmax,*]
      - fallback/reduction/extremes::nothing_has_no_extreme[nanmin,*]
      - fallback/reduction/extremes::initial_competes[*]
      - fallback/reduction/long_inputs::the_last_element_counts[nanvar,*]
      - fallback/reduction/long_inputs::the_last_element_counts[nanstd,*]
      - fallback/reduction/long_inputs::running_totals_carry_across_blocks[nancumsum,*]
      - fallback/reduction/long_inputs::running_products_carry_across_blocks[nancumprod,*]
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[nanmax,*]
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[nanmin,*]
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[nanargmax,*]
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[nanargmin,*]
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[nanprod,*]
      - fallback/reduction/long_inputs::the_last_element_tips_the_middle[nanmedian,*]
      - fallback/reduction/long_inputs::the_last_element_tips_a_quantile[nanpercentile,*]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_all,*]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_counts,*]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_inverse,*]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nanprod]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nanmax]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nanmin]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nanmedian]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nancumsum]
      - fallback/reduction/precision::skipping_nan_keeps_the_digits_of_float32[nancumprod]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[nanpercentile,*]
      - fallback/reduction/precision::neighbours_stay_apart[*]
      - fallback/reduction/precision::looking_up_keeps_neighbours_apart[digitize,*]
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[nanprod]
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[nanmax]
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[nanmin]
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[nancumsum]
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[nancumprod]
      - fallback/reduction/running::each_axis_of_three[nancumsum]
      - fallback/reduction/running::each_axis_of_three[nancumprod]
      - fallback/reduction/running::empty_and_single_lanes[nancumsum]
      - fallback/reduction/running::empty_and_single_lanes[nancumprod]
      - fallback/reduction/running::no_axis_flattens_in_row_major_order[nancumsum]
      - fallback/reduction/running::no_axis_flattens_in_row_major_order[nancumprod]
      - fallback/reduction/running::include_initial_puts_the_identity_first[*]
      - fallback/reduction/running::out_may_be_the_input[cumulative_sum]
      - fallback/reduction/skipping_nans::nan_is_absent[nanprod,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nanmax,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nanmin,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nanvar,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nanstd,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nanmedian,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nancumsum,*]
      - fallback/reduction/skipping_nans::nan_is_absent[nancumprod,*]
      - fallback/reduction/skipping_nans::infinities_stay[nanprod]
      - fallback/reduction/skipping_nans::infinities_stay[nanmax]
      - fallback/reduction/skipping_nans::infinities_stay[nanmin]
      - fallback/reduction/skipping_nans::infinities_stay[nanvar]
      - fallback/reduction/skipping_nans::infinities_stay[nancumsum]
      - fallback/reduction/skipping_nans::infinities_stay[nancumprod]
      - fallback/reduction/skipping_nans::positions_count_the_nans[*]
      - fallback/reduction/skipping_nans::a_lane_of_nans_has_no_position[*]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanprod]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanmax]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanmin]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanvar]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanstd]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nanmedian]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nancumsum]
      - fallback/reduction/skipping_nans::integers_have_nothing_to_skip[nancumprod]
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[*]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanprod]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanmax]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanmin]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanvar]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanstd]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nanmedian]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nancumsum]
      - fallback/reduction/skipping_nans::doubles_keep_every_digit[nancumprod]
      - fallback/reduction/skipping_nans::ddof_comes_off_the_count_of_numbers[*]
      - fallback/reduction/skipping_nans::a_large_mean_does_not_cancel[*]
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nanprod]
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nancumsum]
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nancumprod]
      - fallback/reduction/skipping_nans::initial_counts_even_among_nans[*]
      - fallback/reduction/skipping_nans::many_nans_among_many_numbers[nanmax]
      - fallback/reduction/skipping_nans::many_nans_among_many_numbers[nanmin]
      - fallback/reduction/skipping_nans::many_nans_among_many_numbers[nanargmax]
      - fallback/reduction/skipping_nans::many_nans_among_many_numbers[nanargmin]
      - fallback/reduction/skipping_nans::many_nans_among_many_numbers[nanmedian]
      - fallback/shapes/reshape::reshape_refuses_a_forbidden_copy
      - fallback/sorting/searching::many_values_up_to_the_last[digitize]
      - fallback/sorting/sort::stable_argsort_keeps_ties_in_order[*]
      - fallback/sorting/sort::zeros_and_nans_are_ties[*]
      - fallback/sorting/sort::a_long_input_with_nans_and_ties[*]
      - fallback/sorting/unique::the_standard_functions[*]
      - fallback/sorting/unique::unique_all_names_its_fields[int32]
      - fallback/sorting/unique::unique_counts_and_unique_inverse_name_their_fields[int32]
      - fallback/sorting/unique::each_nan_stands_apart[*]
      - fallback/sorting/unique::unique_inverse_puts_nan_last
      - fallback/sorting/unique::the_two_zeros_are_one_value[*]
      - fallback/sorting/unique::close_values_stay_distinct[unique_counts,*]
      - fallback/sorting/unique::nothing_and_one_element[unique_all,*]
      - fallback/sorting/unique::nothing_and_one_element[unique_counts,*]
      - fallback/sorting/unique::nothing_and_one_element[unique_inverse,*]
      - fallback/sorting/unique::long_inputs[unique_all,*]
      - fallback/sorting/unique::long_inputs[unique_counts,*]
      - fallback/sorting/unique::long_inputs[unique_inverse,*]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[*]
      - fallback/statistics/bins::digitize_puts_nan_last
      - fallback/statistics/bins::digitize_compares_in_the_common_dtype
      - fallback/statistics/bins::digitize_refuses_edges_that_turn
      - fallback/statistics/mean::nothing_has_no_statistic[nanvar]
      - fallback/statistics/mean::nothing_has_no_statistic[nanmedian]
      - fallback/statistics/quantiles::median_ignores_infinite_outliers[nanmedian]
      - fallback/statistics/quantiles::result_dtype[nanpercentile,*]
      - fallback/statistics/quantiles::axes_and_keepdims[nanpercentile,30]
      - fallback/statistics/quantiles::the_axis_of_q_comes_first[nanpercentile,100]
      - fallback/statistics/quantiles::nan_spoils_its_lane_unless_it_is_skipped[nanpercentile,*]
      - fallback/statistics/quantiles::methods_count_only_the_numbers[nanpercentile,*]
      - fallback/statistics/quantiles::one_value_is_every_quantile[nanpercentile,30]
      - fallback/statistics/quantiles::weights_count_as_repeats[nanpercentile,100]
      - fallback/statistics/quantiles::q_outside_its_range_is_refused[nanpercentile,101]
      - fallback/statistics/variance::correction_is_the_standard_name_for_ddof[*]
      - fallback/statistics/variance::ddof_and_correction_exclude_each_other[*]
      - fallback/statistics/variance::a_known_mean_may_be_given[*]
      - fallback/sweeps/accumulators::include_initial_keeps_infinities_and_zeros[*]
      - fallback/sweeps/corners::rearranges_no_elements
      - fallback/sweeps/corners::functions_of_one_element
      - fallback/sweeps/corners::variance_takes_a_known_mean[*]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanprod]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanmax]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanmin]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanargmax]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanargmin]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanvar]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanstd]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanmedian]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nancumsum]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nancumprod]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanprod]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanmax]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanmin]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanargmax]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanargmin]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanvar]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanstd]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nanmedian]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nancumsum]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[nancumprod]
      - fallback/sweeps/reductions::of_no_lanes
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanprod]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanmax]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanmin]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanargmax]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanargmin]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanvar]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanstd]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nanmedian]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nancumsum]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[nancumprod]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[nanprod]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[nancumsum]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[nancumprod]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[nanvar]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[nanstd]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[nanmax]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[nanmin]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[nanargmax]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[nanargmin]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[nanmedian]
      - fallback/sweeps/reductions::does_not_cancel_far_from_zero[nanvar]
      - fallback/sweeps/reductions::does_not_cancel_far_from_zero[nanstd]
      - fallback/sweeps/reductions::quantile_along_each_axis_of_any_shape[nanpercentile,30]
      - fallback/sweeps/reductions::quantile_along_both_axes_of_a_large_matrix[nanpercentile,30]
      - fallback/sweeps/reductions::quantile_by_each_method[nanpercentile,30]
      - fallback/sweeps/reductions::quantiles_keep_their_order[nanpercentile,30]
      - fallback/sweeps/reductions::degrees_of_freedom_over_any_axes[nanvar]
      - fallback/sweeps/reductions::degrees_of_freedom_over_any_axes[nanstd]
      - fallback/sweeps/reductions::keeps_the_reduced_axis_of_a_position[nanargmax]
      - fallback/sweeps/reductions::keeps_the_reduced_axis_of_a_position[nanargmin]
      - fallback/sweeps/reductions::includes_the_initial_value_on_any_axis[*]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanvar]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanstd]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nancumsum]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nanprod]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nanvar]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nanstd]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nanmedian]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nancumsum]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[nancumprod]
      - fallback/sweeps/sharing::gives_a_copy[nanmax,float32,[0]]
      - fallback/sweeps/sharing::running_total_of_one_element_is_a_copy[nancumsum]
      - fallback/sweeps/sharing::choosing_all_of_an_array_gives_a_copy
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_counts]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_inverse]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_all]
      - fallback/sweeps/sorting::of_any_shape[unique_counts]
      - fallback/sweeps/sorting::of_any_shape[unique_inverse]
      - fallback/sweeps/sorting::of_any_shape[unique_all]
      - fallback/sweeps/sorting::argsort_of_integer_extremes
      - fallback/sweeps/sorting::argsort_of_any_shape
      - fallback/sweeps/sorting::argsort_takes_both_zeros_for_equal
      - fallback/sweeps/sorting::digitize_among_close_floats
      - fallback/sweeps/sorting::searches_for_values_of_any_shape
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_counts]
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_all]
      - fallback/sweeps/subnormals::reductions[*]
      - fallback/sweeps/subnormals::searches[*]
      - fallback/sweeps/two_operands::chooses_among_extremes_of_every_dtype[*]
      - fallback/linear/core_axes::vecdot_takes_another_axis_of_each_operand
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[nanmax]
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[nanmin]
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[nanargmax]
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[nanargmin]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[nanmax,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[nanmin,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[nanargmax,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[nanargmin,[]]
      - fallback/sweeps/bad_arguments::an_axis_named_twice_is_refused[nanmax]
      - fallback/sweeps/bad_arguments::select_needs_choices_that_broadcast
      - fallback/sweeps/bounds::the_first_and_the_last_quantile_are_the_extremes[nanpercentile,100]
      - fallback/sweeps/bounds::an_initial_value_of_zero_counts[nanmax,-1]
      - fallback/sweeps/bounds::a_width_of_zero_is_not_the_default
      - fallback/sweeps/dtype_pairs::select_beside_a_float
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_identity[nanprod]
      - fallback/sweeps/few_elements::along_an_empty_axis[nancumsum]
      - fallback/sweeps/few_elements::along_an_empty_axis[nancumprod]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_initial_value[*]
      - fallback/sweeps/few_elements::one_element_keeps_its_other_axes[nanmax]
      - fallback/sweeps/fresh_results::equals_its_operand_and_is_a_copy[nanmin,float32,[0]]
      - fallback/sweeps/fresh_results::equals_its_operand_and_is_a_copy[nanprod,float32,[0]]
      - fallback/sweeps/fresh_results::equals_its_operand_and_is_a_copy[nanmedian,float32,[0]]
      - fallback/sweeps/fresh_results::equals_its_operand_and_is_a_copy[nancumprod,float32,[0]]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[nanprod]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[nanmax]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[nanmin]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[nanmedian]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanprod]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanstd]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanmax]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanmin]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanargmax]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanargmin]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nanmedian]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nancumsum]
      - fallback/sweeps/hard_values::special_values_down_the_columns[nancumprod]
      - fallback/sweeps/hard_values::float64_keeps_its_digits_as_a_second_operand
      - fallback/sweeps/hard_values::select_passes_over_special_values
      - fallback/sweeps/hard_values::a_narrow_dtype_of_a_rare_function[*]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[nanprod]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[nanvar]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[nanstd]
      - fallback/sweeps/keywords::dtype_beside_axis[nancumsum]
      - fallback/sweeps/keywords::dtype_beside_axis[nancumprod]
      - fallback/sweeps/keywords::dtype_beside_include_initial[*]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[nanprod]
      - fallback/sweeps/keywords::correction_beside_axis_and_keepdims[*]
      - fallback/sweeps/keywords::a_given_mean_is_not_worked_out_again[*]
      - fallback/sweeps/keywords::an_empty_tuple_of_axes_reduces_nothing[nanprod]
      - fallback/sweeps/keywords::an_empty_tuple_of_axes_reduces_nothing[nanmax]
      - fallback/sweeps/keywords::an_empty_tuple_of_axes_reduces_nothing[nanmin]
      - fallback/sweeps/keywords::an_empty_tuple_of_axes_reduces_nothing[nanvar]
      - fallback/sweeps/keywords::method_beside_axis_and_keepdims[nanpercentile,30]
      - fallback/sweeps/keywords::a_hermitian_matrix_may_be_declared[*]
      - fallback/sweeps/keywords::maths_of_two_operands_takes_a_dtype
      - fallback/sweeps/method_keywords::arithmetic_in_place_broadcasts_and_keeps_the_dtype[*]
      - fallback/sweeps/method_keywords::masks_combine_in_place
      - fallback/sweeps/out::along_an_axis[nanmax]
      - fallback/sweeps/out::along_an_axis[nanmin]
      - fallback/sweeps/out::along_an_axis[nanprod]
      - fallback/sweeps/out::along_an_axis[nanmean]
      - fallback/sweeps/out::along_an_axis[nanvar]
      - fallback/sweeps/out::along_an_axis[cumulative_prod]
      - fallback/sweeps/out::along_an_axis[nancumsum]
      - fallback/sweeps/out::of_a_product[vecdot]
      - fallback/sweeps/rare_pairings::whole_blocks_in_a_total_or_a_search
      - fallback/sweeps/rare_pairings::a_long_iterable_is_read_to_its_end
      - fallback/sweeps/rare_pairings::frombuffer_reads_a_count_of_zero
      - fallback/sweeps/rare_pairings::out_receives_a_transform
      - fallback/sweeps/rare_pairings::out_receives_a_statistic
      - fallback/sweeps/rare_pairings::rare_functions_of_five_axes
      - fallback/sweeps/rare_pairings::rare_functions_of_no_elements
      - fallback/sweeps/rare_pairings::rare_functions_of_no_axes
      - fallback/sweeps/rare_pairings::rare_functions_of_one_element
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanvar]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanmax]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanmin]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanargmax]
      - fallback/sweeps/round_lengths::the_first_tie_wins_in_any_dtype[nanargmax]
      - fallback/sweeps/round_lengths::the_first_tie_wins_in_any_dtype[nanargmin]
      - fallback/sweeps/round_lengths::a_stable_order_of_any_length[*]
      - fallback/sweeps/round_lengths::a_long_second_operand
      - fallback/sweeps/round_lengths::select_and_repeat_reach_the_end
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[3,0]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[2,2]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[-1,6]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[1,-2]
      - fallback/sweeps/argument_forms::fromiter_needs_as_many_items_as_its_count
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[int16]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,int32]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,float64]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,int32]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,float64]
      - fallback/sweeps/non_finite_paths::an_operand_of_no_axes[nanprod]
      - fallback/sweeps/non_finite_paths::an_operand_of_no_axes[nancumsum]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[nanmax]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[nanmin]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[nanargmax]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[nanargmin]
      - fallback/sweeps/plain_numbers::as_a_fill
      - fallback/sweeps/range_ends::are_ordered[nanmax]
      - fallback/sweeps/range_ends::are_ordered[nanmin]
      - fallback/sweeps/range_ends::are_ordered[nanargmax]
      - fallback/sweeps/range_ends::are_ordered[nanargmin]
      - fallback/sweeps/range_ends::are_ordered[nanmedian]
      - fallback/sweeps/range_ends::are_quantiles[nanpercentile]
      - fallback/sweeps/range_ends::are_told_apart[unique_all]
      - fallback/sweeps/range_ends::are_told_apart[unique_counts]
      - fallback/sweeps/range_ends::are_told_apart[unique_inverse]
      - fallback/sweeps/range_ends::are_found
      - fallback/sweeps/range_ends::are_chosen
      - fallback/sweeps/range_ends::are_multiplied_to_a_plain_number[nanprod]
      - fallback/sweeps/range_ends::are_multiplied_to_a_plain_number[nancumprod]
      - fallback/sweeps/range_ends::have_a_spread[nanvar]
      - fallback/sweeps/range_ends::have_a_spread[nanstd]
      - fallback/sweeps/side_operands::edges_of_bins[uint8]
      - fallback/sweeps/side_operands::edges_of_bins[int16]
      - fallback/sweeps/side_operands::edges_of_bins[uint32]
      - fallback/sweeps/side_operands::edges_of_bins[uint64]
      - fallback/sweeps/side_operands::a_default_for_each_element[bool]
      - fallback/sweeps/side_operands::a_default_for_each_element[uint8]
      - fallback/sweeps/side_operands::a_default_for_each_element[int64]
      - fallback/sweeps/side_operands::a_default_for_each_element[float16]
      - fallback/sweeps/side_operands::a_default_for_each_element[complex64]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanprod]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanmax]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanmin]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanargmax]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanargmin]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[nanmedian]
      - fallback/sweeps/stated_defaults::the_lowest_quantile_is_the_minimum[nanpercentile]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[var]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[std]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[nanvar]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[nanstd]
      - fallback/sweeps/stated_defaults::an_initial_zero_counts[nanmin]
      - fallback/sweeps/stated_defaults::an_initial_zero_counts[nanmax]
      - fallback/sweeps/stated_defaults::an_initial_zero_counts[nansum]
      - fallback/sweeps/stated_defaults::an_initial_zero_counts[nanprod]
      - fallback/sweeps/stated_defaults::no_initial_element[cumulative_sum]
      - fallback/sweeps/stated_defaults::no_initial_element[cumulative_prod]
      - fallback/sweeps/stated_defaults::a_median_leaves_its_input[nanmedian]
      - fallback/sweeps/accumulators::a_float16_spread_counts_every_element[nanvar]
      - fallback/sweeps/accumulators::a_float16_spread_counts_every_element[nanstd]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanprod]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanvar]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanstd]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanmax]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanmin]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[nanmedian]
      - fallback/sweeps/bad_arguments::a_quantile_takes_each_axis_once[nanpercentile]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[nanpercentile,100,-0.001]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[nanpercentile,100,1.001]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[nanpercentile,100,nan]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[nanpercentile,100,[0.5,-0.001]]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[nanpercentile,100,[0.5,1.001]]
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart[digitize]
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart_from_the_right
      - fallback/sweeps/dtype_pairs::a_complex_side_operand_makes_the_result_complex
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[var]
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[std]
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[nanvar]
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[nanstd]
      - fallback/sweeps/exact_arguments::quantiles[nanpercentile,30.1]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[var]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[std]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanvar]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanstd]
      - fallback/sweeps/few_elements::one_element_is_still_scaled_padded_or_dropped
      - fallback/sweeps/fresh_results::one_element_that_keeps_its_value_is_copied[[1]]
      - fallback/sweeps/fresh_results::one_element_that_keeps_its_value_is_copied[[1,1]]
      - fallback/sweeps/hard_lanes::orders_nan_last_at_any_length[float16]
      - fallback/sweeps/hard_lanes::orders_nan_last_at_any_length[float32]
      - fallback/sweeps/hard_lanes::orders_nan_last_at_any_length[float64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[uint8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float16]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float64]
      - fallback/sweeps/hard_lanes::one_nan_or_infinity_counts_anywhere_in_a_lane[nanmax]
      - fallback/sweeps/hard_lanes::one_nan_or_infinity_counts_anywhere_in_a_lane[nanmin]
      - fallback/sweeps/hard_lanes::a_position_along_an_axis_passes_sixteen_bits[nanargmax]
      - fallback/sweeps/hard_lanes::a_position_along_an_axis_passes_sixteen_bits[nanargmin]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[nanvar]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[nanstd]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[nanmax]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[nanmin]
      - fallback/sweeps/hard_lanes::a_long_reduction_keeps_all_digits[nanmedian]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[nancumsum]
      - fallback/sweeps/longest::carries_a_running_total_past_nan[nancumsum]
      - fallback/sweeps/longest::carries_a_running_total_past_nan[nancumprod]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanprod]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanvar]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanstd]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanmax]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanmin]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanargmax]
      - fallback/sweeps/longest::skips_nan_to_the_end_of_a_long_vector[nanargmin]
      - fallback/sweeps/narrow_integers::a_count_or_a_position_is_not_kept_in_float16[nanargmax]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[bool]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[int8]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[uint8]
      - fallback/sweeps/non_finite_paths::an_infinity_with_no_nan_beside_it_stays_infinite[nanprod]
      - fallback/sweeps/one_sign::an_extreme_with_any_keywords[nanmax]
      - fallback/sweeps/one_sign::an_extreme_with_any_keywords[nanmin]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[nanargmax]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[nanargmin]
      - fallback/sweeps/one_sign::an_infinity_beside_nan_is_the_extreme[nanmax]
      - fallback/sweeps/one_sign::an_infinity_beside_nan_is_the_extreme[nanmin]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float16,nan]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float16,inf]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float32,nan]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float32,inf]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float64,nan]
      - fallback/sweeps/precedence::a_zero_does_not_settle_a_product[float64,inf]
      - fallback/sweeps/precedence::a_zero_does_not_settle_the_sign_of_a_product[float16]
      - fallback/sweeps/precedence::a_zero_does_not_settle_the_sign_of_a_product[float32]
      - fallback/sweeps/precedence::a_zero_does_not_settle_the_sign_of_a_product[float64]
      - fallback/sweeps/precedence::the_first_true_condition_wins_among_many[3]
      - fallback/sweeps/precedence::the_first_true_condition_wins_among_many[5]
      - fallback/sweeps/precedence::the_first_true_condition_wins_among_many[40]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[nansum]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[nanprod]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_is_sought_between_two_integers
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[uint8]
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[int32]
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[int64]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[uint8]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int64]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1,1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,3]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,1,2]]
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float16]
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float32]
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float64]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[float32,L]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[float32,U]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[float64,L]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[float64,U]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[complex64,L]
      - fallback/sweeps/stacks::only_the_named_triangle_is_read[complex64,U]
      - fallback/sweeps/stacks::each_matrix_has_its_own_cutoff[linalg.matrix_rank]
      - fallback/sweeps/stacks::each_matrix_has_its_own_cutoff[linalg.pinv]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[nanargmax]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[nanargmin]
      - fallback/sweeps/ties::a_quantile_on_or_halfway_between_two_elements[nanpercentile,100]
      - fallback/sweeps/ties::the_nearest_of_two_has_an_even_position_in_each_lane[nanpercentile,100]
      - fallback/sweeps/ties::a_tie_among_quantiles_counts_no_nan[nanpercentile,100]
      - fallback/sweeps/side_operands::a_vector_of_quantiles_of_any_length_leads_the_result[nanpercentile,100]

# Faults of torch 2.16.0 that NumPy code meets under torch.compile.
version: 1
failures:
  - reason: "Only when compiled, pinv of a complex matrix is wrong."
    kind: value
    cases:
      - fallback/linear/svd::each_matrix_keeps_full_precision[linalg.pinv,complex64,[4,3]]
      - fallback/linear/svd::each_matrix_keeps_full_precision[linalg.pinv,complex128,[2,2,3]]
  - reason: "Only when compiled, quantile and percentile accept a q below 0."
    kind: not_refused
    cases:
      - fallback/statistics/quantiles::q_outside_its_range_is_refused[quantile,-0.01]
      - fallback/statistics/quantiles::q_outside_its_range_is_refused[percentile,-1]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[quantile,1,-0.001]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[quantile,1,[0.5,-0.001]]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[percentile,100,-0.001]
      - fallback/sweeps/bad_arguments::a_quantile_just_outside_either_end_is_refused[percentile,100,[0.5,-0.001]]
  - reason: "Only when compiled, an assigned .shape does not show through another name."
    kind: shape
    cases:
      - fallback/language/aliasing::assigned_shape_shows_through_names_but_not_views
  - reason: "Only when compiled, random.seed does not restart the sequence."
    kind: value
    cases:
      - fallback/creation/random::seed_repeats_the_sequence[*]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[0]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[1]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[4294967295]
  - reason: "Only when compiled, a write into an array is lost if a view of it, which NumPy made at a graph break, is written to as well."
    kind: value
    cases:
      - fallback/indexing/views::is_a_view[matrix_transpose]
  - reason: "Only when compiled, finfo or iinfo of the wrong kind of dtype ends in InternalTorchDynamoError."
    kind: value
    cases:
      - fallback/dtypes/queries::limits_need_the_right_kind[*]
  - reason: "Only when compiled, divmod raises for a tuple as `out`."
    kind: raised
    cases:
      - fallback/elementwise/outputs::divmod_fills_two_outputs
  - reason: "Functions of two operands raise for a `where` array, and Dynamo does not fall back to NumPy."
    kind: raised
    cases:
      - fallback/elementwise/outputs::where_leaves_the_rest_of_out_alone[*]
      - fallback/sweeps/out::bits_under_a_mask
      - fallback/sweeps/rare_pairings::a_mask_limits_what_two_floats_write
      - fallback/sweeps/rare_pairings::a_mask_limits_what_a_test_writes
      - fallback/sweeps/rare_pairings::a_mask_limits_what_integers_write
  - reason: "quantile and percentile raise for the eight methods that torch lacks, and Dynamo does not fall back to NumPy."
    kind: raised
    cases:
      - fallback/statistics/quantiles::every_method[quantile,1,inverted_cdf]
      - fallback/statistics/quantiles::every_method[quantile,1,averaged_inverted_cdf]
      - fallback/statistics/quantiles::every_method[quantile,1,closest_observation]
      - fallback/statistics/quantiles::every_method[quantile,1,interpolated_inverted_cdf]
      - fallback/statistics/quantiles::every_method[quantile,1,hazen]
      - fallback/statistics/quantiles::every_method[quantile,1,weibull]
      - fallback/statistics/quantiles::every_method[quantile,1,median_unbiased]
      - fallback/statistics/quantiles::every_method[quantile,1,normal_unbiased]
      - fallback/statistics/quantiles::every_method[percentile,100,inverted_cdf]
      - fallback/statistics/quantiles::every_method[percentile,100,averaged_inverted_cdf]
      - fallback/statistics/quantiles::every_method[percentile,100,closest_observation]
      - fallback/statistics/quantiles::every_method[percentile,100,interpolated_inverted_cdf]
      - fallback/statistics/quantiles::every_method[percentile,100,hazen]
      - fallback/statistics/quantiles::every_method[percentile,100,weibull]
      - fallback/statistics/quantiles::every_method[percentile,100,median_unbiased]
      - fallback/statistics/quantiles::every_method[percentile,100,normal_unbiased]
      - fallback/sweeps/exact_arguments::quantiles[quantile,0.3]
      - fallback/sweeps/exact_arguments::quantiles[percentile,30.1]
      - fallback/sweeps/ties::a_quantile_on_or_halfway_between_two_elements[quantile,1]
      - fallback/sweeps/ties::a_quantile_on_or_halfway_between_two_elements[percentile,100]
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
      - fallback/sweeps/corners::functions_of_no_axes
      - fallback/sweeps/reductions::of_integer_extremes[median]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[median]
      - fallback/sweeps/reductions::quantile_by_each_method[quantile,0.3]
      - fallback/sweeps/reductions::quantile_by_each_method[percentile,30]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[median]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[median]
      - fallback/sweeps/rare_pairings::rare_functions_of_a_broadcast_view
      - fallback/sweeps/rare_pairings::rare_functions_of_no_axes
      - fallback/sweeps/hard_lanes::one_nan_or_infinity_counts_anywhere_in_a_lane[median]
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
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float16]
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
      - fallback/sweeps/longest::scans_or_orders_a_long_vector[cumsum]
      - fallback/sweeps/longest::scans_or_orders_long_rows_and_columns[cumsum]
      - fallback/sweeps/methods::reducing_methods[int8]
      - fallback/sweeps/methods::reducing_methods[int32]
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
      - fallback/sweeps/methods::reducing_methods[uint8]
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
  - reason: "In torch itself, take_along_dim wraps an index that is past the end instead of raising."
    kind: not_refused
    cases:
      - fallback/indexing/take::take_along_axis_checks_its_positions
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[take_along_axis,-4]
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[take_along_axis,3]
      - fallback/sweeps/misfits::a_position_just_outside_the_flattened_array_is_refused[take_along_axis,-7]
      - fallback/sweeps/misfits::a_position_just_outside_the_flattened_array_is_refused[take_along_axis,6]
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
      - fallback/sweeps/sharing::a_method_copies_repeated_rows_into_rows_of_their_own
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
      - fallback/creation/ranges::of_very_few_samples[geomspace,0]
      - fallback/creation/ranges::of_very_few_samples[geomspace,2]
      - fallback/creation/ranges::between_equal_ends[geomspace]
      - fallback/creation/ranges::geomspace_has_a_constant_ratio[float32]
      - fallback/creation/ranges::geomspace_between_negative_ends
      - fallback/shapes/long::does_not_drift[geomspace,float32]
      - fallback/sweeps/stated_defaults::the_end_is_included[geomspace]
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: raised
    cases:
      - fallback/creation/ranges::of_very_few_samples[geomspace,1]
      - fallback/sweeps/movement::spaces_points_along_a_negative_axis[geomspace]
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: value
    cases:
      - fallback/creation/ranges::geomspace_where_the_ratio_of_the_ends_overflows
  - reason: "geomspace ignores `dtype`, takes no arrays, and is wrong for equal, negative or zero ends, for one sample and where the ratio overflows."
    kind: not_refused
    cases:
      - fallback/creation/ranges::geomspace_refuses_zero
  - reason: "linspace and logspace raise for ends that are arrays."
    kind: raised
    cases:
      - fallback/creation/ranges::between_arrays[linspace,0]
      - fallback/creation/ranges::between_arrays[logspace,0]
      - fallback/sweeps/movement::spaces_points_along_a_negative_axis[linspace]
      - fallback/sweeps/movement::spaces_points_along_a_negative_axis[logspace]
      - fallback/sweeps/side_operands::ends_of_a_progression[linspace,uint8]
      - fallback/sweeps/side_operands::ends_of_a_progression[linspace,int32]
      - fallback/sweeps/side_operands::ends_of_a_progression[logspace,uint8]
      - fallback/sweeps/side_operands::ends_of_a_progression[logspace,int32]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[uint8]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int64]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1,1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,3]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,1,2]]
  - reason: "linspace with an integer dtype truncates instead of flooring."
    kind: value
    cases:
      - fallback/creation/ranges::linspace_floors_for_an_integer_dtype
  - reason: "vander, cov, corrcoef, bincount, where, clip, outer and kron give a narrower dtype than NumPy promotes to."
    kind: dtype
    cases:
      - fallback/creation/matrices::vander_has_decreasing_powers[float32]
      - fallback/elementwise/selection::where_promotes_its_choices[int32,float32]
      - fallback/shapes/edge_shapes::of_an_empty_vector[vander]
      - fallback/sweeps/dtype_pairs::beside_a_float[outer]
      - fallback/sweeps/dtype_pairs::beside_a_float[kron]
      - fallback/sweeps/dtype_pairs::beside_float16[outer]
      - fallback/sweeps/dtype_pairs::where_beside_a_float
      - fallback/sweeps/dtype_pairs::clip_by_bounds_of_another_kind
      - fallback/sweeps/stated_defaults::radians_and_falling_powers
      - fallback/sweeps/dtype_pairs::a_multiplied_integer_keeps_digits_that_the_float_beside_it_lacks[outer]
      - fallback/sweeps/dtype_pairs::a_multiplied_integer_keeps_digits_that_the_float_beside_it_lacks[kron]
  - reason: "array, the scalar types and arange silently cast a Python number that the dtype cannot hold: array([128], dtype=int8) is [-128]."
    kind: not_refused
    cases:
      - fallback/creation/array::python_integer_must_fit[*]
      - fallback/creation/array::scalar_type_needs_an_integer_that_fits
      - fallback/creation/array::array_refuses_nan_as_an_integer
      - fallback/creation/array::array_refuses_complex_as_a_float
      - fallback/creation/ranges::arange_needs_a_start_that_fits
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
      - fallback/indexing/take::take_with_any_index_dtype[uint32]
      - fallback/sweeps/methods::an_index_of_any_integer_dtype
      - fallback/sweeps/side_operands::positions_of_take[uint8]
      - fallback/sweeps/side_operands::positions_of_take[int16]
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[int8]
  - reason: "put_along_axis raises for a negative index."
    kind: raised
    cases:
      - fallback/indexing/take::put_along_axis_broadcasts_a_scalar
      - fallback/sweeps/movement::put_along_a_negative_axis
      - fallback/sweeps/side_operands::negative_positions_are_not_rewritten[int64]
  - reason: "correlate raises if its second operand is the longer."
    kind: raised
    cases:
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,complex64,[3],[6]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,float32,[4],[7]]
      - fallback/linear/correlate::correlate_is_exact_on_long_vectors[float32,[130],[1025],valid]
  - reason: "correlate raises if its second operand is the longer."
    kind: shape
    cases:
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[same,float32,[4],[7]]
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
      - fallback/sweeps/rare_pairings::rare_functions_of_five_axes
      - fallback/sweeps/non_finite_paths::nan_on_the_right_reaches_the_result[outer]
      - fallback/sweeps/deep_operands::an_operand_with_many_axes_is_flattened_in_row_major_order[outer]
      - fallback/sweeps/fresh_results::one_element_that_keeps_its_value_is_copied[[1,1]]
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
      - fallback/sweeps/hard_values::a_narrow_dtype_of_a_rare_function[*]
      - fallback/sweeps/side_operands::weights_of_a_histogram[int16]
      - fallback/sweeps/side_operands::weights_of_a_histogram[float16]
      - fallback/sweeps/one_sign::a_histogram_spans_the_data_alone
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[uint8]
  - reason: "A weighted average of complex numbers drops their imaginary parts."
    kind: dtype
    cases:
      - fallback/statistics/mean::average_promotes_with_its_weights[complex64,float32]
  - reason: "average gives NaN instead of raising when its weights sum to zero."
    kind: not_refused
    cases:
      - fallback/statistics/mean::average_refuses_unfit_weights[[1,-1,0],1,ZeroDivisionError]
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
  - reason: "tril and triu raise for a vector."
    kind: raised
    cases:
      - fallback/creation/matrices::triangle_of_a_vector_repeats_it_as_rows[*]
  - reason: "item raises for an index that is given as one tuple."
    kind: raised
    cases:
      - fallback/dtypes/attributes::item_takes_a_flat_or_a_full_index
  - reason: "reshape raises for a shape that is an integer."
    kind: raised
    cases:
      - fallback/shapes/reshape::reshape_takes_an_integer_or_a_list
  - reason: "split and array_split raise for a negative position."
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[-2]]
      - fallback/shapes/split::at_positions[array_split,[-2]]
  - reason: "ascontiguousarray leaves a 0-d array without an axis."
    kind: shape
    cases:
      - fallback/creation/array::ascontiguousarray_is_row_major_and_at_least_1d
  - reason: "torch.device('cuda:256') is cuda:0: the index silently wraps in a byte"
    kind: not_refused
    cases:
      - placement/names::gpu_index_must_be_in_range[gpu:256]
  - reason: "matmul broadcasts its result into an `out` with other core axes."
    kind: not_refused
    cases:
      - fallback/linear/core_axes::the_core_axes_of_out_do_not_broadcast
  - reason: "cov and corrcoef ignore rowvar=False."
    kind: raised
    cases:
      - fallback/sweeps/keywords::cov_takes_weights_beside_its_other_keywords
  - reason: "divmod takes a Python scalar as 64-bit: divmod(int8 array, 2) is int64."
    kind: dtype
    cases:
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[divmod]
      - fallback/sweeps/plain_numbers::divmod_of_a_negative_number
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[divmod]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float16,0.3]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float32,0.1]
  - reason: "Only when compiled, the result of frombuffer ends in an internal AssertionError about its base."
    kind: raised
    cases:
      - fallback/sweeps/rare_pairings::a_long_iterable_is_read_to_its_end
  - reason: "Only when compiled, a view that was made before a graph break misses a later write to its base."
    kind: value
    cases:
      - fallback/sweeps/rare_pairings::a_view_of_any_view_is_a_view[*]
  - reason: "In torch itself, x ** -0.5 is rsqrt(x): NaN for -inf and -inf for -0, not 0 and inf."
    kind: value
    cases:
      - fallback/sweeps/constants::the_power_operator_keeps_the_special_cases[float64]
  - reason: "searchsorted rounds integers to the narrower float beside them: int16 2049 equals float16 2048."
    kind: value
    cases:
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart[searchsorted]
  - reason: "array of a list of arrays, and diff with an end to prepend, give integers the narrower float beside them: int16 with float16 is float16."
    kind: dtype
    cases:
      - fallback/sweeps/dtype_pairs::a_joined_integer_keeps_digits_that_the_float_beside_it_lacks[array]
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[int32]
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[int64]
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
  - reason: "Only when compiled, a write past the end does not raise if the array is never read again."
    kind: not_refused
    cases:
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[put_along_axis,-4]
      - fallback/sweeps/misfits::a_position_just_outside_its_axis_is_refused[put_along_axis,3]
      - fallback/sweeps/misfits::no_write_goes_just_outside_its_axis[-4]
      - fallback/sweeps/misfits::no_write_goes_just_outside_its_axis[3]
  - reason: "Only when compiled, a uint64 scalar that NumPy made at a graph break ends in InternalTorchDynamoError."
    kind: value
    cases:
      - fallback/sweeps/narrow_integers::a_total_outgrows_the_dtype[uint8]
  - reason: "take_along_axis raises for indices that are not int64."
    kind: raised
    cases:
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[uint8]
      - fallback/sweeps/side_operands::negative_positions_are_not_rewritten[int32]
  - reason: "heaviside raises for integers beside a Python float."
    kind: raised
    cases:
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[heaviside]
  - reason: "In torch itself, kron raises if an operand is transposed."
    kind: raised
    cases:
      - fallback/sweeps/squares::two_views_of_one_array[kron]

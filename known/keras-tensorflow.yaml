# Faults of Keras 3.16.0 on TensorFlow 2.22.1, each reproduced in docs/faults/keras.md, and what it lacks.
version: 1
failures:
  - reason: "A complex number with no real part counts as false"
    kind: value
    cases:
      - fallback/dtypes/astype::astype_bool_looks_at_the_imaginary_part
      - fallback/elementwise/bits::an_imaginary_number_is_true[*]
      - fallback/elementwise/bits::logical_not_is_true_only_for_zero[complex64,[0,0+1j,2,nan]]
      - fallback/reduction/truth::either_complex_part_counts[all,*
      - fallback/reduction/truth::either_complex_part_counts[any,*
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[logical_not]
      - fallback/sweeps/two_operands::of_complex_numbers_in_both_widths[logical_and]
      - fallback/sweeps/two_operands::of_complex_numbers_in_both_widths[logical_or]
      - fallback/sweeps/two_operands::of_complex_numbers_in_both_widths[logical_xor]
      - fallback/sweeps/hard_values::a_tiny_number_is_true[all]
      - fallback/sweeps/hard_values::a_tiny_number_is_true[logical_not]
  - reason: "A complex number with no real part counts as false"
    kind: shape
    cases:
      - "fallback/sorting/nonzero::high_bits_and_imaginary_parts_count[nonzero,[\"0+0j\",\"0+1j\",\"1-1j\"]]"
  - reason: "vdot does not conjugate its first operand"
    kind: value
    cases:
      - fallback/linear/dot::vectors_keep_full_precision[vdot,complex64,[7],[7]]
      - fallback/linear/dot::vectors_keep_full_precision[vdot,complex128,[7],[7]]
      - fallback/linear/dot::vdot_flattens_in_row_major_order[complex64,*
      - fallback/sweeps/linear::product_in_every_inexact_dtype[vdot]
      - fallback/sweeps/dtype_pairs::beside_a_complex_number[vdot]
  - reason: "vstack joins vectors end to end"
    kind: shape
    cases:
      - fallback/shapes/every_dtype::joins_every_bit[vstack,*
      - fallback/shapes/join::promotes_over_all_parts[vstack,*
      - fallback/shapes/join::of_one_part_and_of_many[vstack]
      - fallback/shapes/join::stacks_by_its_own_rule[vstack,[3]]
      - fallback/sweeps/movement::joins_many_operands_of_mixed_widths[vstack]
      - fallback/sweeps/movement::joins_a_long_operand[vstack]
      - fallback/sweeps/dtype_pairs::joins_two_integer_dtypes[vstack]
      - fallback/sweeps/argument_forms::a_later_array_in_a_list_widens_the_result[vstack]
      - fallback/sweeps/dtype_pairs::joins_a_real_matrix_to_a_complex_one
  - reason: "vstack joins vectors end to end"
    kind: raised
    cases:
      - fallback/shapes/join::stacks_a_vector_with_a_matrix[vstack]
  - reason: "einsum without -> does not put the free labels in alphabetical order"
    kind: shape
    cases:
      - fallback/linear/einsum::einsum_of_two_operands[float32,kj,ji,[2,3],[3,4]]
      - fallback/linear/einsum::einsum_of_one_operand[float32,[],ba,[2,3]]
      - fallback/linear/einsum::einsum_of_one_operand[float32,[],aB,[2,3]]
      - fallback/linear/einsum::einsum_of_one_operand[float32,[],j...i,[2,3,4]]
  - reason: "A NaN leaves the numbers around it unsorted"
    kind: value
    cases:
      - fallback/sorting/sort::floats_with_nan_last[sort,*
      - fallback/sorting/sort::floats_with_nan_last[argsort,float16]
      - fallback/sorting/sort::floats_with_nan_last[argsort,float32]
      - fallback/sorting/sort::a_nan_with_its_sign_set_is_last_too[*]
      - fallback/sorting/sort::sort_keeps_every_nan
      - fallback/sweeps/hard_values::special_values_down_the_columns[median]
      - fallback/sweeps/hard_values::special_values_down_the_columns[sort]
  - reason: "Integer products go through floating point, so they lose digits and do not wrap"
    kind: value
    cases:
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[dot,int64]
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[inner,int64]
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[vdot,int64]
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[int32]
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[int64]
      - fallback/linear/matmul::matmul_wraps_integers[int16]
      - fallback/linear/matmul::matmul_wraps_integers[int32]
      - fallback/linear/matmul::matmul_wraps_integers[uint32]
      - fallback/linear/matmul::matmul_wraps_integers[int64]
      - fallback/linear/matmul::matmul_wraps_integers[uint64]
      - fallback/linear/matmul::matmul_keeps_integers_that_a_float_cannot_hold[*]
      - fallback/sweeps/linear::product_of_integer_extremes[dot]
      - fallback/sweeps/linear::product_of_integer_extremes[inner]
      - fallback/sweeps/linear::product_of_integer_extremes[vdot]
      - fallback/sweeps/linear::product_of_integer_extremes[tensordot]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[matmul]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[dot]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[inner]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[vdot]
  - reason: "vander of integers goes through floating point"
    kind: value
    cases:
      - fallback/creation/matrices::vander_of_integers_is_exact
  - reason: "vander of complex whole numbers is inexact"
    kind: value
    cases:
      - fallback/creation/matrices::vander_has_decreasing_powers[complex128]
  - reason: "power of uint64 is wrong where it wraps"
    kind: value
    cases:
      - fallback/elementwise/power::power_of_integers_is_exact_and_wraps[uint64]
  - reason: "isclose ignores its tolerances unless the operands are real floats"
    kind: value
    cases:
      - fallback/elementwise/closeness::isclose_scales_rtol_by_the_second_operand[int32]
      - fallback/elementwise/closeness::isclose_scales_rtol_by_the_second_operand[complex64]
      - fallback/elementwise/closeness::isclose_does_not_wrap_integers[*]
      - fallback/elementwise/closeness::isclose_measures_complex_distance[*]
      - fallback/sweeps/two_operands::of_every_pair_of_integer_extremes[isclose]
      - fallback/sweeps/dtype_pairs::beside_a_complex_number[isclose]
  - reason: "sign of a large uint32 is -1, wrapped"
    kind: value
    cases:
      - fallback/elementwise/arithmetic::integers_at_their_extremes[sign,uint32]
  - reason: "fmod is wrong for the most negative integer and for a large uint32"
    kind: value
    cases:
      - fallback/elementwise/division::integers_at_their_extremes[fmod,int8]
      - fallback/elementwise/division::integers_at_their_extremes[fmod,int16]
      - fallback/elementwise/division::integers_at_their_extremes[fmod,int32]
      - fallback/elementwise/division::integers_at_their_extremes[fmod,int64]
      - fallback/elementwise/division::integers_at_their_extremes[fmod,uint32]
  - reason: "argmax and argmin pass over NaN"
    kind: value
    cases:
      - fallback/reduction/extremes::nan_wins_wherever_it_stands[argmax,*
      - fallback/reduction/extremes::nan_wins_wherever_it_stands[argmin,*
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[argmax,*
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[argmin,*
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[argmax]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[argmin]
      - fallback/sweeps/accumulators::the_first_of_several_nans_wins[*]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[argmax]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[argmin]
      - fallback/sweeps/hard_values::special_values_down_the_columns[argmax]
      - fallback/sweeps/hard_values::special_values_down_the_columns[argmin]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[argmax,nan,float32]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[argmax,nan,float64]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[argmin,nan,float32]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[argmin,nan,float64]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[argmax]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[argmin]
  - reason: "searchsorted is misled by NaN"
    kind: value
    cases:
      - fallback/sorting/searching::searchsorted_among_special_values[*]
  - reason: "unique keeps every NaN"
    kind: shape
    cases:
      - fallback/sorting/unique::unique_takes_nans_as_one[*]
  - reason: "squeeze of no axes drops them all"
    kind: shape
    cases:
      - fallback/shapes/reshape::squeeze_of_no_axes_drops_none
  - reason: "prod ignores dtype"
    kind: dtype
    cases:
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,uint8,int16]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,int32,float32]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,float32,float64]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,int64,uint8]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,float32,complex64]
      - fallback/reduction/sum_and_prod::a_boolean_accumulator_is_logical[prod,false]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[prod]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[prod]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[prod]
  - reason: "roll wraps its shift in 32 bits"
    kind: value
    cases:
      - fallback/shapes/repeat::roll_shifts_modulo_the_length[4294967297]
      - fallback/sweeps/bounds::roll_by_whole_turns_and_more
  - reason: "clip with crossed bounds gives the lower one"
    kind: value
    cases:
      - fallback/elementwise/extremes::clip_with_crossed_bounds_gives_the_upper[*]
  - reason: "geomspace drops imaginary parts"
    kind: value
    cases:
      - fallback/creation/ranges::geomspace_along_the_imaginary_axis
  - reason: "linalg.cholesky with upper reads the lower triangle"
    kind: value
    cases:
      - fallback/linear/hermitian::cholesky_reads_only_its_own_triangle[true]
  - reason: "linalg.qr overflows on a large matrix"
    kind: value
    cases:
      - fallback/linear/qr::qr_does_not_overflow_on_huge_or_tiny_matrices[float32,1e25]
      - fallback/linear/qr::qr_does_not_overflow_on_huge_or_tiny_matrices[float64,1e200]
  - reason: "nansum, nanprod and their kin keep a complex number with a NaN part"
    kind: value
    cases:
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[nansum]
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[nanprod]
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[nanmean]
  - reason: "percentile rounds a float64 tensor q to float32"
    kind: value
    cases:
      - fallback/statistics/quantiles::the_axis_of_q_comes_first[percentile,100]
      - fallback/statistics/quantiles::the_axis_of_q_comes_first[nanpercentile,100]
      - fallback/statistics/quantiles::every_method[percentile,100,linear]
      - fallback/sweeps/reductions::quantiles_keep_their_order[percentile,30]
      - fallback/sweeps/reductions::quantiles_keep_their_order[nanpercentile,30]
  - reason: "round of float64 to tens scales by a float32 factor"
    kind: value
    cases:
      - fallback/elementwise/rounding::round_to_decimal_places[-1,float64]
      - fallback/elementwise/rounding::round_to_decimal_places[-2,float64]
      - fallback/sweeps/bounds::round_to_more_or_fewer_digits_than_there_are[*]
  - reason: "logaddexp2 of float64 has only the precision of float32"
    kind: value
    cases:
      - fallback/elementwise/promotion::the_wider_float_is_not_narrowed[logaddexp2]
      - fallback/elementwise/real_maths_of_two::everyday_arguments[logaddexp2,float64]
      - fallback/elementwise/real_maths_of_two::every_pair_of_special_values[logaddexp2,float64]
      - fallback/elementwise/real_maths_of_two::no_needless_overflow_or_underflow[logaddexp2,float64,1e200]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[logaddexp2]
  - reason: "logaddexp and logaddexp2 lose a small term"
    kind: value
    cases:
      - fallback/elementwise/real_maths_of_two::everyday_arguments[logaddexp,float16]
      - fallback/elementwise/real_maths_of_two::everyday_arguments[logaddexp,float32]
      - fallback/elementwise/real_maths_of_two::everyday_arguments[logaddexp,float64]
      - fallback/elementwise/real_maths_of_two::a_small_term_still_counts[*]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[logaddexp]
  - reason: "geomspace rounds its ends to float32 for a float64 result, and refuses ends beyond float32"
    kind: value
    cases:
      - fallback/creation/ranges::geomspace_has_a_constant_ratio[float64]
      - fallback/shapes/long::does_not_drift[geomspace,float64]
  - reason: "geomspace rounds its ends to float32 for a float64 result, and refuses ends beyond float32"
    kind: raised
    cases:
      - fallback/creation/ranges::geomspace_where_the_ratio_of_the_ends_overflows
  - reason: "digitize compares float64 and int64 in float32"
    kind: value
    cases:
      - fallback/reduction/precision::looking_up_keeps_neighbours_apart[digitize,x1]
      - fallback/reduction/precision::looking_up_keeps_neighbours_apart[digitize,x2]
  - reason: "cbrt is a power with a rounded 1/3, which loses digits far from 1"
    kind: value
    cases:
      - fallback/elementwise/real_maths::small_arguments[cbrt,*
      - fallback/elementwise/real_maths::large_arguments[cbrt,float32,3e38]
      - fallback/elementwise/real_maths::large_arguments[cbrt,float64,1.7e308]
  - reason: "power of float64 is off by hundreds of ULPs for a large result"
    kind: value
    cases:
      - fallback/elementwise/power::power_with_a_large_result_is_accurate[float64,8]
  - reason: "Complex log and sign overflow or underflow for an extreme modulus"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::no_needless_overflow_or_underflow[sign,complex128,1e200]
      - fallback/elementwise/complex_maths::no_needless_overflow_or_underflow[log,*
      - fallback/sweeps/rare_pairings::the_modulus_of_complex128_neither_overflows_nor_underflows[sign]
  - reason: "Complex power gives NaN for zero to the zeroth"
    kind: value
    cases:
      - fallback/elementwise/power::power_of_complex_zero[*]
  - reason: "meshgrid multiplies by ones, which turns an infinite complex part into NaN"
    kind: value
    cases:
      - fallback/shapes/every_dtype::pairs_every_bit[meshgrid,[float16,float32,complex64]]
      - fallback/shapes/every_dtype::pairs_every_bit[meshgrid,[int64,float64,complex128]]
  - reason: "nan_to_num replaces its own replacement for NaN"
    kind: value
    cases:
      - fallback/elementwise/floating::nan_to_num_takes_replacements[float32,inf,None,0]
      - fallback/elementwise/floating::nan_to_num_takes_replacements[float64,inf,None,0]
  - reason: "A zero from floor_divide has the wrong sign"
    kind: value
    cases:
      - fallback/elementwise/division::floats_of_mixed_signs[floor_divide,*
      - fallback/elementwise/division::the_sign_of_a_zero_result[floor_divide,*
      - fallback/elementwise/division::infinite_operands[floor_divide,*
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[floor_divide]
  - reason: "A zero remainder does not take the sign of the divisor"
    kind: value
    cases:
      - fallback/elementwise/operators::remainder[float32]
      - fallback/elementwise/operators::remainder[float64]
      - fallback/elementwise/spellings::of_two_real_numbers[mod,*
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[mod]
      - fallback/sweeps/plain_numbers::zero_on_either_side[mod]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts_in_operators
  - reason: "A zero from fmod does not take the sign of the dividend"
    kind: value
    cases:
      - fallback/elementwise/division::the_sign_of_a_zero_result[fmod,*
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[fmod]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[fmod]
  - reason: "The Python scalars 0.0 and -0.0 share an entry in TensorFlow's cache, so the first one stands in for the other"
    kind: value
    cases:
      - fallback/language/rewrites::constants_zero_and_minus_zero_are_not_one_constant
      - fallback/shapes/pad::pad_with_a_constant[-0.0,float32]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[add]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[subtract]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[multiply]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[divide]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[true_divide]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[floor_divide]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[copysign]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[arctan2]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[heaviside]
  - reason: "cbrt of -0 is +0"
    kind: value
    cases:
      - fallback/elementwise/real_maths::zeros_infinities_and_nan[cbrt,*
      - fallback/sweeps/one_operand::at_every_magnitude[cbrt]
  - reason: "angle of -0 is 0 and not pi"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::angle_of_a_real_number_is_zero_or_pi[*]
  - reason: "var of complex numbers is complex"
    kind: dtype
    cases:
      - fallback/statistics/variance::complex_distances_are_moduli[var,*
      - fallback/statistics/variance::a_large_mean_does_not_cancel[var,complex64,30000]
      - fallback/sweeps/hard_values::complex128_keeps_its_digits[var]
  - reason: "linalg.norm, eigenvalues and the logarithm from slogdet are complex for complex input"
    kind: dtype
    cases:
      - fallback/linear/norm::the_default_is_the_root_of_the_sum_of_squares[linalg.norm,complex64,[3,3]]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,0,complex128]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,2,complex128]
      - fallback/linear/solve::each_matrix_keeps_full_precision[linalg.slogdet,complex64,[2,2,2]]
      - fallback/linear/solve::each_matrix_keeps_full_precision[linalg.slogdet,complex128,[5,5]]
      - fallback/linear/solve::a_singular_matrix_has_determinant_zero[linalg.slogdet,complex128]
      - fallback/sweeps/stacks::each_matrix_has_its_own_pivots[linalg.slogdet,complex128]
  - reason: "A Python integer widens int8 in the bitwise functions, mod, fmod, gcd and lcm"
    kind: dtype
    cases:
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[gcd]
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[lcm]
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[bitwise_and]
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[bitwise_or]
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[bitwise_xor]
      - fallback/elementwise/promotion::a_python_integer_as_count_or_shifted_value[*]
      - fallback/sweeps/two_operands::second_name_broadcasts[mod,int8]
      - fallback/sweeps/two_operands::second_name_broadcasts[bitwise_left_shift,int8]
      - fallback/sweeps/two_operands::second_name_broadcasts[bitwise_right_shift,int8]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[mod]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[fmod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[mod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[fmod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[gcd]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[lcm]
  - reason: "A Python complex widens float32 to complex128"
    kind: dtype
    cases:
      - fallback/elementwise/promotion::a_python_scalar_of_a_higher_kind_raises_the_kind[float32,0+1j]
      - fallback/sweeps/python_numbers::a_complex_number_keeps_single_precision[add]
      - fallback/sweeps/python_numbers::a_complex_number_keeps_single_precision[subtract]
      - fallback/sweeps/python_numbers::a_complex_number_keeps_single_precision[divide]
  - reason: "array raises for a Python integer that only uint64 holds"
    kind: raised
    cases:
      - fallback/creation/array::integer_extremes_are_exact[array,uint64]
      - fallback/creation/array::integer_extremes_are_exact[asarray,uint64]
      - fallback/creation/filled::full_keeps_the_value_exactly[18446744073709551615,uint64]
  - reason: "array raises for a list that mixes booleans with integers, or floats with complex numbers"
    kind: raised
    cases:
      - fallback/creation/array::array_of_a_complex_item_is_complex
  - reason: "split and its kin raise for positions that are negative or past the end"
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[-2]]
      - fallback/shapes/split::at_positions[split,[4,99]]
      - fallback/shapes/split::splits_a_fixed_axis[vsplit,[1,3]]
      - fallback/shapes/split::splits_a_fixed_axis[dsplit,[1,3]]
      - fallback/sweeps/movement::splits_repeated_rows_and_five_axes[dsplit]
  - reason: "split at no positions raises"
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[]]
  - reason: "pad cannot reflect by more than the length of an axis"
    kind: raised
    cases:
      - fallback/shapes/pad::pad_wider_than_the_array[reflect]
      - fallback/shapes/pad::pad_wider_than_the_array[symmetric]
      - fallback/shapes/pad::pad_of_one_element[reflect]
      - fallback/shapes/pad::pad_of_one_element[symmetric]
  - reason: "pad of integers refuses a float constant"
    kind: raised
    cases:
      - fallback/shapes/pad::pad_casts_its_constant
  - reason: "median of an empty axis raises"
    kind: raised
    cases:
      - fallback/statistics/mean::nothing_has_no_statistic[median]
      - fallback/statistics/mean::nothing_has_no_statistic[nanmedian]
  - reason: "histogram of an empty array raises"
    kind: raised
    cases:
      - fallback/statistics/bins::histogram_makes_up_a_range_that_the_data_lack[[],[0,0],[0,0.5,1]]
  - reason: "kaiser raises for a length of 0"
    kind: raised
    cases:
      - fallback/linear/windows::kaiser_narrows_as_beta_grows[0,5.0]
  - reason: "full or empty refuses an integer as the shape, which zeros takes"
    kind: raised
    cases:
      - fallback/creation/filled::full_takes_any_shape
      - fallback/shapes/long::fills_a_long_vector[full,*
      - fallback/sweeps/hard_values::float16_is_averaged_in_a_wider_type[*]
      - fallback/sweeps/stated_defaults::a_length_of_zero_is_a_shape
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[matmul]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[dot]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[inner]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[vdot]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[correlate]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[cumsum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[nancumsum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[sort]
  - reason: "arange raises where the range is empty"
    kind: raised
    cases:
      - fallback/creation/ranges::arange_is_empty_when_stop_is_not_ahead[5,2,1]
      - fallback/creation/ranges::arange_is_empty_when_stop_is_not_ahead[2,5,-1]
  - reason: "max and min raise for an empty tensor even along an axis that is not empty"
    kind: raised
    cases:
      - fallback/reduction/axes::an_empty_axis_that_is_kept_stays_empty[max]
      - fallback/reduction/axes::an_empty_axis_that_is_kept_stays_empty[min]
      - fallback/sweeps/reductions::of_no_lanes
  - reason: "meshgrid raises for vectors of different dtypes"
    kind: raised
    cases:
      - fallback/creation/matrices::meshgrid_keeps_each_dtype
  - reason: "linalg.solve raises for operands of different dtypes"
    kind: raised
    cases:
      - fallback/linear/solve::solve_promotes_mixed_dtypes[float32,*
  - reason: "searchsorted raises for operands of different dtypes"
    kind: raised
    cases:
      - fallback/sorting/searching::searchsorted_does_not_cast_the_values_to_the_array[*]
      - fallback/sorting/searching::searchsorted_takes_a_python_number[*]
      - fallback/sweeps/dtype_pairs::searchsorted_among_another_integer_dtype
  - reason: "geomspace and logspace do not broadcast arrays along axis"
    kind: raised
    cases:
      - fallback/creation/ranges::between_arrays[geomspace,-1]
      - fallback/creation/ranges::logspace_with_several_bases
      - fallback/sweeps/movement::spaces_points_along_a_negative_axis[geomspace]
      - fallback/sweeps/keywords::spaces_points_with_all_its_keywords[geomspace,{}]
  - reason: "clip does not broadcast a tensor against its bounds"
    kind: raised
    cases:
      - fallback/elementwise/extremes::clip_bounds_may_enlarge_the_shape
  - reason: "clip of integers refuses float bounds"
    kind: raised
    cases:
      - fallback/elementwise/extremes::clip_of_integers_between_floats_gives_floats
  - reason: "take refuses int8 and unsigned indices"
    kind: raised
    cases:
      - fallback/indexing/take::take_with_any_index_dtype[int8]
      - fallback/indexing/take::take_with_any_index_dtype[uint8]
      - fallback/indexing/take::take_with_any_index_dtype[uint32]
  - reason: "einsum does not broadcast axes of length 1"
    kind: raised
    cases:
      - fallback/linear/einsum::einsum_of_two_operands[float32,...ij,...jk,[2,1,2,3],[3,3,2]]
      - fallback/linear/einsum::einsum_of_two_operands[float32,ij,ij->ij,[2,1],[2,3]]
  - reason: "linalg.norm of more than two axes raises"
    kind: raised
    cases:
      - fallback/linear/norm::the_default_is_the_root_of_the_sum_of_squares[linalg.norm,float32,[2,3,4]]
      - fallback/linear/norm::the_default_is_the_root_of_the_sum_of_squares[linalg.norm,complex128,[2,1,3]]
      - fallback/linear/norm::one_axis_can_be_kept[linalg.norm,float32,[2,3,4],None]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.norm]
  - reason: "linalg.norm of a complex vector raises for most orders"
    kind: raised
    cases:
      - fallback/linear/norm::vector_orders_differ[linalg.norm,1,complex128]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,3,complex128]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,0.5,complex128]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,-1,complex128]
      - fallback/linear/norm::vector_orders_differ[linalg.norm,-2,complex128]
  - reason: "hstack, vstack and column_stack raise for 0-d tensors"
    kind: raised
    cases:
      - fallback/shapes/join::stacks_by_its_own_rule[hstack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[vstack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[column_stack,[]]
      - fallback/sweeps/few_elements::joins_arrays_of_no_axes[hstack]
      - fallback/sweeps/few_elements::joins_arrays_of_no_axes[vstack]
      - fallback/sweeps/few_elements::joins_arrays_of_no_axes[column_stack]
  - reason: "empty refuses Python's int as a dtype"
    kind: raised
    cases:
      - fallback/jit/creation::zeros_and_ones_take_the_shape_of_empty
  - reason: "moveaxis accepts a repeated destination"
    kind: not_refused
    cases:
      - fallback/shapes/axes::moveaxis_needs_one_destination_for_each_source[[1,1]]
  - reason: "expand_dims accepts a repeated axis"
    kind: not_refused
    cases:
      - fallback/shapes/reshape::expand_dims_checks_its_axes[[0,0]]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[expand_dims]
  - reason: "squeeze accepts a repeated axis"
    kind: not_refused
    cases:
      - fallback/shapes/reshape::squeeze_checks_its_axis[(0,0)]
  - reason: "corrcoef accepts three axes"
    kind: not_refused
    cases:
      - fallback/statistics/covariance::more_than_two_dimensions_are_refused[corrcoef]
  - reason: "ptp, nanmax, nanmin and the norm of order -inf give an answer for an empty tensor"
    kind: not_refused
    cases:
      - fallback/linear/norm::norm_refuses_an_order_that_does_not_fit[[0],-inf]
      - fallback/reduction/extremes::nothing_has_no_extreme[ptp,*
      - fallback/reduction/extremes::nothing_has_no_extreme[nanmax,*
      - fallback/reduction/extremes::nothing_has_no_extreme[nanmin,*
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[ptp,int32]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[ptp,uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[ptp,float64]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,int32]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmax,float64]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,int32]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,uint8]
      - fallback/sweeps/every_dtype::an_empty_lane_has_no_extreme[nanmin,float64]
  - reason: "stack of no tensors gives an empty one"
    kind: not_refused
    cases:
      - fallback/shapes/join::needs_a_part[stack]
  - reason: "reshape makes up a length for -1 beside 0"
    kind: not_refused
    cases:
      - fallback/shapes/reshape::reshape_cannot_work_out_a_length_beside_zero
  - reason: "array turns NaN into an integer"
    kind: not_refused
    cases:
      - fallback/creation/array::array_refuses_nan_as_an_integer
  - reason: "bincount accepts floats"
    kind: not_refused
    cases:
      - fallback/statistics/bins::bincount_refuses[[1],float32,TypeError]
  - reason: "quantile with an unknown method ends in an UnboundLocalError"
    kind: value
    cases:
      - fallback/statistics/quantiles::quantile_refuses_an_unknown_method
  - reason: "average of float16 overflows where the mean does not"
    kind: value
    cases:
      - fallback/sweeps/reductions::an_average_does_not_overflow_where_the_sum_would[average]
  - reason: "A zero part of a complex quotient has the wrong sign"
    kind: value
    cases:
      - fallback/sweeps/two_operands::of_complex_numbers_in_both_widths[true_divide]
  - reason: "kron of three or more axes raises"
    kind: raised
    cases:
      - fallback/sweeps/linear::product_of_many_axes[kron]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[kron]
  - reason: "trapezoid raises for a negative axis other than -1"
    kind: raised
    cases:
      - fallback/sweeps/reductions::trapezoid_along_each_axis_of_any_shape
      - fallback/sweeps/keywords::trapezoid_takes_its_spacing_along_any_axis
  - reason: "copysign answers for complex numbers"
    kind: not_refused
    cases:
      - fallback/sweeps/bad_arguments::two_complex_numbers_are_refused[copysign]
  - reason: "Lacks these names of NumPy's"
    kind: unsupported
    cases:
      - fallback/creation/array::an_array_keeps_or_changes_its_dtype[ascontiguousarray]
      - fallback/creation/array::ascontiguousarray_is_row_major_and_at_least_1d
      - fallback/creation/array::fromiter_reads_any_iterable
      - fallback/creation/array::fromiter_stops_at_count
      - fallback/creation/array::frombuffer_is_little_endian[uint8]
      - fallback/creation/array::frombuffer_is_little_endian[int8]
      - fallback/creation/array::frombuffer_is_little_endian[int16]
      - fallback/creation/array::frombuffer_is_little_endian[uint32]
      - fallback/creation/array::frombuffer_is_little_endian[int64]
      - fallback/creation/array::frombuffer_is_little_endian[float32]
      - fallback/creation/array::frombuffer_is_little_endian[float64]
      - fallback/creation/array::frombuffer_is_little_endian[complex64]
      - fallback/creation/array::frombuffer_counts_items_and_offsets_bytes
      - fallback/creation/array::fromiter_needs_count_items
      - fallback/creation/array::frombuffer_needs_whole_items
      - fallback/dtypes/queries::promotes_within_a_kind[*]
      - fallback/dtypes/queries::promotes_across_kinds[*]
      - fallback/dtypes/queries::result_type_of_arrays_ignores_their_shapes_and_values
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[*]
      - fallback/dtypes/queries::result_type_of_many_does_not_depend_on_their_order
      - fallback/dtypes/queries::result_type_looks_at_every_argument
      - fallback/dtypes/queries::result_type_needs_an_argument
      - fallback/dtypes/queries::can_cast_is_safe_by_default[*]
      - fallback/dtypes/queries::can_cast_by_another_rule[*]
      - fallback/dtypes/queries::can_cast_of_an_array_ignores_its_values
      - fallback/dtypes/queries::isdtype_knows_each_kind[*]
      - fallback/dtypes/queries::isdtype_takes_dtypes_and_tuples
      - fallback/dtypes/queries::isdtype_refuses_an_unknown_kind
      - fallback/dtypes/queries::iinfo_gives_the_limits[*]
      - fallback/dtypes/queries::limits_need_the_right_kind[*]
      - fallback/dtypes/queries::dtype_reads_names_and_codes
      - fallback/dtypes/queries::dtype_of_python_types
      - fallback/dtypes/queries::dtype_aliases
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,*
      - fallback/elementwise/arithmetic::signs_of_floats[positive,*
      - fallback/elementwise/arithmetic::booleans_have_no_sign[positive]
      - fallback/elementwise/bits::invert_flips_every_bit[*]
      - fallback/elementwise/bits::invert_refuses_floats
      - fallback/elementwise/closeness::one_different_element_is_enough[array_equal,*
      - fallback/elementwise/closeness::equal_values_of_any_dtype[array_equal,*
      - fallback/elementwise/closeness::nan_counts_only_with_equal_nan[array_equal,*
      - fallback/elementwise/closeness::nan_is_unequal_by_default[array_equal]
      - fallback/elementwise/closeness::equal_nan_needs_nan_on_both_sides[array_equal]
      - fallback/elementwise/closeness::empty_arrays_are_equal[array_equal]
      - fallback/elementwise/closeness::only_allclose_broadcasts[array_equal,false]
      - fallback/elementwise/closeness::array_equal_is_exact[*]
      - fallback/elementwise/closeness::array_equal_compares_shapes
      - fallback/elementwise/closeness::array_equal_ignores_the_dtype
      - fallback/elementwise/complex_maths::all_four_quadrants[positive,*
      - fallback/elementwise/division::mixed_signs[remainder,*
      - fallback/elementwise/division::integers_at_their_extremes[remainder,*
      - fallback/elementwise/division::integers_at_their_extremes[divmod,*
      - fallback/elementwise/division::the_least_integer_over_minus_one_wraps[remainder,*
      - fallback/elementwise/division::floats_of_mixed_signs[remainder,*
      - fallback/elementwise/division::floats_of_mixed_signs[divmod,*
      - fallback/elementwise/division::the_quotient_is_not_rounded_first[remainder,*
      - fallback/elementwise/division::the_quotient_is_not_rounded_first[divmod,*
      - fallback/elementwise/division::the_remainder_of_a_huge_dividend_is_exact[remainder,*
      - fallback/elementwise/division::the_sign_of_a_zero_result[remainder,*
      - fallback/elementwise/division::the_sign_of_a_zero_result[divmod,*
      - fallback/elementwise/division::float_division_by_zero_or_nan[remainder,*
      - fallback/elementwise/division::float_division_by_zero_or_nan[divmod,*
      - fallback/elementwise/division::infinite_operands[remainder,*
      - fallback/elementwise/division::refuses_a_dtype_that_has_no_whole_quotients[remainder,complex64]
      - fallback/elementwise/division::refuses_a_dtype_that_has_no_whole_quotients[divmod,complex64]
      - fallback/elementwise/promotion::the_wider_float_is_not_narrowed[remainder]
      - fallback/elementwise/promotion::the_wider_integer_is_not_narrowed[remainder]
      - fallback/elementwise/promotion::an_integer_beside_a_float_is_not_truncated[remainder]
      - fallback/elementwise/promotion::a_python_float_on_either_side_keeps_float32[remainder]
      - fallback/elementwise/promotion::a_python_integer_on_either_side_keeps_int8[remainder]
      - fallback/elementwise/promotion::booleans_become_int8_where_there_is_no_boolean_loop[remainder]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[rint,*
      - fallback/elementwise/rounding::halves_and_signs[fix,*
      - fallback/elementwise/rounding::halves_and_signs[rint,*
      - fallback/elementwise/rounding::the_last_bit_and_huge_numbers[fix,*
      - fallback/elementwise/rounding::the_last_bit_and_huge_numbers[rint,*
      - fallback/elementwise/rounding::integers_stay_as_they_are[fix,*
      - fallback/elementwise/rounding::complex_parts_are_rounded_separately[rint,*
      - fallback/elementwise/shapes::one_operand_of_any_shape[positive]
      - fallback/elementwise/shapes::one_operand_of_any_shape[fix]
      - fallback/elementwise/shapes::one_operand_of_any_shape[rint]
      - fallback/elementwise/shapes::one_empty_operand[positive]
      - fallback/elementwise/shapes::one_empty_operand[fix]
      - fallback/elementwise/shapes::one_empty_operand[rint]
      - fallback/elementwise/shapes::one_long_operand[positive,*
      - fallback/elementwise/shapes::one_long_operand[fix,*
      - fallback/elementwise/shapes::one_long_operand[rint,*
      - fallback/elementwise/shapes::one_operand_with_special_values_at_every_position[rint]
      - fallback/elementwise/shapes::invert_of_any_shape[*]
      - fallback/elementwise/shapes::two_operands_broadcast[remainder,int32]
      - fallback/elementwise/shapes::two_operands_broadcast[divmod,int32]
      - fallback/elementwise/shapes::an_empty_axis_broadcasts_with_length_one[remainder,int32]
      - fallback/elementwise/shapes::an_empty_axis_broadcasts_with_length_one[divmod,int32]
      - fallback/elementwise/shapes::other_lengths_do_not_broadcast[remainder,int32]
      - fallback/elementwise/shapes::other_lengths_do_not_broadcast[divmod,int32]
      - fallback/elementwise/shapes::two_long_operands[remainder,*
      - fallback/elementwise/shapes::two_long_operands[divmod,*
      - fallback/elementwise/shapes::operands_in_different_layouts[*]
      - fallback/elementwise/spellings::of_one_real_number[acos,*
      - fallback/elementwise/spellings::of_one_real_number[acosh,*
      - fallback/elementwise/spellings::of_one_real_number[asin,*
      - fallback/elementwise/spellings::of_one_real_number[asinh,*
      - fallback/elementwise/spellings::of_one_real_number[atan,*
      - fallback/elementwise/spellings::of_one_real_number[atanh,*
      - fallback/elementwise/spellings::of_one_real_number[degrees,*
      - fallback/elementwise/spellings::of_one_real_number[radians,*
      - fallback/elementwise/spellings::of_one_complex_number[acos]
      - fallback/elementwise/spellings::of_one_complex_number[acosh]
      - fallback/elementwise/spellings::of_one_complex_number[asin]
      - fallback/elementwise/spellings::of_one_complex_number[asinh]
      - fallback/elementwise/spellings::of_one_complex_number[atan]
      - fallback/elementwise/spellings::of_one_complex_number[atanh]
      - fallback/elementwise/spellings::of_two_real_numbers[atan2,*
      - fallback/elementwise/spellings::of_two_real_numbers[pow,*
      - fallback/elementwise/spellings::of_two_integers[pow,*
      - fallback/jit/creation::dtype_from_a_scalar_type
      - fallback/jit/creation::dtype_from_a_type_code
      - fallback/jit/creation::fromiter_drains_an_iterator
      - fallback/language/control_flow::branch_on_a_shape
      - fallback/language/iteration::fromiter_reads_only_count_items
      - fallback/language/rewrites::two_permutations_are_not_the_identity
      - fallback/language/rewrites::reshapes_do_not_merge_across_a_transpose
      - fallback/language/rewrites::slice_of_a_concatenation_crosses_the_seam
      - fallback/language/scalars::dtype_describes_itself
      - fallback/linear/dot::vectors_keep_full_precision[vecdot,*
      - fallback/linear/dot::long_vectors_lose_no_term[vecdot,*
      - fallback/linear/dot::empty_vectors_give_zero[vecdot]
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[vecdot,*
      - fallback/linear/dot::booleans_give_any_of_both[vecdot]
      - fallback/linear/dot::nan_and_infinity_propagate[vecdot]
      - fallback/linear/dot::mixed_dtypes_promote[vecdot,*
      - fallback/linear/dot::lengths_must_match[vecdot]
      - fallback/linear/dot::vecdot_broadcasts_the_other_axes[vecdot,*
      - fallback/linear/dot::vecdot_keeps_the_axis_on_request[float32,[2,3],[2,3]]
      - fallback/linear/dot::vecdot_refuses_a_missing_axis
      - fallback/linear/hermitian::eigh_names_its_results
      - fallback/linear/matmul::matmul_by_its_own_transpose_is_not_conjugated[*]
      - fallback/linear/matmul::matmul_adds_float16_in_a_wider_type
      - fallback/linear/qr::qr_is_reduced_by_default_and_names_its_results
      - fallback/linear/solve::slogdet_names_its_results
      - fallback/linear/svd::svd_is_full_by_default_and_names_its_results
      - fallback/reduction/long_inputs::running_totals_carry_across_blocks[cumulative_sum,*
      - fallback/reduction/long_inputs::running_totals_carry_across_blocks[maximum.accumulate,*
      - fallback/reduction/long_inputs::running_products_carry_across_blocks[cumulative_prod,*
      - fallback/reduction/long_inputs::a_last_element_at_either_end_of_the_order_counts[minimum.accumulate,*
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_all,*
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_counts,*
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[unique_inverse,*
      - fallback/reduction/precision::standard_running_totals_keep_the_digits_of_float32[*]
      - fallback/reduction/precision::neighbours_stay_apart[unique_inverse,*
      - fallback/reduction/precision::neighbours_stay_apart[unique_all,*
      - fallback/reduction/precision::unique_values_keeps_neighbours_apart[*]
      - fallback/reduction/running::standard_result_dtype[*]
      - fallback/reduction/running::each_axis_of_three[cumulative_sum]
      - fallback/reduction/running::each_axis_of_three[cumulative_prod]
      - fallback/reduction/running::each_axis_of_three[maximum.accumulate]
      - fallback/reduction/running::each_axis_of_three[minimum.accumulate]
      - fallback/reduction/running::empty_and_single_lanes[cumulative_sum]
      - fallback/reduction/running::empty_and_single_lanes[cumulative_prod]
      - fallback/reduction/running::empty_and_single_lanes[maximum.accumulate]
      - fallback/reduction/running::empty_and_single_lanes[minimum.accumulate]
      - fallback/reduction/running::a_matrix_needs_an_axis[*]
      - fallback/reduction/running::include_initial_puts_the_identity_first[*]
      - fallback/reduction/running::dtype_is_the_accumulator[cumulative_sum,*
      - fallback/reduction/running::dtype_is_the_accumulator[cumulative_prod,*
      - fallback/reduction/running::wide_numbers_keep_every_digit[cumulative_sum,*
      - fallback/reduction/running::wide_numbers_keep_every_digit[cumulative_prod,*
      - fallback/reduction/running::complex_parts_combine[cumulative_sum]
      - fallback/reduction/running::complex_parts_combine[cumulative_prod]
      - fallback/reduction/running::a_later_huge_element_does_not_disturb_earlier_totals[cumulative_sum]
      - fallback/reduction/running::special_values_affect_only_what_follows[cumulative_sum,*
      - fallback/reduction/running::special_values_affect_only_what_follows[cumulative_prod,*
      - fallback/reduction/running::special_values_affect_only_what_follows[maximum.accumulate,*
      - fallback/reduction/running::special_values_affect_only_what_follows[minimum.accumulate,*
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[*]
      - fallback/shapes/axes::permutes_the_axes[permute_dims,*
      - fallback/shapes/axes::T_reverses_every_axis
      - fallback/shapes/axes::swaps_the_last_two_axes[matrix_transpose]
      - fallback/shapes/axes::needs_a_permutation[permute_dims,*
      - fallback/shapes/axes::needs_two_axes[matrix_transpose]
      - fallback/shapes/broadcasting::broadcast_arrays_gives_each_the_common_shape
      - fallback/shapes/broadcasting::broadcast_arrays_keeps_each_dtype
      - fallback/shapes/broadcasting::broadcast_arrays_with_an_empty_one
      - fallback/shapes/broadcasting::broadcast_arrays_needs_compatible_shapes
      - fallback/shapes/broadcasting::broadcast_shapes_aligns_the_last_axes[*]
      - fallback/shapes/broadcasting::broadcast_shapes_needs_compatible_shapes[*]
      - fallback/shapes/edge_shapes::of_an_empty_array[matrix_transpose,[]]
      - fallback/shapes/edge_shapes::of_one_element_and_of_six_axes[matrix_transpose,[]]
      - fallback/shapes/edge_shapes::of_an_empty_vector[atleast_2d]
      - fallback/shapes/every_dtype::keeps_every_bit[ascontiguousarray,*
      - fallback/shapes/every_dtype::keeps_every_bit[permute_dims,*
      - fallback/shapes/every_dtype::keeps_every_bit[matrix_transpose,*
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_1d,*
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_2d,*
      - fallback/shapes/every_dtype::joins_every_bit[concat,*
      - fallback/shapes/every_dtype::pairs_every_bit[broadcast_arrays,*
      - fallback/shapes/join::joins_parts_of_different_lengths[concat,*
      - fallback/shapes/join::uses_the_first_axis_by_default[concat]
      - fallback/shapes/join::passes_over_empty_parts[concat]
      - fallback/shapes/join::promotes_over_all_parts[concat,*
      - fallback/shapes/join::of_one_part_and_of_many[concat]
      - fallback/shapes/join::concatenate_of_mixed_layouts
      - fallback/shapes/join::does_not_broadcast[concat]
      - fallback/shapes/join::checks_its_axis[concat,-3]
      - fallback/shapes/long::rearranges_a_long_matrix[ascontiguousarray,*
      - fallback/shapes/long::rearranges_a_long_matrix[permute_dims,*
      - fallback/shapes/long::rearranges_a_long_matrix[matrix_transpose,*
      - fallback/shapes/long::joins_long_matrices[concat]
      - fallback/shapes/reshape::reshape_of_views
      - fallback/shapes/reshape::reshape_refuses_a_forbidden_copy
      - fallback/shapes/reshape::adds_only_missing_axes[*]
      - fallback/shapes/reshape::adds_axes_to_each_argument[*]
      - fallback/sorting/nonzero::row_major_order[argwhere,*
      - fallback/sorting/nonzero::row_major_order[flatnonzero,*
      - fallback/sorting/nonzero::only_the_two_zeros_are_zero[argwhere,float32]
      - fallback/sorting/nonzero::only_the_two_zeros_are_zero[flatnonzero,float32]
      - fallback/sorting/nonzero::high_bits_and_imaginary_parts_count[argwhere,*
      - fallback/sorting/nonzero::high_bits_and_imaginary_parts_count[flatnonzero,*
      - fallback/sorting/nonzero::four_dimensions[argwhere]
      - fallback/sorting/nonzero::four_dimensions[flatnonzero]
      - fallback/sorting/nonzero::none_and_all[argwhere,*
      - fallback/sorting/nonzero::none_and_all[flatnonzero,*
      - fallback/sorting/nonzero::long_inputs_up_to_their_last_element[argwhere,*
      - fallback/sorting/nonzero::long_inputs_up_to_their_last_element[flatnonzero,*
      - fallback/sorting/nonzero::a_lone_element[*]
      - fallback/sorting/unique::the_standard_functions[*]
      - fallback/sorting/unique::unique_values_has_each_value_once[*]
      - fallback/sorting/unique::unique_all_names_its_fields[int32]
      - fallback/sorting/unique::unique_counts_and_unique_inverse_name_their_fields[int32]
      - fallback/sorting/unique::each_nan_stands_apart[*]
      - fallback/sorting/unique::unique_inverse_puts_nan_last
      - fallback/sorting/unique::unique_values_keeps_each_nan[float32]
      - fallback/sorting/unique::the_two_zeros_are_one_value[*]
      - fallback/sorting/unique::close_values_stay_distinct[unique_counts,x0]
      - "fallback/sorting/unique::close_values_stay_distinct[unique_counts,[\"1+2j\",\"1-2j\",\"1+2j\",\"2+1j\"]]"
      - fallback/sorting/unique::nothing_and_one_element[unique_values,*
      - fallback/sorting/unique::nothing_and_one_element[unique_all,*
      - fallback/sorting/unique::nothing_and_one_element[unique_counts,*
      - fallback/sorting/unique::nothing_and_one_element[unique_inverse,*
      - fallback/sorting/unique::long_inputs[unique_all,*
      - fallback/sorting/unique::long_inputs[unique_counts,*
      - fallback/sorting/unique::long_inputs[unique_inverse,*
      - fallback/sorting/unique::unique_values_of_long_inputs[*]
      - fallback/sweeps/corners::reductions_of_booleans
      - fallback/sweeps/corners::concat_takes_a_dtype
      - fallback/sweeps/corners::around_is_round
      - fallback/sweeps/linear::product_of_integer_extremes[vecdot]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[vecdot]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[vecdot]
      - fallback/sweeps/linear::product_of_repeated_rows[vecdot]
      - fallback/sweeps/linear::product_of_many_axes[vecdot]
      - fallback/sweeps/linear::product_over_an_empty_axis_is_zero[vecdot]
      - fallback/sweeps/long::functions_of_two_operands[*]
      - fallback/sweeps/long::reductions[*]
      - fallback/sweeps/long::running_totals_and_orderings[int64]
      - fallback/sweeps/long::running_totals_and_orderings[float64]
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[ascontiguousarray,[]]
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[matrix_transpose,[]]
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[atleast_1d,[]]
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[atleast_2d,[]]
      - fallback/sweeps/movement::permutes_five_axes[permute_dims]
      - fallback/sweeps/movement::joins_repeated_rows_and_five_axes[concat]
      - fallback/sweeps/movement::an_empty_operand_counts_in_promotion[concat]
      - fallback/sweeps/movement::joins_many_operands_of_mixed_widths[concat]
      - fallback/sweeps/movement::of_a_long_operand[atleast_1d,[]]
      - fallback/sweeps/movement::of_a_long_operand[atleast_2d,[]]
      - fallback/sweeps/movement::joins_a_long_operand[concat]
      - fallback/sweeps/movement::pairs_long_vectors[broadcast_arrays]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[asin]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[acos]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[atan]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[asinh]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[acosh]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[atanh]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[degrees]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[radians]
      - fallback/sweeps/one_operand::of_integer_extremes[positive]
      - fallback/sweeps/one_operand::of_integer_extremes[fix]
      - fallback/sweeps/one_operand::of_integer_extremes[rint]
      - fallback/sweeps/one_operand::of_integer_extremes[invert]
      - fallback/sweeps/one_operand::at_every_magnitude[asin]
      - fallback/sweeps/one_operand::at_every_magnitude[acos]
      - fallback/sweeps/one_operand::at_every_magnitude[atan]
      - fallback/sweeps/one_operand::at_every_magnitude[asinh]
      - fallback/sweeps/one_operand::at_every_magnitude[acosh]
      - fallback/sweeps/one_operand::at_every_magnitude[atanh]
      - fallback/sweeps/one_operand::at_every_magnitude[degrees]
      - fallback/sweeps/one_operand::at_every_magnitude[radians]
      - fallback/sweeps/one_operand::at_every_magnitude[fix]
      - fallback/sweeps/one_operand::at_every_magnitude[rint]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[acos]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[acosh]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[asin]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[asinh]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[atan]
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[atanh]
      - fallback/sweeps/one_operand::second_name_of_any_shape[acos,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[acosh,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[asin,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[asinh,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[atan,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[atanh,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[degrees,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[radians,float32]
      - fallback/sweeps/one_operand::second_name_of_any_shape[invert,int8]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[acos,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[acosh,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[asin,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[asinh,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[atan,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[atanh,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[degrees,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[radians,float32]
      - fallback/sweeps/one_operand::second_name_of_a_long_operand[invert,int8]
      - fallback/sweeps/reductions::of_integer_extremes[maximum.accumulate]
      - fallback/sweeps/reductions::of_integer_extremes[minimum.accumulate]
      - fallback/sweeps/reductions::of_lanes_of_special_values[cumulative_sum]
      - fallback/sweeps/reductions::of_lanes_of_special_values[cumulative_prod]
      - fallback/sweeps/reductions::of_lanes_of_special_values[maximum.accumulate]
      - fallback/sweeps/reductions::of_lanes_of_special_values[minimum.accumulate]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[cumulative_sum]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[cumulative_prod]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[maximum.accumulate]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[minimum.accumulate]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[cumulative_sum]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[cumulative_prod]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[maximum.accumulate]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[minimum.accumulate]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[cumulative_sum]
      - fallback/sweeps/reductions::of_complex_numbers_in_both_widths[cumulative_prod]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[maximum.accumulate]
      - fallback/sweeps/reductions::tells_neighbouring_doubles_apart[minimum.accumulate]
      - fallback/sweeps/reductions::includes_the_initial_value_on_any_axis[*]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[maximum.accumulate]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[minimum.accumulate]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[maximum.accumulate]
      - fallback/sweeps/reductions::an_axis_past_the_end_is_refused[minimum.accumulate]
      - fallback/sweeps/refusals::shapes_must_broadcast[atan2]
      - fallback/sweeps/sorting::of_integer_extremes[unique_counts]
      - fallback/sweeps/sorting::of_integer_extremes[unique_inverse]
      - fallback/sweeps/sorting::of_integer_extremes[unique_all]
      - fallback/sweeps/sorting::of_integer_extremes[flatnonzero]
      - fallback/sweeps/sorting::of_integer_extremes[argwhere]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_counts]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_inverse]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[unique_all]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[flatnonzero]
      - fallback/sweeps/sorting::of_close_and_infinite_floats[argwhere]
      - fallback/sweeps/sorting::of_any_shape[unique_counts]
      - fallback/sweeps/sorting::of_any_shape[unique_inverse]
      - fallback/sweeps/sorting::of_any_shape[unique_all]
      - fallback/sweeps/sorting::of_any_shape[flatnonzero]
      - fallback/sweeps/sorting::of_any_shape[argwhere]
      - fallback/sweeps/sorting::unique_values_of_integer_extremes
      - fallback/sweeps/sorting::unique_values_of_any_shape
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_counts]
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_all]
      - fallback/sweeps/two_operands::divides_integer_extremes[remainder]
      - fallback/sweeps/two_operands::divides_integer_extremes[divmod]
      - fallback/sweeps/two_operands::maths_of_every_integer_dtype[atan2]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[remainder]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[pow]
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[atan2]
      - fallback/sweeps/two_operands::tells_neighbouring_floats_apart[array_equal]
      - fallback/sweeps/two_operands::second_name_broadcasts[atan2,float32]
      - fallback/sweeps/two_operands::second_name_broadcasts[pow,float32]
      - fallback/sweeps/two_operands::second_name_of_long_operands[atan2,float32]
      - fallback/sweeps/two_operands::second_name_of_long_operands[pow,float32]
      - fallback/sweeps/two_operands::finds_one_difference_anywhere[array_equal]
      - fallback/sweeps/two_operands::compares_whole_arrays_of_any_shape[array_equal]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[cumulative_sum]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[cumulative_prod]
      - fallback/sweeps/accumulators::adds_float16_products_in_a_wider_type[vecdot]
      - fallback/sweeps/accumulators::of_nothing_but_the_starting_value[maximum.accumulate,-inf]
      - fallback/sweeps/accumulators::of_nothing_but_the_starting_value[minimum.accumulate,inf]
      - fallback/sweeps/accumulators::include_initial_keeps_infinities_and_zeros[*]
      - fallback/sweeps/longest::scans_or_orders_a_long_vector[cumulative_sum]
      - fallback/sweeps/longest::carries_a_long_product[cumulative_prod]
      - fallback/sweeps/sliced_operands::of_two_permuted_or_cut_operands[vecdot]
      - fallback/sweeps/two_operands::pow_of_complex_numbers_in_both_widths
      - fallback/sweeps/unlike_operands::stacks_broadcast_both_ways[vecdot]
      - fallback/sweeps/unlike_operands::int8_and_uint8_meet_in_int16[remainder]
      - fallback/sweeps/unlike_operands::a_wider_array_of_no_axes_still_promotes[pow]
      - fallback/sweeps/unlike_operands::a_wider_array_of_no_axes_still_promotes[remainder]
      - fallback/sweeps/unlike_operands::complex64_and_float64_meet_in_complex128[pow]
      - fallback/sweeps/unlike_operands::a_python_exponent_keeps_the_special_cases[pow]
      - fallback/sweeps/unlike_operands::an_exponent_past_32_bits_is_still_odd_or_even[pow]
      - fallback/linear/core_axes::vecdot_takes_another_axis_of_each_operand
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[cumulative_sum]
      - fallback/sweeps/bad_arguments::an_axis_before_the_first_is_refused[cumulative_prod]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[cumulative_sum,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[cumulative_prod,[]]
      - fallback/sweeps/bounds::a_width_of_zero_is_not_the_default
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[remainder]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[divmod]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[atan2]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[vecdot]
      - fallback/sweeps/dtype_pairs::beside_float16[remainder]
      - fallback/sweeps/dtype_pairs::beside_float16[atan2]
      - fallback/sweeps/dtype_pairs::beside_a_complex_number[vecdot]
      - fallback/sweeps/dtype_pairs::a_power_or_a_shift_of_two_dtypes[pow]
      - fallback/sweeps/dtype_pairs::a_power_of_two_kinds[pow]
      - fallback/sweeps/dtype_pairs::whole_arrays_are_compared_in_the_common_dtype[array_equal]
      - fallback/sweeps/dtype_pairs::joins_two_integer_dtypes[concat]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumulative_sum]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumulative_prod]
      - fallback/sweeps/few_elements::take_along_axis_of_no_positions
      - fallback/sweeps/few_elements::a_stack_of_one_pair_stays_a_stack[vecdot]
      - fallback/sweeps/few_elements::one_element_still_broadcasts[remainder]
      - fallback/sweeps/few_elements::one_element_still_broadcasts[atan2]
      - fallback/sweeps/hard_values::special_values_down_the_columns[maximum.accumulate]
      - fallback/sweeps/hard_values::special_values_down_the_columns[minimum.accumulate]
      - fallback/sweeps/hard_values::double_products_spread_nan_and_infinity_even_through_zero[vecdot]
      - fallback/sweeps/hard_values::divmod_of_special_values[*]
      - fallback/sweeps/hard_values::maths_of_large_integers[atan]
      - fallback/sweeps/hard_values::maths_of_large_integers[asinh]
      - fallback/sweeps/hard_values::maths_of_large_integers[acosh]
      - fallback/sweeps/hard_values::maths_of_two_large_integers[atan2]
      - fallback/sweeps/hard_values::float16_has_nan_too
      - fallback/sweeps/keywords::dtype_beside_axis[cumulative_sum]
      - fallback/sweeps/keywords::dtype_beside_axis[cumulative_prod]
      - fallback/sweeps/keywords::dtype_beside_axis[maximum.accumulate]
      - fallback/sweeps/keywords::dtype_beside_axis[minimum.accumulate]
      - fallback/sweeps/keywords::dtype_beside_include_initial[*]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[cumulative_sum]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[cumulative_prod]
      - fallback/sweeps/keywords::joins_along_an_axis_in_a_dtype[concat]
      - fallback/sweeps/keywords::maths_of_one_operand_takes_a_dtype
      - fallback/sweeps/keywords::maths_of_two_operands_takes_a_dtype
      - fallback/sweeps/python_numbers::a_float_beside_integers_is_not_truncated[remainder]
      - fallback/sweeps/python_numbers::a_float_beside_integers_is_not_truncated[divmod]
      - fallback/sweeps/python_numbers::a_float_beside_integers_is_not_truncated[atan2]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[remainder]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[divmod]
      - fallback/sweeps/python_numbers::an_integer_keeps_any_dtype[pow]
      - fallback/sweeps/python_numbers::a_complex_number_keeps_single_precision[pow]
      - fallback/sweeps/rare_pairings::whole_blocks_are_moved_or_made
      - fallback/sweeps/rare_pairings::a_long_iterable_is_read_to_its_end
      - fallback/sweeps/rare_pairings::frombuffer_reads_a_count_of_zero
      - fallback/sweeps/rare_pairings::joins_cast_unsafely_on_request
      - fallback/sweeps/rare_pairings::rare_functions_of_a_broadcast_view
      - fallback/sweeps/round_lengths::reduces_to_either_end[sum]
      - fallback/sweeps/round_lengths::reduces_to_either_end[prod]
      - fallback/sweeps/round_lengths::reduces_to_either_end[mean]
      - fallback/sweeps/round_lengths::reduces_to_either_end[average]
      - fallback/sweeps/round_lengths::reduces_to_either_end[var]
      - fallback/sweeps/round_lengths::reduces_to_either_end[std]
      - fallback/sweeps/round_lengths::reduces_to_either_end[max]
      - fallback/sweeps/round_lengths::reduces_to_either_end[min]
      - fallback/sweeps/round_lengths::reduces_to_either_end[amax]
      - fallback/sweeps/round_lengths::reduces_to_either_end[amin]
      - fallback/sweeps/round_lengths::reduces_to_either_end[ptp]
      - fallback/sweeps/round_lengths::reduces_to_either_end[argmax]
      - fallback/sweeps/round_lengths::reduces_to_either_end[argmin]
      - fallback/sweeps/round_lengths::reduces_to_either_end[count_nonzero]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nansum]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanmean]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanvar]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanmax]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanmin]
      - fallback/sweeps/round_lengths::reduces_to_either_end[nanargmax]
      - fallback/sweeps/round_lengths::reduces_to_either_end[linalg.norm]
      - fallback/sweeps/round_lengths::scans_or_orders[cumulative_sum]
      - fallback/sweeps/round_lengths::scans_or_orders[maximum.accumulate]
      - fallback/sweeps/round_lengths::multiplies_whole_vectors[vecdot]
      - fallback/sweeps/round_lengths::rearranges_whole_tiles[matrix_transpose]
      - fallback/sweeps/round_lengths::rearranges_a_long_axis[matrix_transpose,[]]
      - fallback/sweeps/unlike_layouts::of_floats[add,float32]
      - fallback/sweeps/unlike_layouts::of_floats[subtract,float32]
      - fallback/sweeps/unlike_layouts::of_floats[multiply,float32]
      - fallback/sweeps/unlike_layouts::of_floats[divide,float32]
      - fallback/sweeps/unlike_layouts::of_floats[true_divide,float32]
      - fallback/sweeps/unlike_layouts::of_floats[floor_divide,float32]
      - fallback/sweeps/unlike_layouts::of_floats[remainder,float32]
      - fallback/sweeps/unlike_layouts::of_floats[fmod,float32]
      - fallback/sweeps/unlike_layouts::of_floats[pow,float32]
      - fallback/sweeps/unlike_layouts::of_floats[power,float32]
      - fallback/sweeps/unlike_layouts::of_floats[maximum,float32]
      - fallback/sweeps/unlike_layouts::of_floats[minimum,float32]
      - fallback/sweeps/unlike_layouts::of_floats[fmax,float32]
      - fallback/sweeps/unlike_layouts::of_floats[fmin,float32]
      - fallback/sweeps/unlike_layouts::of_floats[atan2,float32]
      - fallback/sweeps/unlike_layouts::of_floats[arctan2,float32]
      - fallback/sweeps/unlike_layouts::of_floats[hypot,float32]
      - fallback/sweeps/unlike_layouts::of_floats[logaddexp,float32]
      - fallback/sweeps/unlike_layouts::of_floats[nextafter,float32]
      - fallback/sweeps/unlike_layouts::of_floats[less,float32]
      - fallback/sweeps/unlike_layouts::of_floats[less_equal,float32]
      - fallback/sweeps/unlike_layouts::of_floats[greater,float32]
      - fallback/sweeps/unlike_layouts::of_floats[greater_equal,float32]
      - fallback/sweeps/unlike_layouts::of_floats[matmul,float32]
      - fallback/sweeps/unlike_layouts::of_floats[dot,float32]
      - fallback/sweeps/unlike_layouts::of_floats[inner,float32]
      - fallback/sweeps/unlike_layouts::of_floats[vdot,float32]
      - fallback/sweeps/unlike_layouts::of_floats[vecdot,float32]
      - fallback/sweeps/unlike_layouts::of_floats[tensordot,float32]
      - fallback/sweeps/unlike_layouts::of_floats[cross,float32]
      - fallback/sweeps/unlike_layouts::of_integers[*]
      - fallback/sweeps/unlike_layouts::of_booleans[*]
      - fallback/sweeps/unlike_layouts::where_with_one_view_among_three
      - fallback/sweeps/unlike_layouts::clip_with_one_view_among_three
      - fallback/sweeps/unlike_layouts::joins_a_view_to_a_contiguous_operand[*]
      - fallback/sweeps/unlike_layouts::operators_with_one_view
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[all]
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[any]
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[count_nonzero]
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[unstack]
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[linalg.norm]
      - fallback/sweeps/unlike_layouts::an_operand_may_be_both_operands[*]
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[int8]
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[int16]
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[int32]
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[int64]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[remainder]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[atan2]
      - fallback/sweeps/constants::a_python_infinity_on_either_side[atan2]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[remainder]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[divmod]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[vecdot]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[array_equal]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[uint8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[uint64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float16]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float64]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[vecdot]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[cumulative_sum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[maximum.accumulate]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_shapes_broadcast[broadcast_arrays]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_product[vecdot]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_join[concat]
      - fallback/sweeps/misfits::a_length_of_one_does_not_broadcast_in_a_join[concat]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[bool]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[int8]
      - fallback/sweeps/narrow_integers::a_count_along_an_axis_outgrows_a_byte[uint8]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[int8]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[int16]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[uint16]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[int32]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[int64]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[uint64]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[float32]
      - fallback/sweeps/narrow_integers::unique_orders_rows_by_value_and_not_by_bytes[float64]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[maximum.accumulate]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[minimum.accumulate]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[maximum.accumulate]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[minimum.accumulate]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[remainder]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[divmod]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[atan2]
      - fallback/sweeps/squares::two_views_of_one_array[add]
      - fallback/sweeps/squares::two_views_of_one_array[subtract]
      - fallback/sweeps/squares::two_views_of_one_array[multiply]
      - fallback/sweeps/squares::two_views_of_one_array[divide]
      - fallback/sweeps/squares::two_views_of_one_array[maximum]
      - fallback/sweeps/squares::two_views_of_one_array[less]
      - fallback/sweeps/squares::two_views_of_one_array[equal]
      - fallback/sweeps/squares::two_views_of_one_array[array_equal]
      - fallback/sweeps/squares::two_views_of_one_array[allclose]
      - fallback/sweeps/squares::two_views_of_one_array[matmul]
      - fallback/sweeps/squares::two_views_of_one_array[dot]
      - fallback/sweeps/squares::two_views_of_one_array[inner]
      - fallback/sweeps/squares::two_views_of_one_array[vdot]
      - fallback/sweeps/squares::two_views_of_one_array[vecdot]
      - fallback/sweeps/squares::two_views_of_one_array[outer]
      - fallback/sweeps/squares::two_views_of_one_array[kron]
      - fallback/sweeps/squares::two_views_of_one_array[tensordot]
      - fallback/sweeps/squares::two_views_of_one_array[cross]
      - fallback/sweeps/squares::two_views_of_one_array[linalg.solve]
      - fallback/sweeps/squares::a_complex_matrix_times_its_own_transpose_is_not_conjugated[complex64]
      - fallback/sweeps/squares::a_complex_matrix_times_its_own_transpose_is_not_conjugated[complex128]
  - reason: "The function's signature lacks an argument of NumPy's"
    kind: unsupported
    cases:
      - fallback/creation/array::array_ndmin_adds_leading_axes
      - fallback/creation/array::order_does_not_change_the_values[*]
      - fallback/creation/array::order_lays_out_the_memory[*]
      - fallback/creation/array::asarray_takes_the_cpu_device
      - fallback/creation/array::asarray_cannot_cast_without_copying
      - fallback/creation/filled::like_takes_another_shape[*]
      - fallback/creation/filled::full_like_ignores_special_values
      - fallback/creation/matrices::meshgrid_can_be_sparse[*]
      - fallback/dtypes/attributes::size_along_axes
      - fallback/elementwise/complex_maths::angle_in_degrees[*]
      - fallback/elementwise/extremes::clip_takes_min_and_max_by_keyword
      - fallback/elementwise/floating::nan_to_num_without_a_copy_writes_in_place
      - fallback/elementwise/outputs::safe_casting_refuses_a_narrower_dtype
      - fallback/elementwise/outputs::dtype_widens_the_computation[*]
      - fallback/elementwise/outputs::dtype_sets_the_precision[*]
      - fallback/elementwise/outputs::a_python_integer_must_fit_the_given_dtype
      - fallback/elementwise/outputs::dtype_needs_a_loop
      - fallback/indexing/take::take_mode_handles_positions_out_of_bounds[*]
      - fallback/indexing/take::unravel_index_in_column_major_order
      - fallback/jit/creation::array_with_ndmin_gains_an_axis
      - fallback/linear/hermitian::an_unknown_triangle_is_refused[linalg.eigh]
      - fallback/linear/svd::pinv_inverts_only_what_it_can[*]
      - fallback/linear/svd::pinv_cuts_off_relative_to_each_matrix
      - fallback/linear/svd::matrix_rank_rtol_is_relative_to_each_matrix
      - fallback/linear/svd::matrix_rank_takes_a_cutoff_for_each_matrix
      - fallback/linear/svd::matrix_rank_refuses_two_cutoffs
      - fallback/reduction/axes::keepdims_leaves_length_one[average]
      - fallback/reduction/axes::keepdims_leaves_length_one[count_nonzero]
      - fallback/reduction/axes::six_dimensions[count_nonzero]
      - fallback/reduction/axes::an_empty_axis_that_is_kept_stays_empty[count_nonzero]
      - fallback/reduction/differences::diff_joins_prepend_and_append_first[*]
      - fallback/reduction/differences::diff_broadcasts_a_scalar_edge
      - fallback/reduction/extremes::initial_competes[nanmax,*
      - fallback/reduction/extremes::initial_competes[nanmin,*
      - fallback/reduction/extremes::where_leaves_elements_out[*]
      - fallback/reduction/extremes::where_needs_initial[*]
      - fallback/reduction/skipping_nans::ddof_comes_off_the_count_of_numbers[*]
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nansum]
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nanprod]
      - fallback/reduction/skipping_nans::where_and_nan_both_leave_elements_out[*]
      - fallback/reduction/skipping_nans::initial_counts_even_among_nans[*]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[sum,*
      - fallback/reduction/sum_and_prod::sum_casts_each_term_before_adding
      - fallback/reduction/sum_and_prod::sum_in_a_wider_dtype_keeps_small_terms[*]
      - fallback/reduction/sum_and_prod::a_boolean_accumulator_is_logical[sum,true]
      - fallback/reduction/sum_and_prod::initial_counts_once_in_each_result[*]
      - fallback/reduction/sum_and_prod::where_leaves_elements_out[*]
      - fallback/reduction/sum_and_prod::sum_needs_a_boolean_where
      - fallback/reduction/trace::dtype_is_the_accumulator[trace,*
      - fallback/reduction/truth::booleans_along_several_axes[count_nonzero,*
      - fallback/reduction/truth::where_leaves_elements_out[*]
      - fallback/shapes/join::takes_a_dtype[*]
      - fallback/shapes/join::refuses_a_dtype_of_a_lower_kind[*]
      - fallback/shapes/pad::pad_reflects_oddly_about_the_edge_value[*]
      - fallback/shapes/repeat::roll_keeps_the_memory_order
      - fallback/shapes/reshape::reshape_in_column_major_order
      - fallback/shapes/reshape::ravel_in_another_order[*]
      - fallback/sorting/searching::searchsorted_follows_a_sorter[*]
      - fallback/sorting/sort::every_kind_sorts[*]
      - fallback/sorting/sort::stable_argsort_keeps_ties_in_order[*]
      - fallback/sorting/sort::argsort_of_a_stable_kind_keeps_ties_in_order[*]
      - fallback/sorting/sort::zeros_and_nans_are_ties[*]
      - fallback/sorting/sort::a_long_input_with_nans_and_ties[*]
      - fallback/sorting/sort::sort_refuses_an_unknown_kind
      - fallback/sorting/unique::unique_can_keep_nans_apart[float32]
      - fallback/statistics/bins::histogram_adds_weights_in_their_dtype[*]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[uint8,1]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[int32,1]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[float32,1]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[float64,1]
      - fallback/statistics/bins::digitize_compares_in_the_common_dtype
      - fallback/statistics/covariance::columns_can_be_variables[*]
      - fallback/statistics/covariance::a_second_argument_adds_variables[*]
      - fallback/statistics/covariance::dtype_is_the_working_precision[*]
      - fallback/statistics/covariance::cov_lets_ddof_override_bias
      - fallback/statistics/covariance::cov_weighs_by_frequency_and_by_reliability[*]
      - fallback/statistics/covariance::cov_refuses_unfit_frequencies[*]
      - fallback/statistics/mean::mean_counts_only_where_it_is_told
      - fallback/statistics/mean::average_takes_weights_in_the_order_of_its_axes
      - fallback/statistics/mean::average_can_return_the_total_weight
      - fallback/statistics/variance::ddof_comes_off_the_count[*]
      - fallback/statistics/variance::correction_is_the_standard_name_for_ddof[*]
      - fallback/statistics/variance::ddof_and_correction_exclude_each_other[*]
      - fallback/statistics/variance::one_sample_has_no_corrected_spread[*]
      - fallback/statistics/variance::where_leaves_elements_out[*]
      - fallback/statistics/variance::a_known_mean_may_be_given[*]
      - fallback/sweeps/corners::variance_takes_a_known_mean[*]
      - fallback/sweeps/reductions::degrees_of_freedom_over_any_axes[*]
      - fallback/sweeps/reductions::starts_from_the_initial_value_and_obeys_the_mask[*]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nansum]
      - fallback/sweeps/reductions::cov_takes_its_keywords_beside_a_second_operand
      - fallback/sweeps/sorting::argsort_of_integer_extremes
      - fallback/sweeps/sorting::argsort_of_any_shape
      - fallback/sweeps/sorting::argsort_takes_both_zeros_for_equal
      - fallback/sweeps/sorting::digitize_among_close_floats
      - fallback/sweeps/sorting::searchsorted_with_a_sorter_on_either_side[*]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[sum]
      - fallback/sweeps/accumulators::is_not_finite_with_fewer_elements_than_ddof[*]
      - fallback/linear/core_axes::matmul_takes_its_matrices_where_axes_says
      - fallback/linear/core_axes::a_product_can_be_column_major
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[size,[]]
      - fallback/sweeps/bounds::an_initial_value_of_zero_counts[nanmax,-1]
      - fallback/sweeps/bounds::an_initial_value_of_zero_counts[prod,1]
      - fallback/sweeps/dtype_pairs::statistics_of_two_dtypes[cov]
      - fallback/sweeps/dtype_pairs::statistics_of_two_dtypes[corrcoef]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_identity[count_nonzero]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_initial_value[sum]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_initial_value[prod]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_initial_value[nanmax]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_initial_value[nanmin]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[sum]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[nansum]
      - fallback/sweeps/keywords::dtype_beside_axis_and_keepdims[nanprod]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[sum]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[nansum]
      - fallback/sweeps/keywords::a_narrow_dtype_wraps[nanprod]
      - fallback/sweeps/keywords::trace_takes_a_dtype_beside_an_offset[trace]
      - fallback/sweeps/keywords::where_beside_keepdims[*]
      - fallback/sweeps/keywords::initial_beside_where_and_keepdims[*]
      - fallback/sweeps/keywords::correction_beside_axis_and_keepdims[*]
      - fallback/sweeps/keywords::a_given_mean_is_not_worked_out_again[*]
      - fallback/sweeps/keywords::average_keeps_the_axes_of_the_total_weight_too
      - fallback/sweeps/keywords::diff_takes_an_order_beside_its_ends
      - fallback/sweeps/keywords::joins_along_an_axis_in_a_dtype[concatenate]
      - fallback/sweeps/keywords::joins_along_an_axis_in_a_dtype[stack]
      - fallback/sweeps/keywords::takes_another_shape_and_another_dtype[*]
      - fallback/sweeps/keywords::array_takes_ndmin_beside_a_dtype
      - fallback/sweeps/keywords::cov_takes_weights_beside_its_other_keywords
      - fallback/sweeps/keywords::functions_of_integers_take_a_dtype
      - fallback/sweeps/rare_pairings::initial_counts_along_an_axis
      - fallback/sweeps/round_lengths::a_stable_order_of_any_length[*]
      - fallback/sweeps/keywords::unique_counts_and_places_its_nans[*]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[cov]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[corrcoef]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[var]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[std]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanvar]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanstd]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[sum]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[prod]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[max]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[min]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nansum]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanprod]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanmax]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanmin]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[sum]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[prod]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[mean]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[var]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[all]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_mask[any]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[max,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[amax,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[nanmax,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[min,99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[amin,99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[nanmin,99]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[sum,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[sum,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[prod,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[prod,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[nansum,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[nansum,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[nanprod,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[nanprod,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[max,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[max,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[min,int32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_over_several_axes[min,float32]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[sum]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[prod]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[nansum]
      - fallback/sweeps/precedence::an_initial_value_counts_once_in_a_long_lane[nanprod]
      - fallback/sweeps/side_operands::a_wider_end_of_a_difference_keeps_its_value[int8,int32,70000]
      - fallback/sweeps/side_operands::a_wider_end_of_a_difference_keeps_its_value[uint8,int8,-3]
      - fallback/sweeps/side_operands::a_wider_end_of_a_difference_keeps_its_value[float32,float64,0.1]
      - fallback/sweeps/side_operands::a_wider_end_of_a_difference_keeps_its_value[float32,complex64,2]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int64]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[uint8]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int64]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[sum]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[prod]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[mean]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[var]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[nansum]
      - fallback/sweeps/squares::a_mask_lies_along_the_last_axis[nanmean]
      - fallback/sweeps/squares::observations_are_weighed_and_variables_are_not[true]
      - fallback/sweeps/squares::observations_are_weighed_and_variables_are_not[false]
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[cov,true]
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[cov,false]
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[corrcoef,true]
      - fallback/sweeps/squares::the_second_complex_variable_is_conjugated_either_way_round[corrcoef,false]
      - fallback/sweeps/stacks::each_matrix_has_its_own_cutoff[linalg.matrix_rank]
      - fallback/sweeps/stacks::each_matrix_has_its_own_cutoff[linalg.pinv]
  - reason: "Lacks these functions of np.linalg"
    kind: unsupported
    cases:
      - fallback/creation/matrices::reads_the_diagonal_at_an_offset[linalg.diagonal,*
      - fallback/creation/matrices::linalg_diagonal_uses_the_last_two_axes
      - fallback/creation/matrices::diagonal_needs_two_axes[linalg.diagonal]
      - fallback/linear/dot::vectors_keep_full_precision[linalg.vecdot,*
      - fallback/linear/dot::lengths_must_match[linalg.vecdot]
      - fallback/linear/dot::vecdot_broadcasts_the_other_axes[linalg.vecdot,*
      - fallback/linear/dot::tensordot_sums_two_axes_by_default[linalg.tensordot,*
      - fallback/linear/dot::tensordot_sums_the_axes_that_it_is_given[linalg.tensordot,*
      - fallback/linear/hermitian::each_matrix_keeps_full_precision[linalg.eigvalsh,*
      - fallback/linear/hermitian::huge_and_tiny_matrices_do_not_overflow[linalg.eigvalsh,*
      - fallback/linear/hermitian::integers_are_computed_in_float64[linalg.eigvalsh]
      - fallback/linear/hermitian::only_square_matrices_are_taken[linalg.eigvalsh]
      - fallback/linear/hermitian::eigvalsh_ascends_by_value_and_not_by_size
      - fallback/linear/hermitian::eigvalsh_reads_the_lower_triangle_by_default
      - fallback/linear/hermitian::eigvalsh_reads_the_triangle_that_it_is_given[*]
      - fallback/linear/hermitian::an_unknown_triangle_is_refused[linalg.eigvalsh]
      - fallback/linear/matmul::linalg_matmul_multiplies_matrices[*]
      - fallback/linear/norm::the_default_is_the_root_of_the_sum_of_squares[linalg.vector_norm,*
      - fallback/linear/norm::the_default_is_the_root_of_the_sum_of_squares[linalg.matrix_norm,*
      - fallback/linear/norm::vector_orders_differ[linalg.vector_norm,*
      - fallback/linear/norm::matrix_orders_differ[fro,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[fro,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[nuc,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[nuc,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[1,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[1,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[-1,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[-1,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[2,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[2,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[-2,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[-2,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[inf,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[inf,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::matrix_orders_differ[-inf,linalg.matrix_norm,float32,[2,4,3]]
      - fallback/linear/norm::matrix_orders_differ[-inf,linalg.matrix_norm,complex128,[3,3]]
      - fallback/linear/norm::vector_norm_joins_several_axes[*]
      - fallback/linear/norm::vector_norm_flattens_a_matrix
      - fallback/linear/norm::one_axis_can_be_kept[linalg.vector_norm,*
      - fallback/linear/norm::matrix_norm_can_keep_both_axes[*]
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.vector_norm,*
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.matrix_norm,*
      - fallback/linear/norm::nan_wins_over_finite_values[linalg.vector_norm,*
      - fallback/linear/norm::long_arrays_lose_no_element[linalg.vector_norm,*
      - fallback/linear/norm::long_arrays_lose_no_element[linalg.matrix_norm,*
      - fallback/linear/norm::bad_axes_are_refused[linalg.vector_norm,*
      - fallback/linear/norm::matrix_norm_refuses_a_vector
      - fallback/linear/outer::every_pair_is_multiplied[linalg.outer,*
      - fallback/linear/outer::special_values_multiply_as_scalars_do[linalg.outer]
      - fallback/linear/outer::integers_wrap[linalg.cross,*
      - fallback/linear/outer::linalg_outer_takes_only_vectors
      - fallback/linear/outer::cross_is_right_handed[linalg.cross]
      - fallback/linear/outer::cross_keeps_full_precision[linalg.cross,float32,[3,3],[3,3]]
      - fallback/linear/outer::cross_keeps_full_precision[linalg.cross,float64,[3,3],[3,3]]
      - fallback/linear/outer::cross_works_along_an_axis[linalg.cross,*
      - fallback/linear/outer::cross_refuses_other_lengths[linalg.cross,*
      - fallback/linear/svd::each_matrix_keeps_full_precision[linalg.svdvals,*
      - fallback/linear/svd::small_values_are_not_lost_by_squaring[linalg.svdvals,*
      - fallback/linear/svd::huge_and_tiny_matrices_scale_through[linalg.svdvals,*
      - fallback/linear/svd::a_zero_matrix_gives_zeros[linalg.svdvals]
      - fallback/linear/svd::integers_are_computed_in_float64[linalg.svdvals]
      - fallback/linear/svd::a_vector_is_refused[linalg.svdvals]
      - fallback/reduction/precision::results_keep_the_digits_of_their_dtype[linalg.trace,*
      - fallback/reduction/precision::integers_keep_digits_that_a_double_lacks[linalg.trace]
      - fallback/reduction/trace::result_dtype[linalg.trace,*
      - fallback/reduction/trace::offsets_up_to_and_past_the_corner[linalg.trace,*
      - fallback/reduction/trace::default_axes_of_a_stack[linalg.trace]
      - fallback/reduction/trace::what_lies_off_the_diagonal_does_not_count[linalg.trace]
      - fallback/reduction/trace::dtype_is_the_accumulator[linalg.trace,*
      - fallback/reduction/trace::an_empty_matrix_has_trace_zero[linalg.trace]
      - fallback/reduction/trace::a_vector_has_no_trace[linalg.trace]
      - fallback/reduction/trace::special_values_on_the_diagonal_spread[linalg.trace]
      - fallback/reduction/trace::a_long_diagonal[linalg.trace]
      - fallback/shapes/axes::swaps_the_last_two_axes[linalg.matrix_transpose]
      - fallback/shapes/axes::needs_two_axes[linalg.matrix_transpose]
      - fallback/shapes/edge_shapes::of_an_empty_array[linalg.diagonal,[]]
      - fallback/shapes/edge_shapes::of_one_element_and_of_six_axes[linalg.diagonal,[]]
      - fallback/shapes/every_dtype::diagonal_gives_every_bit[linalg.diagonal,*
      - fallback/sweeps/corners::nan_reaches_a_summary_of_a_matrix
      - fallback/sweeps/linear::product_of_integer_extremes[linalg.vecdot]
      - fallback/sweeps/linear::product_of_integer_extremes[linalg.tensordot]
      - fallback/sweeps/linear::product_of_integer_extremes[linalg.cross]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.matmul]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.vecdot]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.tensordot]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[linalg.matmul]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[linalg.vecdot]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[linalg.tensordot]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[linalg.cross]
      - fallback/sweeps/linear::product_of_repeated_rows[linalg.matmul]
      - fallback/sweeps/linear::product_of_repeated_rows[linalg.vecdot]
      - fallback/sweeps/linear::product_of_repeated_rows[linalg.tensordot]
      - fallback/sweeps/linear::product_of_repeated_rows[linalg.cross]
      - fallback/sweeps/linear::product_of_many_axes[linalg.matmul]
      - fallback/sweeps/linear::product_of_many_axes[linalg.vecdot]
      - fallback/sweeps/linear::product_of_many_axes[linalg.cross]
      - fallback/sweeps/linear::product_of_long_vectors[linalg.matmul]
      - fallback/sweeps/linear::product_of_long_vectors[linalg.vecdot]
      - fallback/sweeps/linear::large_product_of_vectors[linalg.outer]
      - fallback/sweeps/linear::product_of_vectors_in_every_dtype[linalg.outer]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.eigvalsh]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.svdvals]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.matrix_norm]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.vector_norm]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.trace]
      - fallback/sweeps/linear::of_a_tiny_or_huge_matrix[linalg.eigvalsh]
      - fallback/sweeps/linear::of_a_tiny_or_huge_matrix[linalg.svdvals]
      - fallback/sweeps/linear::of_a_tiny_or_huge_matrix[linalg.matrix_norm]
      - fallback/sweeps/linear::of_a_tiny_or_huge_matrix[linalg.vector_norm]
      - fallback/sweeps/linear::of_a_tiny_or_huge_matrix[linalg.trace]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.eigvalsh]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.svdvals]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.matrix_norm]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.vector_norm]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.trace]
      - fallback/sweeps/linear::product_over_an_empty_axis_is_zero[linalg.matmul]
      - fallback/sweeps/linear::product_over_an_empty_axis_is_zero[linalg.vecdot]
      - fallback/sweeps/linear::large_product_keeps_every_bit[linalg.matmul]
      - fallback/sweeps/linear::tensordot_pairs_axes_in_the_order_given[linalg.tensordot]
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[linalg.matrix_transpose,[]]
      - fallback/sweeps/movement::of_a_long_operand[linalg.matrix_transpose,[]]
      - fallback/sweeps/movement::reads_the_diagonal_of_a_large_matrix[linalg.diagonal]
      - fallback/sweeps/movement::reads_the_diagonal_of_a_large_matrix[linalg.trace]
      - fallback/sweeps/refusals::inner_lengths_must_agree[*]
      - fallback/sweeps/unlike_operands::stacks_broadcast_both_ways[linalg.matmul]
      - fallback/sweeps/bad_arguments::an_axis_named_twice_is_refused[linalg.vector_norm]
      - fallback/sweeps/bounds::an_offset_at_and_past_each_corner[*]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[linalg.matmul]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[linalg.vecdot]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[linalg.outer]
      - fallback/sweeps/dtype_pairs::of_two_integer_dtypes[linalg.cross]
      - fallback/sweeps/dtype_pairs::beside_a_complex_number[linalg.matmul]
      - fallback/sweeps/dtype_pairs::beside_a_complex_number[linalg.vecdot]
      - fallback/sweeps/few_elements::an_empty_lane_gives_the_identity[linalg.vector_norm]
      - fallback/sweeps/few_elements::a_stack_of_one_matrix_stays_a_stack[linalg.eigvalsh]
      - fallback/sweeps/few_elements::a_stack_of_one_matrix_stays_a_stack[linalg.svdvals]
      - fallback/sweeps/few_elements::a_stack_of_one_matrix_stays_a_stack[linalg.matrix_norm]
      - fallback/sweeps/few_elements::a_stack_of_one_matrix_stays_a_stack[linalg.trace]
      - fallback/sweeps/few_elements::a_stack_of_one_matrix_stays_a_stack[linalg.diagonal]
      - fallback/sweeps/few_elements::a_stack_of_one_pair_stays_a_stack[linalg.matmul]
      - fallback/sweeps/hard_values::nan_and_infinity_reach_a_total_of_everything[linalg.vector_norm]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[linalg.trace]
      - fallback/sweeps/hard_values::complex128_keeps_its_digits[linalg.trace]
      - fallback/sweeps/hard_values::a_matrix_of_negative_integers[*]
      - fallback/sweeps/keywords::trace_takes_a_dtype_beside_an_offset[linalg.trace]
      - fallback/sweeps/keywords::an_empty_tuple_of_axes_reduces_nothing[linalg.vector_norm]
      - fallback/sweeps/round_lengths::reduces_to_either_end[linalg.vector_norm]
      - fallback/sweeps/round_lengths::of_a_matrix_of_any_order[linalg.eigvalsh]
      - fallback/sweeps/round_lengths::of_a_matrix_of_any_order[linalg.svdvals]
      - fallback/sweeps/unlike_layouts::of_floats[linalg.matmul,float32]
      - fallback/sweeps/unlike_layouts::along_an_axis_of_a_broadcast_view[linalg.vector_norm]
      - fallback/sweeps/unlike_layouts::a_broadcast_stack_of_matrices[linalg.eigvalsh]
      - fallback/sweeps/unlike_layouts::a_broadcast_stack_of_matrices[linalg.svdvals]
      - fallback/sweeps/unlike_layouts::a_broadcast_stack_of_matrices[linalg.trace]
      - fallback/sweeps/accumulators::a_float16_spread_counts_every_element[linalg.vector_norm]
      - fallback/sweeps/bad_arguments::an_axis_repeated_in_one_spelling_is_refused[linalg.vector_norm]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[linalg.matmul]
      - fallback/sweeps/deep_operands::both_operands_have_many_axes[linalg.vecdot]
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[linalg.tensordot]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_product[linalg.tensordot]
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_product[linalg.vecdot]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[3,2],[[0,1],[0,1]]]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[2,3],[[0,1],[1,0]]]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[1,3],2]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[linalg.tensordot,[1,3],1]
      - fallback/sweeps/misfits::an_inner_length_of_one_does_not_broadcast[linalg.matmul]
      - fallback/sweeps/non_finite_paths::a_vector_with_an_infinity_has_an_infinite_norm[linalg.vector_norm]
      - fallback/sweeps/non_finite_paths::a_matrix_with_an_infinity_has_an_infinite_norm[linalg.matrix_norm]
      - fallback/sweeps/precedence::an_infinity_does_not_settle_a_reduction[linalg.vector_norm]
      - fallback/sweeps/squares::two_views_of_one_array[linalg.matmul]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.eigvalsh,float32]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.eigvalsh,float64]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.svdvals,float32]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.svdvals,float64]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.matrix_norm,float32]
      - fallback/sweeps/stacks::each_matrix_has_its_own_scale[linalg.matrix_norm,float64]
      - fallback/sweeps/stacks::a_norm_of_each_order[float32]
      - fallback/sweeps/stacks::a_norm_of_each_order[float64]
      - fallback/sweeps/stacks::a_norm_of_each_order[complex64]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float16]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float32]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float64]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[complex64]
  - reason: "Lacks these functions of np.random"
    kind: unsupported
    cases:
      - fallback/creation/random::random_lies_in_the_unit_interval
      - fallback/creation/random::rand_takes_lengths_as_arguments
      - fallback/creation/random::randn_takes_lengths_as_arguments
      - fallback/creation/random::normal_without_spread_is_its_mean
      - fallback/creation/random::uniform_broadcasts_its_bounds
      - fallback/creation/random::randint_includes_low_and_excludes_high[*]
      - fallback/creation/random::randint_with_one_bound_starts_at_zero
      - fallback/creation/random::no_size_gives_a_python_number
      - fallback/creation/random::size_may_be_empty
      - fallback/creation/random::seed_repeats_the_sequence[*]
      - fallback/creation/random::randint_needs_low_below_high
      - fallback/creation/random::normal_refuses_a_negative_scale
      - fallback/jit/creation::slice_of_random_integers
  - reason: "array raises for a list of tensors of two dtypes"
    kind: raised
    cases:
      - fallback/sweeps/argument_forms::a_later_array_in_a_list_widens_the_result[array]
      - fallback/sweeps/argument_forms::a_later_array_in_a_list_widens_the_result[asarray]
  - reason: "trapezoid drops the imaginary part of complex positions beside real values"
    kind: value
    cases:
      - fallback/sweeps/dtype_pairs::a_real_matrix_beside_a_complex_one[trapezoid]
  - reason: "tensordot accepts contracted axes of other lengths if their products agree"
    kind: not_refused
    cases:
      - fallback/sweeps/misfits::equal_sizes_do_not_make_a_product[tensordot]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[tensordot,[3,2],[[0,1],[0,1]]]
      - fallback/sweeps/misfits::each_pair_of_contracted_axes_must_agree[tensordot,[2,3],[[0,1],[1,0]]]
  - reason: "arange of uint32 rounds its ends to float32"
    kind: shape
    cases:
      - fallback/sweeps/narrow_integers::a_range_of_integers_past_a_float[uint32]
  - reason: "median is NaN where the middle element or its neighbour is infinite"
    kind: value
    cases:
      - fallback/sweeps/non_finite_paths::an_infinity_with_no_nan_beside_it_stays_infinite[median]
  - reason: "Keras has no jit function of its own"
    kind: unsupported
    cases:
      - placement/history::same_operations_run_on_each_host_device_in_turn[true]
  - reason: "Lacks these functions of np.fft"
    kind: unsupported
    cases:
      - fallback/linear/fft::fft_turns_clockwise
      - fallback/linear/fft::single_precision_at_every_kind_of_length[*]
      - fallback/linear/fft::double_precision_stays_double[*]
      - fallback/linear/fft::long_signals_stay_accurate[*]
      - fallback/linear/fft::n_cuts_or_pads_the_input[*]
      - fallback/linear/fft::any_axis_can_be_transformed[*]
      - fallback/linear/fft::norm_divides_by_the_number_of_points[*]
      - fallback/linear/fft::real_input_is_taken_as_complex[*]
      - fallback/linear/fft::rfft_computes_integers_in_double_precision
      - fallback/linear/fft::irfft_ignores_imaginary_parts_that_no_real_signal_has
      - fallback/linear/fft::irfft_undoes_rfft_of_odd_length
      - fallback/linear/fft::a_huge_row_does_not_spoil_its_neighbour[*]
      - fallback/linear/fft::zero_points_are_refused[*]
      - fallback/linear/fft::fft_refuses_an_unknown_norm
      - fallback/linear/fft::fft_refuses_a_missing_axis
      - fallback/linear/fft::rfft_refuses_complex_input
      - fallback/linear/fftn::every_axis_is_transformed_by_default[*]
      - fallback/linear/fftn::double_precision_stays_double[*]
      - fallback/linear/fftn::axes_are_taken_in_the_order_given[*]
      - fallback/linear/fftn::s_cuts_or_pads_each_axis[*]
      - fallback/linear/fftn::norm_counts_the_points_of_the_transformed_axes[*]
      - fallback/linear/fftn::s_and_axes_must_be_equally_long[*]
      - fallback/linear/frequencies::fftfreq_counts_the_middle_bin_as_negative
      - fallback/linear/frequencies::rfftfreq_counts_the_middle_bin_as_positive
      - fallback/linear/frequencies::frequencies_divide_by_the_spacing[*]
      - fallback/linear/frequencies::the_number_of_points_must_be_an_integer[*]
      - fallback/linear/frequencies::fftshift_centres_the_first_element
      - fallback/linear/frequencies::ifftshift_brings_the_centre_to_the_front
      - fallback/linear/frequencies::every_axis_is_shifted_by_default[*]
      - fallback/linear/frequencies::only_the_given_axes_are_shifted[*]
      - fallback/linear/frequencies::a_missing_axis_is_refused[*]
      - fallback/sweeps/linear::transform_in_every_real_dtype[*]
      - fallback/sweeps/linear::transform_of_any_shape[*]
      - fallback/sweeps/linear::transform_with_each_norm[*]
      - fallback/sweeps/linear::transform_cuts_or_pads_to_each_length[*]
      - fallback/sweeps/linear::transform_of_a_long_prime_length[*]
      - fallback/sweeps/linear::shift_keeps_every_bit[*]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[fft.ifft,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[fft.rfft,[]]
      - fallback/sweeps/bad_arguments::an_axis_past_the_last_is_refused[fft.irfft,[]]
      - fallback/sweeps/few_elements::a_transform_of_one_point[*]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[fft.fft]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[fft.rfft]
      - fallback/sweeps/keywords::norm_beside_axis_and_length[*]
      - fallback/sweeps/keywords::shifts_negative_axes[*]
      - fallback/sweeps/round_lengths::rearranges_a_long_axis[fft.fftshift,[]]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[0]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[1]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[4294967295]
      - fallback/sweeps/argument_forms::a_whole_float_promotes_like_any_other[remainder]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[3,0]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[2,2]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[-1,6]
      - fallback/sweeps/argument_forms::frombuffer_stays_within_its_buffer[1,-2]
      - fallback/sweeps/argument_forms::fromiter_needs_as_many_items_as_its_count
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[int16]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint8]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint16]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint32]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint64]
      - fallback/sweeps/methods::moving_methods_of_a_large_matrix[T]
      - fallback/sweeps/bfloat16::is_moved[ascontiguousarray]
      - fallback/sweeps/bfloat16::is_moved[atleast_2d]
      - fallback/sweeps/bfloat16::is_moved[fft.fftshift]
      - fallback/sweeps/bfloat16::is_joined[concat]
      - fallback/sweeps/bfloat16::is_rearranged
      - fallback/sweeps/bfloat16::is_told_apart[unique_counts]
      - fallback/sweeps/bfloat16::is_told_apart[flatnonzero]
      - fallback/sweeps/bfloat16::is_told_apart[argwhere]
      - fallback/sweeps/bfloat16::is_compared[array_equal]
      - fallback/sweeps/bfloat16::is_accumulated[cumulative_sum]
      - fallback/sweeps/bfloat16::is_accumulated[cumulative_prod]
      - fallback/sweeps/bfloat16::is_computed_with[pow]
      - fallback/sweeps/bfloat16::is_computed_with[atan2]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[maximum.accumulate]
      - fallback/sweeps/every_dtype::complex_numbers_order_by_the_real_part_first[minimum.accumulate]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.ifft]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.rfft]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.irfft]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.hfft]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.ihfft]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.fftn]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.ifftn]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.rfftn]
      - fallback/sweeps/every_dtype::a_transform_of_unsigned_integers_or_booleans[fft.irfftn]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.eigvalsh]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.svdvals]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.matrix_norm]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.vector_norm]
      - fallback/sweeps/plain_numbers::zero_on_either_side[pow]
      - fallback/sweeps/plain_numbers::zero_on_either_side[atan2]
      - fallback/sweeps/plain_numbers::a_negative_integer_on_either_side[pow]
      - fallback/sweeps/plain_numbers::a_negative_integer_on_either_side[atan2]
      - fallback/sweeps/plain_numbers::a_boolean_is_zero_or_one[remainder]
      - fallback/sweeps/plain_numbers::divmod_of_a_negative_number
      - fallback/sweeps/plain_numbers::a_number_alone_keeps_its_kind[positive]
      - fallback/sweeps/range_ends::are_transformed[fft.ifft]
      - fallback/sweeps/range_ends::are_transformed[fft.hfft]
      - fallback/sweeps/range_ends::are_transformed[fft.ihfft]
      - fallback/sweeps/range_ends::are_transformed[fft.irfft]
      - fallback/sweeps/range_ends::are_transformed[fft.fftn]
      - fallback/sweeps/range_ends::are_transformed[fft.ifftn]
      - fallback/sweeps/range_ends::are_transformed[fft.rfftn]
      - fallback/sweeps/range_ends::scale_a_matrix[linalg.trace]
      - fallback/sweeps/range_ends::scale_a_matrix[linalg.matrix_norm]
      - fallback/sweeps/range_ends::scale_a_matrix[linalg.vector_norm]
      - fallback/sweeps/range_ends::integers_past_a_double_are_rounded_once[atan]
      - fallback/sweeps/range_ends::integers_past_a_double_are_rounded_once[asinh]
      - fallback/sweeps/range_ends::integers_past_a_double_are_rounded_once[acosh]
      - fallback/sweeps/range_ends::integers_past_a_double_are_rounded_once[degrees]
      - fallback/sweeps/range_ends::integers_past_a_double_are_rounded_once[radians]
      - fallback/sweeps/side_operands::weights_of_a_histogram[int16]
      - fallback/sweeps/side_operands::weights_of_a_histogram[int64]
      - fallback/sweeps/side_operands::weights_of_a_histogram[float16]
      - fallback/sweeps/side_operands::ends_of_a_difference[int8]
      - fallback/sweeps/side_operands::ends_of_a_difference[uint8]
      - fallback/sweeps/side_operands::ends_of_a_difference[int64]
      - fallback/sweeps/side_operands::ends_of_a_difference[float64]
      - fallback/sweeps/side_operands::a_second_variable[cov,uint8]
      - fallback/sweeps/side_operands::a_second_variable[cov,int32]
      - fallback/sweeps/side_operands::a_second_variable[corrcoef,uint8]
      - fallback/sweeps/side_operands::a_second_variable[corrcoef,int32]
      - fallback/sweeps/side_operands::both_operands_broadcast_over_four_axes[divmod]
      - fallback/sweeps/side_operands::both_operands_broadcast_over_four_axes[pow]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[count_nonzero]
      - fallback/sweeps/stated_defaults::keepdims_false_drops_the_axis[average]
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
      - fallback/sweeps/stated_defaults::no_decimals[around]
      - fallback/sweeps/stated_defaults::no_second_result
      - fallback/sweeps/stated_defaults::rows_are_variables
      - fallback/sweeps/stated_defaults::radians_and_falling_powers
      - fallback/sweeps/stated_defaults::a_grid_is_dense
      - fallback/sweeps/stated_defaults::a_matrix_is_not_taken_for_hermitian[linalg.pinv]
      - fallback/sweeps/stated_defaults::a_matrix_is_not_taken_for_hermitian[linalg.matrix_rank]
      - fallback/sweeps/stated_defaults::a_median_leaves_its_input[median]
      - fallback/sweeps/stated_defaults::a_median_leaves_its_input[nanmedian]
      - fallback/sweeps/few_elements::one_element_is_still_scaled_padded_or_dropped
      - fallback/sweeps/side_operands::a_list_of_axes_or_lengths_is_not_rewritten

# Faults of Keras 3.16.0 on torch 2.16.0, each reproduced in docs/faults/keras.md, and what it lacks.
version: 1
failures:
  - reason: "count_nonzero along an axis gives its result transposed"
    kind: shape
    cases:
      - fallback/reduction/axes::each_axis_of_three[count_nonzero]
      - fallback/reduction/axes::several_axes_in_any_order[count_nonzero]
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[count_nonzero]
  - reason: "full with an array as the value can give another shape than was asked for"
    kind: shape
    cases:
      - fallback/creation/filled::full_broadcasts_an_array
  - reason: "full with an array as the value can give another shape than was asked for"
    kind: not_refused
    cases:
      - fallback/creation/filled::full_needs_a_value_that_broadcasts
  - reason: "correlate drops the imaginary parts"
    kind: dtype
    cases:
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,complex64,[4],[4]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[valid,complex64,[3],[6]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[same,complex64,[4],[4]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[same,complex64,[3],[6]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[full,complex64,[4],[4]]
      - fallback/linear/correlate::correlate_aligns_either_longer_operand[full,complex64,[3],[6]]
      - fallback/linear/correlate::correlate_keeps_full_precision[complex128,[6],[3]]
  - reason: "Integer products go through floating point, so they lose digits and do not wrap"
    kind: value
    cases:
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[dot,int64]
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[inner,int64]
      - fallback/linear/dot::integers_wrap_in_their_own_dtype[vdot,int64]
      - fallback/linear/dot::tensordot_keeps_integers_that_a_float_cannot_hold
  - reason: "Integer products go through floating point, so they lose digits and do not wrap"
    kind: dtype
    cases:
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[int32]
  - reason: "einsum sums uint8 and int32 in a wider dtype"
    kind: dtype
    cases:
      - fallback/linear/einsum::einsum_wraps_integers_and_does_not_widen_sums[uint8]
  - reason: "round of integers goes through floating point"
    kind: value
    cases:
      - fallback/elementwise/rounding::integers_stay_as_they_are[round,int32]
      - fallback/elementwise/rounding::integers_stay_as_they_are[round,int64]
  - reason: "isclose ignores its tolerances unless the operands are real floats"
    kind: value
    cases:
      - fallback/elementwise/closeness::isclose_scales_rtol_by_the_second_operand[int32]
      - fallback/elementwise/closeness::isclose_scales_rtol_by_the_second_operand[complex64]
      - fallback/elementwise/closeness::isclose_does_not_wrap_integers[*]
      - fallback/elementwise/closeness::isclose_measures_complex_distance[*]
  - reason: "fmod gives NaN where the quotient would overflow"
    kind: value
    cases:
      - fallback/elementwise/division::the_remainder_of_a_huge_dividend_is_exact[fmod,float32]
  - reason: "searchsorted is misled by NaN"
    kind: value
    cases:
      - fallback/sorting/searching::searchsorted_among_special_values[*]
  - reason: "unique keeps every NaN"
    kind: shape
    cases:
      - fallback/sorting/unique::unique_takes_nans_as_one[*]
  - reason: "median is NaN where the middle element is infinite"
    kind: value
    cases:
      - fallback/statistics/quantiles::median_ignores_infinite_outliers[*]
      - fallback/sweeps/reductions::of_lanes_of_special_values[median]
      - fallback/sweeps/reductions::of_lanes_of_special_values[nanmedian]
  - reason: "std over no axes reduces them all"
    kind: shape
    cases:
      - fallback/reduction/axes::no_axes_reduce_nothing[std]
  - reason: "tri takes a width of 0 for a square"
    kind: shape
    cases:
      - fallback/creation/matrices::is_wide_or_tall[tri]
  - reason: "linspace to an integer dtype rounds toward zero and not down"
    kind: value
    cases:
      - fallback/creation/ranges::linspace_floors_for_an_integer_dtype
  - reason: "linalg.solve takes a stack of matrices b as vectors, or refuses it"
    kind: shape
    cases:
      - fallback/linear/solve::solve_takes_b_as_a_vector_only_if_it_has_one_axis[float64,[2,2,2],[2,2]]
  - reason: "linalg.solve takes a stack of matrices b as vectors, or refuses it"
    kind: raised
    cases:
      - fallback/linear/solve::solve_takes_b_as_a_vector_only_if_it_has_one_axis[float64,[3,3],[2,3,1]]
  - reason: "nansum, nanprod and their kin keep a complex number with a NaN part"
    kind: value
    cases:
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[nanprod]
      - fallback/reduction/skipping_nans::a_complex_number_with_one_nan_part_is_absent[nancumsum]
  - reason: "sinh and cosh overflow before their result does"
    kind: value
    cases:
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[sinh,0.69,float64,709.78]
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[cosh,0.69,float64,709.78]
  - reason: "The quantile family rounds q to float32 for float64 data"
    kind: value
    cases:
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[quantile,0.3,float64]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[percentile,30,float64]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[nanquantile,0.3,float64]
      - fallback/reduction/precision::quantiles_keep_the_digits_of_their_dtype[nanpercentile,30,float64]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,float64]
      - fallback/statistics/quantiles::result_dtype[percentile,30,float64]
      - fallback/statistics/quantiles::result_dtype[nanquantile,0.3,float64]
      - fallback/statistics/quantiles::result_dtype[nanpercentile,30,float64]
      - fallback/statistics/quantiles::the_axis_of_q_comes_first[percentile,100]
      - fallback/statistics/quantiles::the_axis_of_q_comes_first[nanpercentile,100]
      - fallback/statistics/quantiles::nan_spoils_its_lane_unless_it_is_skipped[quantile,0.3,float64]
      - fallback/statistics/quantiles::nan_spoils_its_lane_unless_it_is_skipped[percentile,30,float64]
      - fallback/statistics/quantiles::nan_spoils_its_lane_unless_it_is_skipped[nanquantile,0.3,float64]
      - fallback/statistics/quantiles::nan_spoils_its_lane_unless_it_is_skipped[nanpercentile,30,float64]
      - fallback/statistics/quantiles::every_method[percentile,100,linear]
      - fallback/sweeps/reductions::quantile_by_each_method[*]
      - fallback/sweeps/reductions::quantiles_keep_their_order[percentile,30]
      - fallback/sweeps/reductions::quantiles_keep_their_order[nanpercentile,30]
  - reason: "equal rounds a Python float to float32 beside float64"
    kind: value
    cases:
      - fallback/elementwise/promotion::a_python_scalar_keeps_all_its_digits[equal,float64,0.1]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[equal]
  - reason: "where rounds a Python float to float32 beside float64"
    kind: value
    cases:
      - fallback/elementwise/selection::where_with_a_python_scalar[float64,0.1]
  - reason: "clip rounds Python floats to float32 beside float64"
    kind: value
    cases:
      - fallback/sweeps/unlike_operands::clip_keeps_the_digits_of_python_bounds
  - reason: "trapezoid rounds dx to float32 for float64 data"
    kind: value
    cases:
      - fallback/reduction/differences::trapezoid_scales_by_dx[0.1,float64]
  - reason: "pad rounds an int64 constant through floating point"
    kind: value
    cases:
      - fallback/shapes/pad::pad_with_a_constant[9007199254740993,int64]
  - reason: "cbrt is a power with a rounded 1/3, which loses digits far from 1"
    kind: value
    cases:
      - fallback/elementwise/real_maths::small_arguments[cbrt,float64,1e-150]
      - fallback/elementwise/real_maths::large_arguments[cbrt,float64,1.7e308]
      - fallback/elementwise/real_maths::subnormal_arguments_are_not_flushed[cbrt,float64,1e-308]
  - reason: "Complex power gives NaN for zero to the zeroth"
    kind: value
    cases:
      - fallback/elementwise/power::power_of_complex_zero[*]
  - reason: "trapezoid gives NaN where one value is infinite"
    kind: value
    cases:
      - fallback/reduction/differences::trapezoid_of_special_values
  - reason: "A zero remainder does not take the sign of the divisor"
    kind: value
    cases:
      - fallback/elementwise/operators::remainder[float32]
      - fallback/elementwise/operators::remainder[float64]
      - fallback/elementwise/spellings::of_two_real_numbers[mod,*
      - fallback/sweeps/two_operands::of_every_pair_of_special_values[mod]
  - reason: "cbrt of -0 is +0"
    kind: value
    cases:
      - fallback/elementwise/real_maths::zeros_infinities_and_nan[cbrt,*
      - fallback/sweeps/one_operand::at_every_magnitude[cbrt]
  - reason: "Complex add turns a real part of -0 into +0"
    kind: value
    cases:
      - fallback/elementwise/arithmetic::complex_numbers[add,*
  - reason: "var of complex numbers is complex"
    kind: dtype
    cases:
      - fallback/statistics/variance::complex_distances_are_moduli[var,*
      - fallback/statistics/variance::a_large_mean_does_not_cancel[var,complex64,30000]
  - reason: "max and min of an empty tensor take their dtype from initial"
    kind: dtype
    cases:
      - fallback/reduction/extremes::initial_competes[max,*
      - fallback/reduction/extremes::initial_competes[min,*
  - reason: "split and its kin raise for positions that are negative, past the end or out of order"
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[-2]]
      - fallback/shapes/split::at_positions[split,[4,99]]
      - fallback/shapes/split::at_positions[split,[5,2]]
  - reason: "split at no positions raises"
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[]]
  - reason: "pad refuses widths that broadcast, such as one for each axis"
    kind: raised
    cases:
      - fallback/shapes/pad::pad_width_broadcasts
  - reason: "pad cannot reflect by more than the length of an axis"
    kind: raised
    cases:
      - fallback/shapes/pad::pad_wider_than_the_array[reflect]
      - fallback/shapes/pad::pad_of_one_element[reflect]
  - reason: "pad cannot reflect the first of three axes"
    kind: raised
    cases:
      - fallback/shapes/pad::pad_of_three_axes[reflect]
  - reason: "median of an empty axis raises"
    kind: raised
    cases:
      - fallback/statistics/mean::nothing_has_no_statistic[median]
      - fallback/statistics/mean::nothing_has_no_statistic[nanmedian]
  - reason: "linalg.matrix_rank of a vector raises"
    kind: raised
    cases:
      - fallback/linear/svd::matrix_rank_of_a_vector_is_whether_it_is_not_zero
  - reason: "The window functions raise for a negative length"
    kind: raised
    cases:
      - fallback/linear/windows::a_negative_length_gives_nothing[*]
  - reason: "kaiser raises for a negative beta"
    kind: raised
    cases:
      - fallback/linear/windows::kaiser_narrows_as_beta_grows[6,-3.0]
  - reason: "isin raises for a transposed tensor"
    kind: raised
    cases:
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[bool]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[uint8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int32]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int64]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float16]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float32]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[float64]
  - reason: "take_along_axis without an axis raises for a transposed tensor"
    kind: raised
    cases:
      - fallback/indexing/take::take_along_axis_none_flattens
  - reason: "unique with return_index raises for a matrix"
    kind: raised
    cases:
      - fallback/sorting/unique::unique_returns_what_is_asked_for_in_order[float32,true,false,false]
      - fallback/sorting/unique::unique_returns_what_is_asked_for_in_order[float32,true,false,true]
      - fallback/sorting/unique::unique_returns_what_is_asked_for_in_order[float32,true,true,false]
      - fallback/sorting/unique::unique_returns_what_is_asked_for_in_order[float32,true,true,true]
  - reason: "full or empty refuses an integer as the shape, which zeros takes"
    kind: raised
    cases:
      - fallback/creation/filled::is_float64_by_default[empty]
      - fallback/creation/filled::takes_any_shape[empty]
      - fallback/creation/filled::full_takes_any_shape
      - fallback/shapes/long::fills_a_long_vector[full,*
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
  - reason: "real raises for a Python complex"
    kind: raised
    cases:
      - fallback/dtypes/attributes::real_and_imag_of_python_numbers
  - reason: "imag raises for a real tensor"
    kind: raised
    cases:
      - fallback/dtypes/attributes::real_array_has_zero_imaginary_part[imag]
  - reason: "expand_dims accepts a repeated axis"
    kind: not_refused
    cases:
      - fallback/shapes/reshape::expand_dims_checks_its_axes[[0,0]]
  - reason: "squeeze accepts an axis whose length is not 1"
    kind: not_refused
    cases:
      - fallback/shapes/reshape::squeeze_checks_its_axis[1]
  - reason: "select accepts fewer choices than conditions"
    kind: not_refused
    cases:
      - fallback/elementwise/selection::select_needs_a_choice_for_each_condition[int32]
  - reason: "pad takes a negative width as a crop"
    kind: not_refused
    cases:
      - fallback/shapes/pad::pad_refuses_a_negative_width
  - reason: "correlate accepts matrices"
    kind: not_refused
    cases:
      - fallback/linear/correlate::correlate_refuses_bad_arguments[[2,2],valid]
  - reason: "meshgrid does not flatten a matrix, and raises"
    kind: raised
    cases:
      - fallback/sweeps/movement::pairs_long_vectors[meshgrid]
  - reason: "A subscript may hold a second ellipsis"
    kind: not_refused
    cases:
      - fallback/indexing/basic::second_ellipsis_is_refused
  - reason: "A tensor is accepted as the key of a dict, although it is mutable and compares by element"
    kind: not_refused
    cases:
      - fallback/language/scalars::array_is_not_a_dict_key
  - reason: "torch.device('cuda:256') is cuda:0: the index silently wraps in a byte"
    kind: not_refused
    cases:
      - placement/names::gpu_index_must_be_in_range[gpu:256]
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
      - fallback/creation/array::frombuffer_is_little_endian[int64]
      - fallback/creation/array::frombuffer_is_little_endian[float16]
      - fallback/creation/array::frombuffer_is_little_endian[float32]
      - fallback/creation/array::frombuffer_is_little_endian[float64]
      - fallback/creation/array::frombuffer_is_little_endian[complex64]
      - fallback/creation/array::frombuffer_counts_items_and_offsets_bytes
      - fallback/creation/array::fromiter_needs_count_items
      - fallback/creation/array::frombuffer_needs_whole_items
      - fallback/dtypes/astype::astype_obeys_casting[*]
      - fallback/dtypes/queries::promotes_within_a_kind[promote_types,[int8,int16,int32,int64,uint8]]
      - fallback/dtypes/queries::promotes_within_a_kind[promote_types,dtypes2]
      - fallback/dtypes/queries::promotes_within_a_kind[promote_types,[bfloat16,float16,float32]]
      - fallback/dtypes/queries::promotes_within_a_kind[result_type,[int8,int16,int32,int64,uint8]]
      - fallback/dtypes/queries::promotes_within_a_kind[result_type,dtypes2]
      - fallback/dtypes/queries::promotes_within_a_kind[result_type,[bfloat16,float16,float32]]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,bool]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,int8]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,uint8]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,int16]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,int32]
      - fallback/dtypes/queries::promotes_across_kinds[promote_types,int64]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,bool]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,int8]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,uint8]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,int16]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,int32]
      - fallback/dtypes/queries::promotes_across_kinds[result_type,int64]
      - fallback/dtypes/queries::result_type_of_arrays_ignores_their_shapes_and_values
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[*]
      - fallback/dtypes/queries::result_type_of_many_does_not_depend_on_their_order
      - fallback/dtypes/queries::result_type_looks_at_every_argument
      - fallback/dtypes/queries::result_type_needs_an_argument
      - fallback/dtypes/queries::can_cast_is_safe_by_default[bool]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[int8]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[uint8]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[int16]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[int32]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[int64]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[float16]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[float32]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[float64]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[complex64]
      - fallback/dtypes/queries::can_cast_is_safe_by_default[complex128]
      - fallback/dtypes/queries::can_cast_by_another_rule[*]
      - fallback/dtypes/queries::can_cast_of_an_array_ignores_its_values
      - fallback/dtypes/queries::isdtype_knows_each_kind[bool]
      - fallback/dtypes/queries::isdtype_knows_each_kind[int8]
      - fallback/dtypes/queries::isdtype_knows_each_kind[int64]
      - fallback/dtypes/queries::isdtype_knows_each_kind[uint8]
      - fallback/dtypes/queries::isdtype_knows_each_kind[float16]
      - fallback/dtypes/queries::isdtype_knows_each_kind[float32]
      - fallback/dtypes/queries::isdtype_knows_each_kind[float64]
      - fallback/dtypes/queries::isdtype_knows_each_kind[complex64]
      - fallback/dtypes/queries::isdtype_takes_dtypes_and_tuples
      - fallback/dtypes/queries::isdtype_refuses_an_unknown_kind
      - fallback/dtypes/queries::iinfo_gives_the_limits[int8]
      - fallback/dtypes/queries::iinfo_gives_the_limits[uint8]
      - fallback/dtypes/queries::iinfo_gives_the_limits[int16]
      - fallback/dtypes/queries::iinfo_gives_the_limits[int32]
      - fallback/dtypes/queries::iinfo_gives_the_limits[int64]
      - fallback/dtypes/queries::finfo_gives_the_limits[*]
      - fallback/dtypes/queries::finfo_describes_the_format[*]
      - fallback/dtypes/queries::limits_need_the_right_kind[*]
      - fallback/dtypes/queries::dtype_reads_names_and_codes
      - fallback/dtypes/queries::dtype_of_python_types
      - fallback/dtypes/queries::dtype_aliases
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,int8]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,int16]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,int32]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,int64]
      - fallback/elementwise/arithmetic::integers_at_their_extremes[positive,uint8]
      - fallback/elementwise/arithmetic::signs_of_floats[positive,*
      - fallback/elementwise/arithmetic::booleans_have_no_sign[positive]
      - fallback/elementwise/bits::invert_flips_every_bit[int8]
      - fallback/elementwise/bits::invert_flips_every_bit[int16]
      - fallback/elementwise/bits::invert_flips_every_bit[int32]
      - fallback/elementwise/bits::invert_flips_every_bit[int64]
      - fallback/elementwise/bits::invert_flips_every_bit[uint8]
      - fallback/elementwise/bits::negates_booleans[invert]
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
      - fallback/elementwise/division::integers_at_their_extremes[remainder,int8]
      - fallback/elementwise/division::integers_at_their_extremes[remainder,int16]
      - fallback/elementwise/division::integers_at_their_extremes[remainder,int32]
      - fallback/elementwise/division::integers_at_their_extremes[remainder,int64]
      - fallback/elementwise/division::integers_at_their_extremes[remainder,uint8]
      - fallback/elementwise/division::integers_at_their_extremes[divmod,int8]
      - fallback/elementwise/division::integers_at_their_extremes[divmod,int16]
      - fallback/elementwise/division::integers_at_their_extremes[divmod,int32]
      - fallback/elementwise/division::integers_at_their_extremes[divmod,int64]
      - fallback/elementwise/division::integers_at_their_extremes[divmod,uint8]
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
      - fallback/elementwise/promotion::a_python_scalar_keeps_all_its_digits[remainder,*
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
      - fallback/language/assignment::named_result_unpacks_and_has_fields
      - fallback/language/iteration::fromiter_reads_only_count_items
      - fallback/language/rewrites::two_permutations_are_not_the_identity
      - fallback/language/rewrites::slice_of_a_concatenation_crosses_the_seam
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
      - fallback/linear/solve::slogdet_names_its_results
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
      - fallback/reduction/running::standard_result_dtype[cumulative_sum,int8]
      - fallback/reduction/running::standard_result_dtype[cumulative_sum,int32]
      - fallback/reduction/running::standard_result_dtype[cumulative_sum,float32]
      - fallback/reduction/running::standard_result_dtype[cumulative_sum,float64]
      - fallback/reduction/running::standard_result_dtype[cumulative_prod,int8]
      - fallback/reduction/running::standard_result_dtype[cumulative_prod,int32]
      - fallback/reduction/running::standard_result_dtype[cumulative_prod,float32]
      - fallback/reduction/running::standard_result_dtype[cumulative_prod,float64]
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
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,bool]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,int8]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,uint8]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,int32]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,int64]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,float16]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[maximum.accumulate,complex64]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,bool]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,int8]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,uint8]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,int32]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,int64]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,float16]
      - fallback/reduction/running::a_running_extreme_keeps_its_dtype[minimum.accumulate,complex64]
      - fallback/shapes/axes::permutes_the_axes[permute_dims,*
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
      - fallback/shapes/every_dtype::keeps_every_bit[ascontiguousarray,[],[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::keeps_every_bit[ascontiguousarray,[],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[ascontiguousarray,[],[int64,float64,complex128]]
      - fallback/shapes/every_dtype::keeps_every_bit[permute_dims,[[1,0]],[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::keeps_every_bit[permute_dims,[[1,0]],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[permute_dims,[[1,0]],[int64,float64,complex128]]
      - fallback/shapes/every_dtype::keeps_every_bit[matrix_transpose,[],[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::keeps_every_bit[matrix_transpose,[],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[matrix_transpose,[],[int64,float64,complex128]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_1d,[],[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_1d,[],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_1d,[],[int64,float64,complex128]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_2d,[],[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_2d,[],[float16,float32,complex64]]
      - fallback/shapes/every_dtype::keeps_every_bit[atleast_2d,[],[int64,float64,complex128]]
      - fallback/shapes/every_dtype::joins_every_bit[concat,[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::joins_every_bit[concat,[float16,float32,complex64]]
      - fallback/shapes/every_dtype::joins_every_bit[concat,[int64,float64,complex128]]
      - fallback/shapes/every_dtype::pairs_every_bit[broadcast_arrays,[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::pairs_every_bit[broadcast_arrays,[float16,float32,complex64]]
      - fallback/shapes/every_dtype::pairs_every_bit[broadcast_arrays,[int64,float64,complex128]]
      - fallback/shapes/join::joins_parts_of_different_lengths[concat,*
      - fallback/shapes/join::uses_the_first_axis_by_default[concat]
      - fallback/shapes/join::passes_over_empty_parts[concat]
      - fallback/shapes/join::promotes_over_all_parts[concat,*
      - fallback/shapes/join::of_one_part_and_of_many[concat]
      - fallback/shapes/join::does_not_broadcast[concat]
      - fallback/shapes/join::checks_its_axis[concat,-3]
      - fallback/shapes/long::rearranges_a_long_matrix[ascontiguousarray,*
      - fallback/shapes/long::rearranges_a_long_matrix[permute_dims,*
      - fallback/shapes/long::rearranges_a_long_matrix[matrix_transpose,*
      - fallback/shapes/long::joins_long_matrices[concat]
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
      - fallback/sorting/unique::close_values_stay_distinct[unique_counts,["1+2j","1-2j","1+2j","2+1j"]]
      - fallback/sorting/unique::nothing_and_one_element[unique_values,*
      - fallback/sorting/unique::nothing_and_one_element[unique_all,*
      - fallback/sorting/unique::nothing_and_one_element[unique_counts,*
      - fallback/sorting/unique::nothing_and_one_element[unique_inverse,*
      - fallback/sorting/unique::long_inputs[unique_all,*
      - fallback/sorting/unique::long_inputs[unique_counts,*
      - fallback/sorting/unique::long_inputs[unique_inverse,*
      - fallback/sorting/unique::unique_values_of_long_inputs[*]
      - fallback/sweeps/corners::functions_of_booleans
      - fallback/sweeps/corners::reductions_of_booleans
      - fallback/sweeps/corners::concat_takes_a_dtype
      - fallback/sweeps/corners::around_is_round
      - fallback/sweeps/linear::product_in_every_inexact_dtype[vecdot]
      - fallback/sweeps/linear::product_spreads_nan_and_infinity_even_through_zero[vecdot]
      - fallback/sweeps/linear::product_of_repeated_rows[vecdot]
      - fallback/sweeps/linear::product_of_many_axes[vecdot]
      - fallback/sweeps/linear::product_over_an_empty_axis_is_zero[vecdot]
      - fallback/sweeps/long::maths_of_one_operand[*]
      - fallback/sweeps/long::functions_of_two_operands[*]
      - fallback/sweeps/long::reductions[int8]
      - fallback/sweeps/long::reductions[int32]
      - fallback/sweeps/long::reductions[int64]
      - fallback/sweeps/long::reductions[float64]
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
      - fallback/sweeps/sorting::unique_values_of_any_shape
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_counts]
      - fallback/sweeps/sorting::counts_past_sixteen_bits[unique_all]
      - fallback/sweeps/subnormals::functions_of_one_operand[*]
      - fallback/sweeps/subnormals::functions_of_two_operands[*]
      - fallback/sweeps/subnormals::reductions[float16]
      - fallback/sweeps/subnormals::reductions[float32]
      - fallback/sweeps/subnormals::products[*]
      - fallback/sweeps/subnormals::results_that_underflow[*]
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
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[remainder]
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
      - fallback/sweeps/unlike_operands::broadcasts_a_column_over_a_square_and_six_axes[pow]
      - fallback/sweeps/unlike_operands::broadcasts_a_column_over_a_square_and_six_axes[remainder]
      - fallback/sweeps/unlike_operands::broadcasts_a_column_over_a_square_and_six_axes[atan2]
      - fallback/sweeps/unlike_operands::stacks_broadcast_both_ways[vecdot]
      - fallback/sweeps/unlike_operands::int8_and_uint8_meet_in_int16[remainder]
      - fallback/sweeps/unlike_operands::a_wider_array_of_no_axes_still_promotes[pow]
      - fallback/sweeps/unlike_operands::a_wider_array_of_no_axes_still_promotes[remainder]
      - fallback/sweeps/unlike_operands::complex64_and_float64_meet_in_complex128[pow]
      - fallback/sweeps/unlike_operands::a_python_exponent_keeps_the_special_cases[pow]
      - fallback/sweeps/unlike_operands::an_exponent_past_32_bits_is_still_odd_or_even[pow]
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
      - fallback/elementwise/outputs::dtype_needs_a_loop
      - fallback/indexing/take::take_mode_handles_positions_out_of_bounds[*]
      - fallback/indexing/take::unravel_index_in_column_major_order
      - fallback/jit/creation::array_with_ndmin_gains_an_axis
      - fallback/linear/hermitian::eigh_reads_the_triangle_that_it_is_given[*]
      - fallback/linear/hermitian::an_unknown_triangle_is_refused[linalg.eigh]
      - fallback/linear/svd::svd_of_a_hermitian_matrix_moves_signs_into_the_vectors
      - fallback/linear/svd::pinv_inverts_only_what_it_can[*]
      - fallback/linear/svd::pinv_cuts_off_relative_to_each_matrix
      - fallback/linear/svd::hermitian_matrices_may_have_negative_eigenvalues[*]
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
      - fallback/reduction/skipping_nans::dtype_is_the_accumulator[nanmean]
      - fallback/reduction/skipping_nans::where_and_nan_both_leave_elements_out[*]
      - fallback/reduction/skipping_nans::initial_counts_even_among_nans[*]
      - fallback/reduction/skipping_nans::nanmean_refuses_an_integer_accumulator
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
      - fallback/shapes/reshape::reshape_refuses_a_forbidden_copy
      - fallback/shapes/reshape::ravel_in_another_order[*]
      - fallback/sorting/searching::searchsorted_follows_a_sorter[*]
      - fallback/sorting/sort::every_kind_sorts[*]
      - fallback/sorting/sort::stable_argsort_keeps_ties_in_order[*]
      - fallback/sorting/sort::argsort_of_a_stable_kind_keeps_ties_in_order[*]
      - fallback/sorting/sort::zeros_and_nans_are_ties[*]
      - fallback/sorting/sort::a_long_input_with_nans_and_ties[*]
      - fallback/sorting/sort::sort_refuses_an_unknown_kind
      - fallback/sorting/unique::unique_can_keep_nans_apart[float32]
      - fallback/statistics/bins::histogram_adds_weights_in_their_dtype[float32]
      - fallback/statistics/bins::histogram_adds_weights_in_their_dtype[float64]
      - fallback/statistics/bins::digitize_with_rising_and_falling_edges[*]
      - fallback/statistics/bins::digitize_compares_in_the_common_dtype
      - fallback/statistics/covariance::columns_can_be_variables[*]
      - fallback/statistics/covariance::a_second_argument_adds_variables[*]
      - fallback/statistics/covariance::dtype_is_the_working_precision[*]
      - fallback/statistics/covariance::cov_lets_ddof_override_bias
      - fallback/statistics/covariance::cov_weighs_by_frequency_and_by_reliability[*]
      - fallback/statistics/covariance::cov_refuses_unfit_frequencies[*]
      - fallback/statistics/mean::mean_in_a_chosen_dtype[*]
      - fallback/statistics/mean::mean_counts_only_where_it_is_told
      - fallback/statistics/mean::average_takes_weights_in_the_order_of_its_axes
      - fallback/statistics/mean::average_can_return_the_total_weight
      - fallback/statistics/variance::ddof_comes_off_the_count[*]
      - fallback/statistics/variance::correction_is_the_standard_name_for_ddof[*]
      - fallback/statistics/variance::ddof_and_correction_exclude_each_other[*]
      - fallback/statistics/variance::one_sample_has_no_corrected_spread[*]
      - fallback/statistics/variance::dtype_is_the_working_precision[*]
      - fallback/statistics/variance::where_leaves_elements_out[*]
      - fallback/statistics/variance::a_known_mean_may_be_given[*]
      - fallback/sweeps/corners::variance_takes_a_known_mean[*]
      - fallback/sweeps/reductions::degrees_of_freedom_over_any_axes[*]
      - fallback/sweeps/reductions::starts_from_the_initial_value_and_obeys_the_mask[*]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanvar]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanstd]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanmean]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nansum]
      - fallback/sweeps/reductions::cov_takes_its_keywords_beside_a_second_operand
      - fallback/sweeps/sorting::argsort_of_any_shape
      - fallback/sweeps/sorting::argsort_takes_both_zeros_for_equal
      - fallback/sweeps/sorting::digitize_among_close_floats
      - fallback/sweeps/sorting::searchsorted_with_a_sorter_on_either_side[*]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[sum]
      - fallback/sweeps/accumulators::widens_to_its_dtype_before_it_combines[mean]
      - fallback/sweeps/accumulators::is_not_finite_with_fewer_elements_than_ddof[*]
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
      - fallback/linear/outer::cross_keeps_full_precision[linalg.cross,*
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
      - fallback/reduction/trace::result_dtype[linalg.trace,bool]
      - fallback/reduction/trace::result_dtype[linalg.trace,int8]
      - fallback/reduction/trace::result_dtype[linalg.trace,int32]
      - fallback/reduction/trace::result_dtype[linalg.trace,int64]
      - fallback/reduction/trace::result_dtype[linalg.trace,float16]
      - fallback/reduction/trace::result_dtype[linalg.trace,float32]
      - fallback/reduction/trace::result_dtype[linalg.trace,float64]
      - fallback/reduction/trace::result_dtype[linalg.trace,complex64]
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
      - fallback/shapes/every_dtype::diagonal_gives_every_bit[linalg.diagonal,[bool,int8,int16,int32,uint8]]
      - fallback/shapes/every_dtype::diagonal_gives_every_bit[linalg.diagonal,[float16,float32,complex64]]
      - fallback/shapes/every_dtype::diagonal_gives_every_bit[linalg.diagonal,[int64,float64,complex128]]
      - fallback/sweeps/corners::nan_reaches_a_summary_of_a_matrix
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.matmul]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.vecdot]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.tensordot]
      - fallback/sweeps/linear::product_in_every_inexact_dtype[linalg.cross]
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
  - reason: "Lacks these functions of np.random"
    kind: unsupported
    cases:
      - fallback/creation/random::random_lies_in_the_unit_interval
      - fallback/creation/random::rand_takes_lengths_as_arguments
      - fallback/creation/random::randn_takes_lengths_as_arguments
      - fallback/creation/random::uniform_lies_between_its_bounds
      - fallback/creation/random::fills_the_unit_interval[*]
      - fallback/creation/random::normal_has_its_mean_and_deviation
      - fallback/creation/random::randn_is_standard_normal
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
      - fallback/sweeps/corners::nan_reaches_every_frequency
      - fallback/sweeps/linear::transform_in_every_real_dtype[*]
      - fallback/sweeps/linear::transform_of_any_shape[*]
      - fallback/sweeps/linear::transform_with_each_norm[*]
      - fallback/sweeps/linear::transform_cuts_or_pads_to_each_length[*]
      - fallback/sweeps/linear::transform_of_a_long_prime_length[*]
      - fallback/sweeps/linear::shift_keeps_every_bit[*]

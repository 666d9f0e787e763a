# Faults of JAX 0.10.2, each reproduced in docs/faults/jax.md, and what it lacks.
version: 1
failures:
  - reason: "max and min skip a NaN in a long array"
    kind: value
    cases:
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[max,9001]
      - fallback/reduction/long_inputs::one_nan_among_many_is_found[min,9001]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[max]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[min]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[amax]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[amin]
      - fallback/sweeps/reductions::along_both_axes_of_a_large_matrix[ptp]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[max,nan,float32]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[max,nan,float64]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[min,nan,float32]
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[min,nan,float64]
  - reason: "A complex number with no real part counts as false"
    kind: value
    cases:
      - fallback/reduction/truth::either_complex_part_counts[all,*
      - fallback/reduction/truth::either_complex_part_counts[any,*
      - fallback/sweeps/hard_values::a_tiny_number_is_true[all]
      - fallback/sweeps/method_keywords::methods_of_complex_numbers[*]
  - reason: "linalg.matrix_rank takes rtol as an absolute cutoff"
    kind: value
    cases:
      - fallback/linear/svd::matrix_rank_rtol_is_relative_to_each_matrix
      - fallback/linear/svd::matrix_rank_takes_a_cutoff_for_each_matrix
      - fallback/sweeps/stacks::each_matrix_has_its_own_cutoff[linalg.matrix_rank]
  - reason: "linalg.vector_norm squares integers in their own dtype, where they overflow"
    kind: value
    cases:
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.vector_norm,*
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.vector_norm]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.vector_norm]
  - reason: "exp2 is computed as exp(x * log(2)), so even whole powers of two are off"
    kind: value
    cases:
      - fallback/elementwise/real_maths::everyday_arguments[exp2,-12,12,float16]
      - fallback/elementwise/real_maths::everyday_arguments[exp2,-12,12,bfloat16]
      - fallback/elementwise/real_maths::everyday_arguments[exp2,-12,12,float64]
      - fallback/elementwise/real_maths::exp2_covers_every_exponent[*]
  - reason: "A cast from float64 to float16 rounds twice"
    kind: value
    cases:
      - fallback/sweeps/methods::a_cast_rounds_once
  - reason: "A cast from float64 or a wide integer to bfloat16 rounds twice"
    kind: value
    cases:
      - fallback/dtypes/rounding_once::astype_bfloat16_rounds_a_double_once[bfloat16]
      - fallback/dtypes/rounding_once::astype_bfloat16_rounds_an_integer_once[bfloat16]
  - reason: "The sign of a zero does not pick the side of a branch cut in sqrt, arcsin, arccos, arcsinh and arccosh"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::the_sign_of_zero_picks_the_side_of_a_cut_on_the_real_axis[sqrt,*
      - fallback/elementwise/complex_maths::the_sign_of_zero_picks_the_side_of_a_cut_on_the_real_axis[arcsin,*
      - fallback/elementwise/complex_maths::the_sign_of_zero_picks_the_side_of_a_cut_on_the_real_axis[arccos,*
      - fallback/elementwise/complex_maths::the_sign_of_zero_picks_the_side_of_a_cut_on_the_real_axis[arccosh,*
      - fallback/elementwise/complex_maths::the_sign_of_zero_picks_the_side_of_a_cut_on_the_imaginary_axis[arcsinh,*
  - reason: "Complex sinh loses the real part of a small argument"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::small_arguments_keep_their_digits[sinh,*
  - reason: "sinh and cosh are off by hundreds of ULPs for large arguments"
    kind: value
    cases:
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[sinh,0.69,float32,88.72]
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[sinh,0.69,float64,709.78]
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[cosh,0.69,float32,88.72]
      - fallback/elementwise/real_maths::finite_up_to_the_edge_of_overflow[cosh,0.69,float64,709.78]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[sinh,int32]
      - fallback/elementwise/real_maths::integers_become_the_narrowest_float_that_holds_them[cosh,int32]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[sinh]
      - fallback/sweeps/one_operand::maths_of_every_integer_dtype[cosh]
      - fallback/sweeps/one_operand::at_every_magnitude[sinh]
      - fallback/sweeps/one_operand::at_every_magnitude[cosh]
  - reason: "log1p and arctanh of float64 are off by up to a hundred ULPs near -0.41"
    kind: value
    cases:
      - fallback/elementwise/real_maths::everyday_arguments[log1p,-1,4,float64]
      - fallback/elementwise/real_maths::everyday_arguments[arctanh,-1,1,float64]
      - fallback/elementwise/shapes::one_long_operand[log1p,float64,13,83]
      - fallback/elementwise/shapes::one_long_operand[arctanh,float64,13,83]
  - reason: "nan_to_num replaces its own replacement for NaN"
    kind: value
    cases:
      - fallback/elementwise/floating::nan_to_num_takes_replacements[float32,inf,None,0]
      - fallback/elementwise/floating::nan_to_num_takes_replacements[float64,inf,None,0]
  - reason: "A weighted quantile at 0 picks an element of weight zero"
    kind: value
    cases:
      - fallback/statistics/quantiles::weights_count_as_repeats[*]
  - reason: "The quantile method nearest rounds a tie down and not to the even position"
    kind: value
    cases:
      - fallback/statistics/quantiles::every_method[quantile,1,nearest]
      - fallback/sweeps/ties::the_nearest_of_two_has_an_even_position_in_each_lane[quantile,1]
      - fallback/sweeps/ties::the_nearest_of_two_has_an_even_position_in_each_lane[nanquantile,1]
  - reason: "trapezoid gives NaN where one value is infinite"
    kind: value
    cases:
      - fallback/reduction/differences::trapezoid_of_special_values
      - fallback/sweeps/non_finite_paths::an_infinity_with_no_nan_beside_it_stays_infinite[trapezoid]
  - reason: "Complex abs gives NaN, not infinity, for an infinite part beside NaN"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::an_infinite_part_outweighs_nan_in_the_modulus[*]
  - reason: "Complex arctanh of NaN has a finite imaginary part"
    kind: value
    cases:
      - fallback/elementwise/complex_maths::c99_values_at_zero_and_infinity[arctanh,*
  - reason: "maximum, minimum, fmax and fmin overlook a NaN in the imaginary part"
    kind: value
    cases:
      - fallback/elementwise/extremes::complex_numbers_by_real_then_imaginary_part[*]
  - reason: "sort and argsort do not put a complex number with a NaN imaginary part last"
    kind: value
    cases:
      - fallback/sorting/sort::complex_numbers[*]
  - reason: "A zero from floor_divide has the wrong sign"
    kind: value
    cases:
      - fallback/elementwise/division::floats_of_mixed_signs[floor_divide,*
      - fallback/elementwise/division::floats_of_mixed_signs[divmod,*
      - fallback/elementwise/division::the_sign_of_a_zero_result[floor_divide,*
      - fallback/elementwise/division::the_sign_of_a_zero_result[divmod,*
      - fallback/elementwise/division::infinite_operands[floor_divide,*
      - fallback/elementwise/operators::floor_divide[float32]
      - fallback/elementwise/operators::floor_divide[float64]
      - fallback/elementwise/operators::divmod_builtin[float32]
      - fallback/elementwise/operators::divmod_builtin[float64]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[floor_divide]
      - fallback/sweeps/constants::the_sign_of_a_python_zero_counts[floor_divide]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[floor_divide]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[divmod]
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[-7]
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[-2.5]
  - reason: "A zero remainder does not take the sign of the divisor"
    kind: value
    cases:
      - fallback/elementwise/division::the_sign_of_a_zero_result[remainder,*
      - fallback/elementwise/division::infinite_operands[remainder,*
      - fallback/elementwise/operators::remainder[float32]
      - fallback/elementwise/operators::remainder[float64]
      - fallback/elementwise/spellings::of_two_real_numbers[mod,*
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
      - fallback/sweeps/python_numbers::arithmetic_operators_take_either_sign_on_either_side[7]
  - reason: "Complex arctan of zero has an imaginary part of -0"
    kind: value
    cases:
      - fallback/sweeps/one_operand::of_complex_numbers_in_both_widths[atan]
  - reason: "angle of a 0-d float32 array is float64"
    kind: dtype
    cases:
      - fallback/elementwise/shapes::one_operand_of_any_shape[angle]
  - reason: "tri is float32 by default even with 64-bit dtypes on, unlike eye and ones"
    kind: dtype
    cases:
      - fallback/creation/matrices::is_square_and_float64_by_default[tri]
  - reason: "Indexing a long axis with an int8 array raises"
    kind: raised
    cases:
      - fallback/indexing/advanced::narrow_index_array_reaches_far_elements
      - fallback/sweeps/methods::an_index_of_any_integer_dtype
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[int8]
  - reason: "repeat raises if int8 or uint8 counts add up to more than their dtype holds"
    kind: raised
    cases:
      - fallback/shapes/repeat::repeat_adds_narrow_counts_without_wrapping
      - fallback/sweeps/narrow_integers::counts_add_up_past_their_dtype[int8]
      - fallback/sweeps/narrow_integers::counts_add_up_past_their_dtype[uint8]
  - reason: "dot of int8 and a Python integer raises"
    kind: raised
    cases:
      - fallback/linear/dot::dot_treats_a_python_scalar_as_an_array
  - reason: "kron of booleans raises"
    kind: raised
    cases:
      - fallback/linear/outer::booleans_multiply_as_and[kron]
  - reason: "The n-dimensional transforms refuse -1 in s, which stands for the whole axis"
    kind: raised
    cases:
      - fallback/linear/fftn::s_cuts_or_pads_each_axis[fft.fftn,complex64,[3,4],[-1,3],[0,1]]
      - fallback/linear/fftn::s_cuts_or_pads_each_axis[fft.ifftn,complex64,[3,4],[-1,3],[0,1]]
      - fallback/linear/fftn::s_cuts_or_pads_each_axis[fft.rfftn,float32,[3,4],[-1,3],[0,1]]
      - fallback/linear/fftn::s_cuts_or_pads_each_axis[fft.irfftn,complex64,[3,4],[-1,3],[0,1]]
  - reason: "split and its kin raise for positions that are negative or past the end"
    kind: raised
    cases:
      - fallback/shapes/split::at_positions[split,[-2]]
      - fallback/shapes/split::at_positions[split,[4,99]]
      - fallback/shapes/split::at_positions[array_split,[-2]]
      - fallback/shapes/split::at_positions[array_split,[4,99]]
      - fallback/shapes/split::splits_a_fixed_axis[vsplit,[1,3]]
      - fallback/shapes/split::splits_a_fixed_axis[dsplit,[1,3]]
      - fallback/sweeps/movement::splits_repeated_rows_and_five_axes[dsplit]
  - reason: "median of an empty axis raises"
    kind: raised
    cases:
      - fallback/statistics/mean::nothing_has_no_statistic[median]
      - fallback/statistics/mean::nothing_has_no_statistic[nanmedian]
  - reason: "histogram of an empty array raises"
    kind: raised
    cases:
      - fallback/statistics/bins::histogram_makes_up_a_range_that_the_data_lack[[],[0,0],[0,0.5,1]]
  - reason: "trapezoid of an empty array raises"
    kind: raised
    cases:
      - fallback/reduction/differences::trapezoid_of_fewer_than_two_points_is_zero[0]
  - reason: "linalg.matrix_rank of an empty matrix raises"
    kind: raised
    cases:
      - fallback/linear/svd::each_matrix_keeps_full_precision[linalg.matrix_rank,float32,[0,3]]
  - reason: "moveaxis accepts a repeated destination"
    kind: not_refused
    cases:
      - fallback/shapes/axes::moveaxis_needs_one_destination_for_each_source[[1,1]]
  - reason: "jax.jit(jnp.zeros_like)(x) lands on the default device, where eager zeros_like(x) follows a committed x"
    kind: value
    cases:
      - placement/operands::zeros_like_follows_a_host_tensor[true]
      - placement/operands::zeros_like_follows_a_tensor_of_any_shape[[],true]
      - placement/operands::zeros_like_follows_a_tensor_of_any_shape[[0],true]
      - placement/operands::zeros_like_follows_a_tensor_of_any_shape[[1],true]
      - placement/operands::zeros_like_follows_a_tensor_of_any_shape[[2,1,2,1,2],true]
  - reason: "The method sum ignores initial"
    kind: value
    cases:
      - fallback/sweeps/method_keywords::reducing_methods_take_an_initial_value
      - fallback/sweeps/exact_arguments::initial_values_of_methods[float64,0.1]
      - fallback/sweeps/exact_arguments::initial_values_of_methods[int64,9007199254740993]
      - fallback/sweeps/precedence::the_initial_value_of_a_method_counts_once_over_several_axes[int32]
      - fallback/sweeps/precedence::the_initial_value_of_a_method_counts_once_over_several_axes[float32]
  - reason: "Lacks these names of NumPy's"
    kind: unsupported
    cases:
      - fallback/creation/array::an_array_keeps_or_changes_its_dtype[ascontiguousarray]
      - fallback/dtypes/queries::dtype_aliases
      - fallback/elementwise/rounding::halves_and_signs[fix,*
      - fallback/elementwise/rounding::the_last_bit_and_huge_numbers[fix,*
      - fallback/elementwise/rounding::integers_stay_as_they_are[fix,*
      - fallback/elementwise/shapes::one_operand_of_any_shape[fix]
      - fallback/elementwise/shapes::one_empty_operand[fix]
      - fallback/elementwise/shapes::one_long_operand[fix,*
      - fallback/shapes/every_dtype::keeps_every_bit[ascontiguousarray,*
      - fallback/shapes/long::rearranges_a_long_matrix[ascontiguousarray,*
      - fallback/sweeps/movement::of_repeated_rows_and_five_axes[ascontiguousarray,[]]
      - fallback/sweeps/one_operand::of_integer_extremes[fix]
      - fallback/sweeps/one_operand::at_every_magnitude[fix]
      - fallback/sweeps/rare_pairings::whole_blocks_of_one_operand[*]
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
      - fallback/creation/random::randint_is_exact_beyond_a_double
      - fallback/creation/random::no_size_gives_a_python_number
      - fallback/creation/random::size_may_be_empty
      - fallback/creation/random::seed_repeats_the_sequence[*]
      - fallback/creation/random::randint_needs_low_below_high
      - fallback/creation/random::normal_refuses_a_negative_scale
      - fallback/jit/creation::slice_of_random_integers
  - reason: "quantile and nanquantile raise for the integer 0 or 1, which percentile takes"
    kind: raised
    cases:
      - fallback/sweeps/stated_defaults::the_lowest_quantile_is_the_minimum[quantile]
      - fallback/sweeps/stated_defaults::the_lowest_quantile_is_the_minimum[nanquantile]
  - reason: "Integer power reads only six bits of an array of exponents, so 2 ** 64 is 1 and not 0"
    kind: value
    cases:
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[int64]
      - fallback/sweeps/bounds::a_power_past_the_width_wraps[uint64]
  - reason: "unravel_index wraps its shape in the dtype of uint8 indices"
    kind: value
    cases:
      - fallback/sweeps/narrow_integers::a_position_times_a_stride_outgrows_its_dtype[uint8]
  - reason: "logspace broadcasts an array of bases against its samples, and does not give it axes of its own"
    kind: shape
    cases:
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[1,1]]
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,1,2]]
  - reason: "logspace broadcasts an array of bases against its samples, and does not give it axes of its own"
    kind: raised
    cases:
      - fallback/sweeps/side_operands::a_second_operand_keeps_its_shape_at_any_rank[[2,3]]
  - reason: "A weighted quantile of float32 raises for a Python float as q"
    kind: raised
    cases:
      - fallback/sweeps/squares::weights_lie_along_the_given_axis[0]
      - fallback/sweeps/squares::weights_lie_along_the_given_axis[1]
      - fallback/sweeps/squares::weights_lie_along_the_given_axis[-2]
  - reason: "The function's signature lacks an argument of NumPy's"
    kind: unsupported
    cases:
      - fallback/elementwise/outputs::dtype_widens_the_computation[power]
      - fallback/elementwise/outputs::dtype_sets_the_precision[*]
      - fallback/elementwise/outputs::dtype_needs_a_loop
      - fallback/indexing/take::unravel_index_in_column_major_order
      - fallback/linear/dot::vecdot_keeps_the_axis_on_request[float32,[2,3],[2,3]]
      - fallback/linear/einsum::einsum_computes_in_the_given_dtype
      - fallback/linear/matmul::matmul_computes_in_the_given_dtype
      - fallback/statistics/variance::correction_is_the_standard_name_for_ddof[nanvar,*
      - fallback/statistics/variance::correction_is_the_standard_name_for_ddof[nanstd,*
      - fallback/sweeps/corners::concat_takes_a_dtype
      - fallback/linear/core_axes::matmul_takes_its_matrices_where_axes_says
      - fallback/linear/core_axes::vecdot_takes_another_axis_of_each_operand
      - fallback/sweeps/keywords::correction_beside_axis_and_keepdims[nanvar]
      - fallback/sweeps/keywords::correction_beside_axis_and_keepdims[nanstd]
      - fallback/sweeps/keywords::joins_along_an_axis_in_a_dtype[concat]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[0]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[1]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[4294967295]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[int16]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint8]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint16]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint32]
      - fallback/sweeps/every_dtype::randint_has_the_dtype_and_both_ends[uint64]
      - fallback/sweeps/bfloat16::is_moved[ascontiguousarray]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[nanvar]
      - fallback/sweeps/stated_defaults::ddof_zero_divides_by_the_count[nanstd]
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[nanvar]
      - fallback/sweeps/exact_arguments::degrees_of_freedom_and_means[nanstd]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanvar]
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance[nanstd]

# Faults of MindSpore 2.10.0 under jit.
version: 1
failures:
  - reason: "A negative power of an integer is an integer: 2 ** -1 is 0."
    kind: dtype
    cases:
      - fallback/language/integers::negative_exponent_gives_a_float
  - reason: "A negative power of an integer is an integer: 2 ** -1 is 0."
    kind: not_refused
    cases:
      - fallback/language/integers::zero_to_a_negative_power_raises
  - reason: "A NumPy integer scalar becomes a Python integer, so it does not wrap: np.uint8(200) + np.uint8(100) is 300."
    kind: value
    cases:
      - fallback/elementwise/operators::numpy_scalars_keep_their_dtype[uint8]
      - fallback/elementwise/operators::numpy_scalars_keep_their_dtype[int8]
      - fallback/jit/operators::narrow_scalars_wrap
  - reason: "A NumPy scalar that is passed on becomes a Python number, so the next function takes it as 64-bit."
    kind: dtype
    cases:
      - fallback/creation/array::array_promotes_numpy_scalars_with_python_numbers
      - fallback/creation/array::array_ndmin_adds_leading_axes
      - fallback/creation/array::ascontiguousarray_is_row_major_and_at_least_1d
      - fallback/linear/dot::dot_pairs_the_last_axis_with_the_second_to_last[float32,[],[2,3]]
      - fallback/linear/dot::inner_pairs_the_last_axes[float32,[2,3],[]]
      - fallback/linear/einsum::einsum_of_two_operands[float32,,ij,[],[2,3]]
      - fallback/linear/outer::outer_flattens_its_operands[float32,[],[3]]
      - fallback/linear/outer::kron_pads_the_shorter_shape_in_front[float32,[],[2,2]]
      - fallback/shapes/join::stacks_by_its_own_rule[stack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[hstack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[vstack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[dstack,[]]
      - fallback/shapes/join::stacks_by_its_own_rule[column_stack,[]]
      - fallback/sweeps/reductions::of_integer_extremes[diff]
      - fallback/sweeps/python_numbers::a_numpy_scalar_promotes[*]
      - fallback/sweeps/unlike_layouts::of_floats[vdot,float32]
      - fallback/sweeps/sharing::a_repetition_has_elements_of_its_own
  - reason: "An integer that int64 cannot hold, a uint64 scalar included, raises an internal error."
    kind: raised
    cases:
      - fallback/creation/array::widest_item_gives_the_dtype[array,[9223372036854775808],uint64]
      - fallback/creation/array::widest_item_gives_the_dtype[array,[9223372036854775808,-1],float64]
      - fallback/creation/array::widest_item_gives_the_dtype[asarray,[9223372036854775808],uint64]
      - fallback/creation/array::widest_item_gives_the_dtype[asarray,[9223372036854775808,-1],float64]
      - fallback/creation/array::integer_extremes_are_exact[array,uint64]
      - fallback/creation/array::integer_extremes_are_exact[asarray,uint64]
      - fallback/creation/filled::full_keeps_the_value_exactly[18446744073709551615,uint64]
      - fallback/creation/filled::full_like_keeps_the_value_exactly[18446744073709551615,uint64]
      - fallback/creation/filled::fill_keeps_the_value_exactly[18446744073709551615,uint64]
      - fallback/dtypes/attributes::item_and_tolist_are_exact[18446744073709551615,uint64]
      - fallback/dtypes/queries::iinfo_gives_the_limits[uint64]
      - fallback/language/integers::arithmetic_goes_past_64_bits
      - fallback/language/integers::literals_take_any_base
      - fallback/language/integers::pow_takes_a_modulus
      - fallback/reduction/extremes::integers_to_their_limits[max,uint64]
      - fallback/reduction/sum_and_prod::the_widest_integers_wrap[prod,uint64]
      - fallback/shapes/every_dtype::slice_keeps_every_bit[[uint16,uint32,uint64]]
      - fallback/sweeps/methods::reducing_methods[uint64]
      - fallback/sweeps/methods::moving_methods[uint64]
      - fallback/sweeps/reductions::of_integer_extremes[sum]
      - fallback/sweeps/reductions::of_integer_extremes[prod]
      - fallback/sweeps/reductions::of_integer_extremes[max]
      - fallback/sweeps/reductions::of_integer_extremes[min]
      - fallback/sweeps/reductions::of_integer_extremes[amax]
      - fallback/sweeps/reductions::of_integer_extremes[amin]
      - fallback/sweeps/reductions::of_integer_extremes[nansum]
      - fallback/sweeps/reductions::of_integer_extremes[nanprod]
      - fallback/sweeps/reductions::of_integer_extremes[nanmax]
      - fallback/sweeps/reductions::of_integer_extremes[nanmin]
      - fallback/sweeps/two_operands::chooses_among_extremes_of_every_dtype[uint64]
      - fallback/sweeps/rare_pairings::rare_functions_of_wide_unsigned_integers[uint64]
      - fallback/sweeps/every_dtype::methods_of_a_vector[uint64]
      - fallback/sweeps/hard_lanes::orders_the_ends_of_the_range_at_any_length[uint64]
  - reason: "An integer that int64 cannot hold, a uint64 scalar included, raises an internal error."
    kind: not_refused
    cases:
      - fallback/language/sequences::count_past_64_bits_raises
  - reason: "A bytes literal becomes a string."
    kind: raised
    cases:
      - fallback/creation/array::frombuffer_is_little_endian[*]
      - fallback/creation/array::frombuffer_counts_items_and_offsets_bytes
      - fallback/creation/array::frombuffer_reads_bytes_as_text
      - fallback/jit/creation::frombuffer_splits_bytes_into_characters
      - fallback/language/sequences::bytes_hold_integers
      - fallback/sweeps/rare_pairings::a_long_iterable_is_read_to_its_end
      - fallback/sweeps/rare_pairings::frombuffer_reads_a_count_of_zero
  - reason: "A bytes literal becomes a string."
    kind: structure
    cases:
      - fallback/language/sequences::negative_index_counts_from_the_end
  - reason: "np.random.seed cannot be called: the compiler asks for the source of a Cython function."
    kind: raised
    cases:
      - fallback/creation/random::seed_repeats_the_sequence[*]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[0]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[1]
      - fallback/sweeps/argument_forms::any_seed_repeats_the_sequence[4294967295]
  - reason: "Constant arrays that print alike are merged, although their dtypes, their empty shapes or the middles of long ones differ."
    kind: shape
    cases:
      - fallback/creation/array::empty_lists_keep_their_axes[*]
      - fallback/indexing/advanced::empty_index_array
      - fallback/indexing/advanced::mask_of_all_or_nothing
      - fallback/indexing/basic::empty_array
      - fallback/reduction/axes::an_empty_axis_that_is_kept_stays_empty[*]
      - fallback/shapes/broadcasting::broadcast_to_an_empty_shape
      - fallback/shapes/reshape::reshape_reads_zero_as_a_length
      - fallback/sweeps/movement::splits_repeated_rows_and_five_axes[split]
      - fallback/sweeps/movement::splits_repeated_rows_and_five_axes[array_split]
      - fallback/sweeps/movement::splits_repeated_rows_and_five_axes[vsplit]
      - fallback/sweeps/one_operand::is_true_at_the_end_of_a_long_operand[*]
      - fallback/sweeps/bounds::diff_of_an_order_at_and_past_the_length
      - fallback/sweeps/bounds::a_count_of_zero_is_not_the_default
      - fallback/sweeps/few_elements::along_an_empty_axis[argsort]
      - fallback/sweeps/few_elements::reducing_methods_of_an_empty_array
      - fallback/sweeps/few_elements::moving_methods_of_an_empty_array
      - fallback/sweeps/few_elements::take_along_axis_of_no_positions
      - fallback/sweeps/rare_pairings::whole_blocks_are_moved_or_made
  - reason: "Constant arrays that print alike are merged, although their dtypes, their empty shapes or the middles of long ones differ."
    kind: dtype
    cases:
      - fallback/creation/array::an_array_keeps_or_changes_its_dtype[*]
      - fallback/creation/random::size_may_be_empty
      - fallback/dtypes/astype::astype_takes_names_and_python_types
      - fallback/sorting/unique::nothing_and_one_element[unique_all,[0,2]]
      - fallback/sorting/unique::nothing_and_one_element[unique_counts,[0,2]]
      - fallback/sorting/unique::nothing_and_one_element[unique_inverse,[0,2]]
      - fallback/sweeps/corners::rearranges_no_elements
      - fallback/sweeps/bounds::a_width_of_zero_is_not_the_default
      - fallback/sweeps/few_elements::along_an_empty_axis[cumsum]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumprod]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumulative_sum]
      - fallback/sweeps/few_elements::along_an_empty_axis[cumulative_prod]
      - fallback/sweeps/few_elements::along_an_empty_axis[nancumsum]
      - fallback/sweeps/few_elements::along_an_empty_axis[nancumprod]
      - fallback/sweeps/few_elements::along_an_empty_axis[diff]
      - fallback/sweeps/few_elements::along_an_empty_axis[sort]
      - fallback/sweeps/few_elements::along_an_empty_axis[flip]
      - fallback/sweeps/rare_pairings::methods_of_the_other_integers[int16]
      - fallback/sweeps/rare_pairings::rare_functions_of_no_elements
      - fallback/sweeps/side_operands::a_fill_of_another_dtype[float64]
      - fallback/sweeps/stated_defaults::a_length_of_zero_is_a_shape
      - fallback/sweeps/side_operands::a_fraction_beside_integers_is_not_truncated[uint8]
  - reason: "Constant arrays that print alike are merged, although their dtypes, their empty shapes or the middles of long ones differ."
    kind: value
    cases:
      - fallback/elementwise/outputs::divmod_fills_two_outputs
      - fallback/sweeps/long::functions_of_two_operands[*]
  - reason: "An augmented assignment makes a new array or list, so nothing is changed in place and nothing is refused."
    kind: value
    cases:
      - fallback/elementwise/operators::add_subtract_and_multiply_in_place[*]
      - fallback/elementwise/operators::floor_divide_remainder_and_power_in_place[*]
      - fallback/elementwise/operators::divide_in_place[*]
      - fallback/elementwise/operators::bitwise_in_place[*]
      - fallback/elementwise/operators::add_in_place_through_a_view[*]
      - fallback/indexing/views::row_and_column_are_views
      - fallback/language/aliasing::in_place_operator_shows_through_every_name
      - fallback/language/aliasing::zero_dimensional_array_is_changed_in_place
      - fallback/language/aliasing::loop_over_rows_changes_the_array
      - fallback/language/aliasing::list_holds_the_array_not_its_values
      - fallback/language/aliasing::out_is_the_result
      - fallback/sweeps/method_keywords::arithmetic_in_place_broadcasts_and_keeps_the_dtype[*]
      - fallback/sweeps/method_keywords::arithmetic_in_place_writes_through_a_strided_view
      - fallback/sweeps/method_keywords::bits_in_place_write_through_a_strided_view
      - fallback/sweeps/method_keywords::masks_combine_in_place
      - fallback/sweeps/unlike_layouts::a_transposed_target_takes_a_contiguous_operand
  - reason: "An augmented assignment makes a new array or list, so nothing is changed in place and nothing is refused."
    kind: mutation
    cases:
      - fallback/elementwise/operators::add_in_place_reads_an_overlapping_operand_first[*]
  - reason: "An augmented assignment makes a new array or list, so nothing is changed in place and nothing is refused."
    kind: dtype
    cases:
      - fallback/elementwise/operators::add_in_place_keeps_the_narrower_dtype[*]
      - fallback/language/aliasing::in_place_operator_keeps_the_dtype
  - reason: "An augmented assignment makes a new array or list, so nothing is changed in place and nothing is refused."
    kind: not_refused
    cases:
      - fallback/elementwise/operators::add_in_place_refuses_a_higher_kind
      - fallback/elementwise/operators::divide_in_place_refuses_integers
      - fallback/elementwise/operators::add_in_place_cannot_grow_the_array
      - fallback/language/aliasing::in_place_operator_cannot_change_the_kind
      - fallback/language/aliasing::in_place_operator_cannot_grow_the_array
      - fallback/sweeps/refusals::integers_cannot_take_a_float_result_in_place[*]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[add,int32,float32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[add,int64,float64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[add,uint8,int8]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[add,bool,int32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[add,float32,complex64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[subtract,int32,float32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[subtract,int64,float64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[subtract,uint8,int8]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[subtract,bool,int32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[subtract,float32,complex64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[multiply,int32,float32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[multiply,int64,float64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[multiply,uint8,int8]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[multiply,bool,int32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[multiply,float32,complex64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[divide,int32,float32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[divide,int64,float64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[divide,uint8,int8]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[divide,bool,int32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[divide,float32,complex64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[power,int32,float32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[power,int64,float64]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[power,uint8,int8]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[power,bool,int32]
      - fallback/sweeps/refusals::no_array_takes_an_array_of_a_higher_kind_in_place[power,float32,complex64]
  - reason: "An augmented assignment makes a new array or list, so nothing is changed in place and nothing is refused."
    kind: structure
    cases:
      - fallback/language/assignment::augmented_assignment_changes_a_list_in_place
  - reason: "A write into an array takes effect before earlier reads of it."
    kind: value
    cases:
      - fallback/indexing/assignment::value_is_copied_not_kept
      - fallback/indexing/views::element_is_a_copy
      - fallback/language/aliasing::element_read_before_a_write_keeps_its_value
      - fallback/language/aliasing::asarray_aliases_and_array_copies
      - fallback/language/aliasing::tensor_is_a_copy
      - fallback/language/rewrites::same_expression_after_a_write_is_another_value
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[exp]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[sqrt]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[negative]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[square]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[sum]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[mean]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[max]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[argmax]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[var]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[median]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[cumsum]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[sort]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[argsort]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[unique]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[diff]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[tril]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[fft.fft]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[fft.rfft]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[linalg.inv]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[linalg.det]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[linalg.svdvals]
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[linalg.norm]
      - fallback/sweeps/fresh_results::a_product_sees_a_write_to_its_second_operand[*]
      - fallback/sweeps/method_keywords::sort_works_in_place_along_any_axis[*]
      - fallback/sweeps/every_dtype::sorts_other_kinds_in_place[bool]
      - fallback/sweeps/every_dtype::sorts_other_kinds_in_place[float16]
      - fallback/sweeps/every_dtype::complex_methods_order_by_the_real_part_first
      - fallback/sweeps/range_ends::are_ordered_by_methods
  - reason: "A write into an array takes effect before earlier reads of it."
    kind: shape
    cases:
      - fallback/sweeps/fresh_results::a_result_outlives_the_next_call_and_a_write_to_its_operand[nonzero]
  - reason: "An assignment into the copy that an index array gives is written back to the original."
    kind: value
    cases:
      - fallback/indexing/views::advanced_index_is_a_copy[*]
      - fallback/language/aliasing::write_through_an_index_array_is_lost
  - reason: "A write through a list of indices is dropped, with any error, if the function does not read the array again."
    kind: not_refused
    cases:
      - fallback/indexing/assignment::value_must_broadcast_to_an_index_array
      - fallback/indexing/assignment::position_must_be_in_bounds[[0,5]]
  - reason: "An element of an array has no methods, and cannot bound a range."
    kind: raised
    cases:
      - fallback/language/scalars::integer_element_bounds_a_range
      - fallback/shapes/reshape::ravel_and_flatten_methods
      - fallback/sweeps/range_ends::are_moved_by_methods
  - reason: "Iterators and generators are lists, and next() returns a pair of the item and the rest."
    kind: raised
    cases:
      - fallback/language/assignment::augmented_item_evaluates_its_index_once
      - fallback/language/iteration::next_takes_a_default
  - reason: "Iterators and generators are lists, and next() returns a pair of the item and the rest."
    kind: structure
    cases:
      - fallback/language/iteration::generator_runs_only_when_asked
      - fallback/language/iteration::zip_of_one_iterator_makes_pairs
      - fallback/language/iteration::fromiter_reads_only_count_items
  - reason: "Iterators and generators are lists, and next() returns a pair of the item and the rest."
    kind: value
    cases:
      - fallback/language/iteration::generator_is_used_up
  - reason: "Iterators and generators are lists, and next() returns a pair of the item and the rest."
    kind: not_refused
    cases:
      - fallback/language/iteration::list_is_not_an_iterator
  - reason: "Lists and dicts are copied as values, so a change to one is lost or is not seen through another name."
    kind: structure
    cases:
      - fallback/language/assignment::chained_assignment_shares_one_object
      - fallback/language/dicts::views_follow_the_dict
      - fallback/language/iteration::loop_sees_items_appended_on_the_way
      - fallback/language/sequences::slice_is_a_shallow_copy
      - fallback/language/sequences::repetition_shares_the_items
      - fallback/language/sequences::pop_and_remove_shrink_a_list
  - reason: "Lists and dicts are copied as values, so a change to one is lost or is not seen through another name."
    kind: value
    cases:
      - fallback/language/control_flow::chained_comparison_evaluates_the_middle_once
      - fallback/language/dicts::get_and_setdefault
      - fallback/language/functions::default_is_evaluated_once
      - fallback/language/sequences::sort_and_reverse_work_in_place
  - reason: "Lists and dicts are copied as values, so a change to one is lost or is not seen through another name."
    kind: not_refused
    cases:
      - fallback/language/dicts::growing_a_dict_during_a_loop_raises
  - reason: "A closure takes the value that a variable has when the function is defined."
    kind: value
    cases:
      - fallback/language/functions::closure_sees_the_latest_value
  - reason: "A closure takes the value that a variable has when the function is defined."
    kind: raised
    cases:
      - fallback/language/functions::lambdas_share_a_loop_variable_unless_it_is_a_default
  - reason: "A closure takes the value that a variable has when the function is defined."
    kind: not_refused
    cases:
      - fallback/language/functions::assignment_makes_a_variable_local
  - reason: "Unpacking ignores values that are left over."
    kind: not_refused
    cases:
      - fallback/language/assignment::too_many_values_raise
  - reason: "Dicts tell 1 from 1.0 and True, and refuse `|` and keywords to update."
    kind: value
    cases:
      - fallback/language/dicts::equal_numbers_are_one_key
  - reason: "Dicts tell 1 from 1.0 and True, and refuse `|` and keywords to update."
    kind: raised
    cases:
      - fallback/language/dicts::dict_and_update_take_pairs_mappings_and_keywords
  - reason: "filter(None, ...), max(..., key=...) and the comparison of nested lists raise."
    kind: raised
    cases:
      - fallback/language/iteration::map_and_filter
  - reason: "Strings are indexed by byte, and str() writes floats in another format."
    kind: value
    cases:
      - fallback/language/sequences::strings_count_characters
      - fallback/language/sequences::str_writes_numbers
      - fallback/language/sequences::str_of_a_float_breaks_a_tie_toward_the_even_digit
  - reason: "Python's float arithmetic follows C: 4.0 % -2 is +0, and (-4) ** 0.5 is NaN."
    kind: value
    cases:
      - fallback/language/floats::remainder_takes_the_sign_of_the_divisor
      - fallback/language/floats::root_of_a_negative_number_is_complex
  - reason: "A Python float or float64 scalar is rounded to float32 when it is computed with or returned: 0.1 + 0.2 is 0.30000001192092896."
    kind: value
    cases:
      - fallback/creation/array::python_floats_round_once[array,float64]
      - fallback/creation/array::python_floats_round_once[array,complex128]
      - fallback/creation/array::python_floats_round_once[asarray,float64]
      - fallback/creation/array::python_floats_round_once[asarray,complex128]
      - fallback/creation/array::array_keeps_subnormals[float64]
      - fallback/creation/ranges::arange_with_a_fractional_step[float64]
      - fallback/creation/ranges::linspace_returns_its_step
      - fallback/creation/ranges::linspace_over_huge_and_narrow_spans
      - fallback/dtypes/queries::finfo_gives_the_limits[float64]
      - fallback/dtypes/queries::finfo_gives_the_limits[complex128]
      - fallback/dtypes/queries::finfo_describes_the_format[float64]
      - fallback/language/floats::floor_division_rounds_down
      - fallback/language/floats::integers_and_floats_compare_exactly
      - fallback/language/integers::true_division_of_long_integers_rounds_once
      - fallback/linear/dot::mixed_dtypes_promote[dot,float32,float64]
      - fallback/linear/dot::mixed_dtypes_promote[inner,float32,float64]
      - fallback/linear/dot::mixed_dtypes_promote[vdot,float32,float64]
      - fallback/linear/dot::mixed_dtypes_promote[vecdot,float32,float64]
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.norm,int8]
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.vector_norm,int8]
      - fallback/linear/norm::integers_are_computed_in_float64[linalg.matrix_norm,int8]
      - fallback/linear/solve::each_matrix_keeps_full_precision[linalg.det,float64,[67,67]]
      - fallback/linear/solve::each_matrix_keeps_full_precision[linalg.slogdet,complex128,[5,5]]
      - fallback/linear/solve::slogdet_goes_past_the_range_of_det[float64,1e150]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[sum,300]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[sum,20011]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[prod,20011]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[nansum,300]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[nansum,20011]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[trapezoid,300]
      - fallback/reduction/long_inputs::a_double_accumulator_stays_double[trapezoid,20011]
      - fallback/reduction/methods::mean_method[int32]
      - fallback/reduction/methods::std_method[int32]
      - fallback/reduction/methods::var_method[int32]
      - fallback/reduction/methods::std_and_var_methods_take_ddof[int32]
      - fallback/reduction/skipping_nans::nan_is_absent[nanmean,float64]
      - fallback/reduction/skipping_nans::nan_is_absent[nanvar,float64]
      - fallback/reduction/skipping_nans::nan_is_absent[nanstd,float64]
      - fallback/reduction/sum_and_prod::dtype_is_the_accumulator[prod,float32,float64]
      - fallback/reduction/sum_and_prod::sum_in_a_wider_dtype_keeps_small_terms[float32,float64,16777216]
      - fallback/reduction/sum_and_prod::doubles_keep_every_digit[sum,float64]
      - fallback/reduction/sum_and_prod::doubles_keep_every_digit[prod,float64]
      - fallback/reduction/sum_and_prod::sum_keeps_subnormals[float64]
      - fallback/statistics/mean::mean_result_dtype[bool]
      - fallback/statistics/mean::mean_result_dtype[int8]
      - fallback/statistics/mean::mean_result_dtype[int16]
      - fallback/statistics/mean::mean_result_dtype[int32]
      - fallback/statistics/mean::mean_result_dtype[int64]
      - fallback/statistics/mean::mean_result_dtype[uint8]
      - fallback/statistics/mean::mean_result_dtype[uint16]
      - fallback/statistics/mean::mean_result_dtype[uint32]
      - fallback/statistics/mean::mean_result_dtype[uint64]
      - fallback/statistics/mean::mean_result_dtype[float64]
      - fallback/statistics/mean::integers_do_not_overflow[mean,int32]
      - fallback/statistics/mean::integers_do_not_overflow[average,int32]
      - fallback/statistics/mean::integers_do_not_overflow[median,int32]
      - fallback/statistics/mean::mixed_signs_and_fractions[mean,float64]
      - fallback/statistics/mean::mixed_signs_and_fractions[average,float64]
      - fallback/statistics/mean::average_promotes_with_its_weights[float64,float64]
      - fallback/statistics/mean::average_promotes_with_its_weights[int8,int8]
      - fallback/statistics/mean::average_promotes_with_its_weights[int32,float32]
      - fallback/statistics/mean::average_promotes_with_its_weights[float32,int64]
      - fallback/statistics/mean::average_promotes_with_its_weights[bool,bool]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,uint8]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,int32]
      - fallback/statistics/quantiles::result_dtype[quantile,0.3,float64]
      - fallback/statistics/quantiles::result_dtype[percentile,30,uint8]
      - fallback/statistics/quantiles::result_dtype[percentile,30,int32]
      - fallback/statistics/quantiles::result_dtype[percentile,30,float64]
      - fallback/statistics/quantiles::result_dtype[nanquantile,0.3,uint8]
      - fallback/statistics/quantiles::result_dtype[nanquantile,0.3,int32]
      - fallback/statistics/quantiles::result_dtype[nanquantile,0.3,float64]
      - fallback/statistics/quantiles::result_dtype[nanpercentile,30,uint8]
      - fallback/statistics/quantiles::result_dtype[nanpercentile,30,int32]
      - fallback/statistics/quantiles::result_dtype[nanpercentile,30,float64]
      - fallback/statistics/variance::result_dtype[var,bool]
      - fallback/statistics/variance::result_dtype[var,int8]
      - fallback/statistics/variance::result_dtype[var,uint8]
      - fallback/statistics/variance::result_dtype[var,int16]
      - fallback/statistics/variance::result_dtype[var,int32]
      - fallback/statistics/variance::result_dtype[var,uint32]
      - fallback/statistics/variance::result_dtype[var,int64]
      - fallback/statistics/variance::result_dtype[var,uint64]
      - fallback/statistics/variance::result_dtype[var,float64]
      - fallback/statistics/variance::result_dtype[std,bool]
      - fallback/statistics/variance::result_dtype[std,int8]
      - fallback/statistics/variance::result_dtype[std,uint8]
      - fallback/statistics/variance::result_dtype[std,int16]
      - fallback/statistics/variance::result_dtype[std,int32]
      - fallback/statistics/variance::result_dtype[std,uint32]
      - fallback/statistics/variance::result_dtype[std,int64]
      - fallback/statistics/variance::result_dtype[std,uint64]
      - fallback/statistics/variance::result_dtype[std,float64]
      - fallback/statistics/variance::complex_distances_are_moduli[var,complex128]
      - fallback/statistics/variance::complex_distances_are_moduli[std,complex128]
      - fallback/statistics/variance::very_small_and_very_large_data[var,float64,1e-120]
      - fallback/statistics/variance::very_small_and_very_large_data[var,float64,1e120]
      - fallback/statistics/variance::very_small_and_very_large_data[std,float64,1e-120]
      - fallback/statistics/variance::very_small_and_very_large_data[std,float64,1e120]
      - fallback/statistics/variance::dtype_is_the_working_precision[var,float32,float64]
      - fallback/statistics/variance::dtype_is_the_working_precision[std,float32,float64]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.matrix_norm]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.vector_norm]
      - fallback/sweeps/linear::of_an_integer_matrix[linalg.norm]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.vector_norm]
      - fallback/sweeps/linear::of_any_stack_of_matrices[linalg.norm]
      - fallback/sweeps/methods::moving_methods[float64]
      - fallback/sweeps/movement::spaces_points_along_a_negative_axis[*]
      - fallback/sweeps/reductions::of_integer_extremes[mean]
      - fallback/sweeps/reductions::of_integer_extremes[average]
      - fallback/sweeps/reductions::of_integer_extremes[median]
      - fallback/sweeps/reductions::of_integer_extremes[nanmean]
      - fallback/sweeps/reductions::of_integer_extremes[nanmedian]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nanmean]
      - fallback/sweeps/reductions::accumulates_in_the_given_dtype[nansum]
      - fallback/sweeps/subnormals::products[float64]
      - fallback/sweeps/subnormals::results_that_underflow[float64]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[add]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[subtract]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[multiply]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[divide]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[true_divide]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[remainder]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[fmod]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[maximum]
      - fallback/sweeps/two_operands::with_a_constant_on_either_side[minimum]
      - fallback/sweeps/dtype_pairs::statistics_of_two_dtypes[trapezoid]
      - fallback/sweeps/hard_values::closeness_is_judged_in_double_precision[*]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[linalg.norm]
      - fallback/sweeps/hard_values::a_matrix_of_large_integers[linalg.det]
      - fallback/sweeps/hard_values::float64_keeps_its_digits_as_a_second_operand
      - fallback/sweeps/hard_values::both_parts_of_complex128_are_tested_in_full
      - fallback/sweeps/method_keywords::methods_tell_doubles_apart
      - fallback/sweeps/rare_pairings::rare_functions_of_booleans
      - fallback/sweeps/round_lengths::of_a_matrix_of_any_order[linalg.det]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.matrix_norm]
      - fallback/sweeps/every_dtype::a_matrix_of_unsigned_integers[linalg.vector_norm]
      - fallback/sweeps/plain_numbers::a_number_alone_is_a_double[rad2deg]
      - fallback/sweeps/range_ends::are_chosen
      - fallback/sweeps/range_ends::are_added_by_methods
      - fallback/sweeps/range_ends::are_multiplied_by_methods
      - fallback/sweeps/range_ends::scale_a_matrix[linalg.vector_norm]
      - fallback/sweeps/constants::a_divisor_whose_reciprocal_overflows[float64,1e-310]
      - fallback/sweeps/exact_arguments::replacements_for_special_values
      - fallback/sweeps/exact_arguments::replacements_in_both_parts_of_a_complex_number
      - fallback/sweeps/exact_arguments::initial_values[float64,0.1]
      - fallback/sweeps/exact_arguments::initial_values_of_methods[float64,0.1]
      - fallback/sweeps/exact_arguments::fills_and_ends[float64,0.1]
      - fallback/sweeps/exact_arguments::spacings
      - fallback/sweeps/exact_arguments::orders_of_norms[linalg.norm]
      - fallback/sweeps/exact_arguments::orders_of_norms[linalg.vector_norm]
      - fallback/sweeps/exact_arguments::quantiles[quantile,0.3]
      - fallback/sweeps/exact_arguments::quantiles[nanquantile,0.3]
      - fallback/sweeps/exact_arguments::quantiles[percentile,30.1]
      - fallback/sweeps/exact_arguments::quantiles[nanpercentile,30.1]
      - fallback/sweeps/hard_lanes::orders_the_ends_of_the_range_at_any_length[float64]
      - fallback/sweeps/hard_lanes::a_long_product_keeps_all_digits[correlate]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[cumsum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[cumulative_sum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[nancumsum]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[sort]
      - fallback/sweeps/hard_lanes::a_long_running_total_or_order_keeps_all_digits[maximum.accumulate]
      - fallback/sweeps/narrow_integers::a_total_outgrows_the_dtype[int32]
      - fallback/sweeps/narrow_integers::the_total_of_a_method_outgrows_the_dtype[int32]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[bool]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[uint8]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_weights_of_integers_are_not_truncated[int64]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int32]
      - fallback/sweeps/side_operands::fractional_points_beside_integers_are_not_truncated[int64]
      - fallback/sweeps/subnormals::a_python_float_becomes_a_subnormal[float64]
  - reason: "A Python float or float64 scalar is rounded to float32 when it is computed with or returned: 0.1 + 0.2 is 0.30000001192092896."
    kind: raised
    cases:
      - fallback/creation/ranges::geomspace_where_the_ratio_of_the_ends_overflows
  - reason: "A Python float or float64 scalar is rounded to float32 when it is computed with or returned: 0.1 + 0.2 is 0.30000001192092896."
    kind: not_refused
    cases:
      - fallback/language/floats::power_that_overflows_raises
  - reason: "The backend lacks a name or an ability that these cases use."
    kind: unsupported
    cases:
      - fallback/creation/array::array_of_a_complex_item_is_complex
      - fallback/creation/array::wide_scalar_types_convert
      - fallback/creation/array::array_refuses_complex_as_a_float
      - fallback/creation/filled::full_takes_its_dtype_from_the_value
      - fallback/creation/matrices::diag_reads_diagonal_k_of_a_matrix
      - fallback/creation/ranges::linspace_between_complex_numbers
      - fallback/creation/ranges::geomspace_along_the_imaginary_axis
      - fallback/dtypes/attributes::real_and_imag_of_python_numbers
      - fallback/dtypes/queries::result_type_takes_only_the_kind_of_a_python_scalar[*]
      - fallback/elementwise/operators::complex_arithmetic
      - fallback/elementwise/outputs::out_receives_the_result_of_one_operand[*]
      - fallback/elementwise/outputs::out_may_be_the_second_operand[*]
      - fallback/indexing/assignment::complex_does_not_fit_a_float
      - fallback/jit/attributes::real_part
      - fallback/jit/attributes::imaginary_part
      - fallback/language/aliasing::elements_cannot_be_deleted
      - fallback/language/assignment::deleted_variable_is_unbound
      - fallback/language/control_flow::loop_else_runs_unless_the_loop_breaks
      - fallback/language/control_flow::while_else_runs_when_the_test_fails
      - fallback/language/control_flow::break_in_a_loop_else_leaves_the_outer_loop
      - fallback/language/control_flow::empty_things_are_false
      - fallback/language/dicts::pop_popitem_and_del_remove_entries
      - fallback/language/dicts::sets_drop_repeats_and_combine
      - fallback/language/floats::complex_arithmetic
      - fallback/language/floats::complex_equals_a_real_number
      - fallback/language/floats::complex_numbers_have_no_order
      - fallback/language/floats::complex_numbers_have_no_floor_division
      - fallback/language/floats::float_of_a_complex_number_raises
      - fallback/language/functions::nonlocal_rebinds_the_outer_variable
      - fallback/language/iteration::comprehension_nests_and_filters
      - fallback/language/iteration::dict_and_set_comprehensions
      - fallback/language/sequences::del_removes_items_and_slices
      - fallback/language/sequences::is_tells_copies_apart
      - fallback/sweeps/reductions::along_each_axis_of_any_shape[*]
      - fallback/sweeps/reductions::trapezoid_along_each_axis_of_any_shape
      - fallback/sweeps/sorting::argsort_of_any_shape
      - fallback/sweeps/sorting::digitize_among_close_floats
      - fallback/language/control_flow::loop_variable_outlives_the_loop
      - fallback/language/control_flow::break_on_an_element
      - fallback/language/dicts::later_entries_win_a_merge
      - fallback/language/functions::positional_only_name_is_free_for_keywords
      - fallback/language/functions::functions_may_call_each_other
      - fallback/language/integers::bools_count_as_integers
      - fallback/language/integers::bitwise_operators_keep_bools
      - fallback/language/iteration::min_and_max_keep_the_first_tie
      - fallback/language/sequences::sequences_compare_item_by_item
      - fallback/sweeps/bounds::a_diagonal_at_and_past_each_corner[*]
      - fallback/sweeps/bounds::an_offset_at_and_past_each_corner[*]
      - fallback/sweeps/bounds::ones_at_and_past_each_corner[*]
      - fallback/sweeps/dtype_pairs::comparison_operators_of_two_integer_dtypes
      - fallback/sweeps/dtype_pairs::comparison_operators_beside_a_float
      - fallback/sweeps/dtype_pairs::bit_operators_of_two_integer_dtypes
      - fallback/sweeps/hard_values::the_sign_of_a_tiny_double_counts
      - fallback/sweeps/method_keywords::reducing_methods_take_any_axis
      - fallback/sweeps/python_numbers::a_complex_number_keeps_single_precision[*]
      - fallback/sweeps/rare_pairings::operators_on_complex128_neither_overflow_nor_underflow
      - fallback/sweeps/round_lengths::every_position_of_a_lane_counts[*]
      - fallback/language/control_flow::empty_loop_leaves_its_variable_unbound
      - fallback/language/floats::floats_have_no_shift
      - fallback/language/functions::closure_over_an_unbound_variable_raises
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[floor_divide]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[remainder]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[mod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[fmod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[divmod]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[multiply]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[gcd]
      - fallback/sweeps/constants::integers_by_a_power_of_two_of_either_sign[lcm]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float16,0.3]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float32,0.1]
      - fallback/sweeps/constants::a_floor_is_taken_of_the_exact_quotient[float64,0.1]
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart_by_operators
      - fallback/sweeps/dtype_pairs::neighbours_of_two_dtypes_are_told_apart_from_the_right
      - fallback/sweeps/dtype_pairs::joins_a_real_matrix_to_a_complex_one
      - fallback/sweeps/few_elements::one_element_has_no_sample_variance_in_a_method
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[sum]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[prod]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[max]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[min]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nansum]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanprod]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanmax]
      - fallback/sweeps/few_elements::one_element_meets_the_starting_value_and_the_mask[nanmin]
      - fallback/sweeps/fresh_results::a_unit_matrix_is_not_its_own_factor[1]
      - fallback/sweeps/fresh_results::a_unit_matrix_is_not_its_own_factor[2]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[uint8]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[int64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[uint64]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float16]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float32]
      - fallback/sweeps/hard_lanes::a_lane_of_one_extreme_keeps_it_at_any_length[float64]
      - fallback/sweeps/non_finite_paths::a_vector_with_an_infinity_has_an_infinite_norm[linalg.norm]
      - fallback/sweeps/non_finite_paths::a_vector_with_an_infinity_has_an_infinite_norm[linalg.vector_norm]
      - fallback/sweeps/non_finite_paths::a_matrix_with_an_infinity_has_an_infinite_norm[linalg.norm]
      - fallback/sweeps/non_finite_paths::a_matrix_with_an_infinity_has_an_infinite_norm[linalg.matrix_norm]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[max,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[amax,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[nanmax,-99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[min,99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[amin,99]
      - fallback/sweeps/one_sign::a_masked_element_is_not_a_zero[nanmin,99]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[argmax]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[argmin]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[nanargmax]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[nanargmin]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[maximum.accumulate]
      - fallback/sweeps/one_sign::a_position_or_a_running_extreme[minimum.accumulate]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[equal]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[not_equal]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[less]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[less_equal]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[greater]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[greater_equal]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[maximum]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[minimum]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[fmax]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[fmin]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[floor_divide]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[remainder]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[fmod]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[divmod]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[copysign]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[atan2]
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_lies_between_two_integers[heaviside]
      - fallback/sweeps/python_numbers::comparison_operators_take_a_fraction_of_either_sign
      - fallback/sweeps/python_numbers::a_fraction_of_either_sign_is_sought_between_two_integers
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float16]
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float32]
      - fallback/sweeps/sorting::negative_floats_are_ordered_by_value[float64]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float16]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float32]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[float64]
      - fallback/sweeps/stacks::what_is_left_out_need_not_be_finite[complex64]
      - fallback/sweeps/subnormals::casts_into_and_out_of_the_subnormal_range[float32,float16]
      - fallback/sweeps/subnormals::casts_into_and_out_of_the_subnormal_range[float64,float16]
      - fallback/sweeps/subnormals::casts_into_and_out_of_the_subnormal_range[float64,float32]
      - fallback/sweeps/subnormals::casts_into_and_out_of_the_subnormal_range[complex128,complex64]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[argmax]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[argmin]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[nanargmax]
      - fallback/sweeps/ties::the_first_extreme_wins_with_any_keywords[nanargmin]
      - fallback/sweeps/ties::the_first_extreme_wins_in_a_method
      - fallback/sweeps/ties::a_stable_order_keeps_ties_under_either_keyword

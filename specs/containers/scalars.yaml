# to_scalars turns each tensor of one element into the Python number of its kind, exactly.
# A tensor of any other size is a ValueError.
kind: containers
cases:
  - name: tensor_with_no_axes_becomes_a_scalar
    input: {tensor: {$tensor: 2.0, dtype: float32}}
    apply: to_scalars
    expect: {tensor: 2.0}

  - name: one_element_becomes_a_scalar
    input: {loss: {$tensor: [2.0], dtype: float32}, tag: train}
    apply: to_scalars
    expect: {loss: 2.0, tag: train}

  - name: rank_does_not_matter
    input: {$tensor: [[[7]]], dtype: int32}
    apply: to_scalars
    expect: 7

  - name: booleans_stay_booleans
    input: [{$tensor: true, dtype: bool}, {$tensor: [false], dtype: bool}]
    apply: to_scalars
    expect: [true, false]

  - name: integers_stay_integers
    each: {dtype: [int8, uint8, int16, int32, int64]}
    input: [{$tensor: 0, dtype: $dtype}, {$tensor: [127], dtype: $dtype}]
    apply: to_scalars
    expect: [0, 127]

  - name: whole_floats_stay_floats
    each: {dtype: [float16, bfloat16, float32, float64]}
    input: [{$tensor: 0.0, dtype: $dtype}, {$tensor: [-3.0], dtype: $dtype}]
    apply: to_scalars
    expect: [0.0, -3.0]

  - name: complex_keeps_both_parts
    each: {dtype: [complex64, complex128]}
    input: [{$tensor: "1.5-2j", dtype: $dtype}, {$tensor: ["3+0j"], dtype: $dtype}]
    apply: to_scalars
    expect: [{$complex: "1.5-2j"}, {$complex: "3+0j"}]

  - name: floats_widen_without_rounding
    input:
      - {$tensor: 0.1, dtype: float64}
      - {$tensor: 0.1, dtype: float32}
      - {$tensor: 0.1, dtype: float16}
      - {$tensor: 0.1, dtype: bfloat16}
    apply: to_scalars
    expect: [0.1, 0.10000000149011612, 0.0999755859375, 0.10009765625]

  - name: special_floats_survive
    input:
      - {$tensor: .nan, dtype: float32}
      - {$tensor: -.inf, dtype: float32}
      - {$tensor: -0.0, dtype: float32}
      - {$tensor: 5.0e-324, dtype: float64}
    apply: to_scalars
    expect: [.nan, -.inf, -0.0, 5.0e-324]

  - name: integer_extremes_survive
    input:
      - {$tensor: 9223372036854775807, dtype: int64}
      - {$tensor: -9223372036854775808, dtype: int64}
      - {$tensor: 18446744073709551615, dtype: uint64}
      - {$tensor: 255, dtype: uint8}
    apply: to_scalars
    expect: [9223372036854775807, -9223372036854775808, 18446744073709551615, 255]

  - name: gpu_tensor_becomes_a_scalar
    machine: {gpus: 1}
    input: [{$tensor: [0.5], dtype: float32, device: "gpu:0"}]
    apply: to_scalars
    expect: [0.5]

  - name: several_elements_are_refused
    input: {tensor: {$tensor: [1, 2, 3], dtype: int64}}
    apply: to_scalars
    raises: {type: ValueError, match: does not contain a single element}

  - name: one_row_or_equal_elements_are_still_several
    each: {data: [[[1, 2]], [[1], [2]], [5, 5]]}
    input: {$tensor: $data, dtype: int32}
    apply: to_scalars
    raises: {type: ValueError, match: does not contain a single element}

  - name: no_elements_are_refused
    each: {shape: [[0], [1, 0]]}
    input: [{$tensor: [], dtype: float32, shape: $shape}]
    apply: to_scalars
    raises: {type: ValueError, match: does not contain a single element}

  - name: late_refusal_leaves_earlier_entries_alone
    input: {first: {$tensor: 1.0, dtype: float32}, rest: [{$tensor: 2, dtype: int32}, {$tensor: [3, 4], dtype: int32}]}
    apply: to_scalars
    raises: ValueError

  - name: meta_tensor_has_no_value
    input: [{$tensor: [1.0], dtype: float32, device: meta}]
    apply: to_scalars
    raises: {type: RuntimeError, match: meta tensors}

  - name: narrow_integer_extremes_and_complex_digits_survive
    input:
      - {$tensor: -128, dtype: int8}
      - {$tensor: -32768, dtype: int16}
      - {$tensor: 2147483647, dtype: int32}
      - {$tensor: 65535, dtype: uint16}
      - {$tensor: 4294967295, dtype: uint32}
      - {$tensor: "0.1+0.7j", dtype: complex128}
    apply: to_scalars
    expect: [-128, -32768, 2147483647, 65535, 4294967295, {$complex: "0.1+0.7j"}]

  # Stacking the tensors to read them all at once would promote them to one dtype.
  - name: neighbours_in_a_mapping_keep_their_own_kinds
    input:
      - &metrics
        done: {$tensor: true, dtype: bool}
        step: {$tensor: 16777217, dtype: int32}
        loss: {$tensor: 0.5, dtype: float32}
      - {$ordereddict: *metrics}
      - {$defaultdict: *metrics, factory: float}
    apply: to_scalars
    expect:
      - &numbers {done: true, step: 16777217, loss: 0.5}
      - {$ordereddict: *numbers}
      - {$defaultdict: *numbers, factory: float}

  - name: neighbours_in_a_record_keep_their_own_kinds
    input: [{$namedtuple: *metrics}, {$dataclass: *metrics}]
    apply: to_scalars
    expect: [{$namedtuple: *numbers}, {$dataclass: *numbers}]

  - name: equal_neighbours_keep_their_own_kinds
    input:
      - &ones [{$tensor: 1, dtype: int32}, {$tensor: true, dtype: bool}, {$tensor: 1.0, dtype: float32}]
      - {$tuple: *ones}
      - [{$tensor: 0.0, dtype: float32}, {$tensor: -0.0, dtype: float32}]
    apply: to_scalars
    expect: [[1, true, 1.0], {$tuple: [1, true, 1.0]}, [0.0, -0.0]]

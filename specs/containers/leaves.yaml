# Whatever is neither a tensor nor a container is handed through untouched, as the very same object.
kind: containers
cases:
  - name: string_is_not_a_sequence
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: string
    apply: $apply
    expect: string
    same_object: true

  - name: integer_stays_an_integer
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: 1
    apply: $apply
    expect: 1

  - name: true_stays_true
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: true
    apply: $apply
    expect: true
    same_object: true

  - name: none_stays_none
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: null
    apply: $apply
    expect: null

  - name: float_in_a_dict_stays_a_float
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: {scalar: 1.0}
    apply: $apply
    expect: {scalar: 1.0}

  - name: falsy_entries_are_kept
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: [null, 0, false, "", 0.0, {absent: null}]
    apply: $apply
    expect: [null, 0, false, "", 0.0, {absent: null}]

  - name: bytes_stay_bytes
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: [{$bytes: "ab"}, {$bytes: ""}]
    apply: $apply
    expect: [{$bytes: "ab"}, {$bytes: ""}]

  - name: range_stays_a_range
    input: {steps: {$range: [0, 3, 1]}}
    apply: {to_device: cpu}
    expect: {steps: {$range: [0, 3, 1]}}

  - name: host_array_does_not_become_a_scalar
    input: [{$array: [2.0], dtype: float32}, {$array: [1, 2], dtype: int64}]
    apply: to_scalars
    expect: [{$array: [2.0], dtype: float32}, {$array: [1, 2], dtype: int64}]

  - name: host_array_is_not_moved
    machine: {gpus: 1}
    input: {$array: [1, 2], dtype: int32}
    apply: {to_device: "gpu:0"}
    expect: {$array: [1, 2], dtype: int32}
    same_object: true

  - name: numbers_beside_a_tensor_are_not_moved
    machine: {cpus: 2}
    input: [{$tensor: [1], dtype: int32}, 2, 3.5, label]
    apply: {to_device: "cpu:1"}
    expect: [{$tensor: [1], dtype: int32, device: "cpu:1"}, 2, 3.5, label]

  - name: set_is_not_entered_by_a_move
    input: {$set: [{$tensor: [1], dtype: int32}]}
    apply: {to_device: meta}
    expect: {$set: [{$tensor: [1], dtype: int32}]}
    same_object: true

  - name: set_is_not_entered_by_to_scalars
    input: [{$set: [{$tensor: [1, 2], dtype: int32}]}, {$set: [3]}, {$set: []}]
    apply: to_scalars
    expect: [{$set: [{$tensor: [1, 2], dtype: int32}]}, {$set: [3]}, {$set: []}]

  - name: plain_object_is_not_entered
    each: {apply: [to_scalars, {to_device: meta}]}
    input: {$object: {weights: {$tensor: [1.0], dtype: float32}}}
    apply: $apply
    expect: {$object: {weights: {$tensor: [1.0], dtype: float32}}}
    same_object: true

  - name: numpy_scalar_and_0d_array_are_no_tensors
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: &host_values [{$array: 2.5, dtype: float32}, {$array: 3, dtype: int64, scalar: false}]
    apply: $apply
    expect: *host_values

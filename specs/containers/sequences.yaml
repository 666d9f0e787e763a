# Lists, tuples and named tuples come back as new containers of their own type, in their own order.
kind: containers
cases:
  - name: list_of_tensors_moves
    machine: {gpus: 1}
    input: [{$tensor: [1], dtype: int32}, {$tensor: [2, 3], dtype: int32}]
    apply: {to_device: "gpu:0"}
    expect: [{$tensor: [1], dtype: int32, device: "gpu:0"}, {$tensor: [2, 3], dtype: int32, device: "gpu:0"}]
    same_object: false

  - name: nested_batch_moves
    machine: {gpus: 1}
    input: {$tuple: [{$tensor: [1, 2], dtype: int64}, label]}
    apply: {to_device: "gpu:0"}
    expect: {$tuple: [{$tensor: [1, 2], dtype: int64, device: "gpu:0"}, label]}

  - name: tuple_of_tensors_stays_a_tuple
    machine: {cpus: 2}
    input: {$tuple: [{$tensor: [1], dtype: int32}, {$tensor: [2.0], dtype: float32}]}
    apply: {to_device: "cpu:1"}
    expect: {$tuple: [{$tensor: [1], dtype: int32, device: "cpu:1"}, {$tensor: [2.0], dtype: float32, device: "cpu:1"}]}

  - name: tuple_of_one_is_not_unwrapped
    input: {$tuple: [{$tensor: 4, dtype: int32}]}
    apply: to_scalars
    expect: {$tuple: [4]}

  - name: list_keeps_order_and_repeats
    input: [{$tensor: 3, dtype: int32}, {$tensor: 1, dtype: int32}, x, {$tensor: 3, dtype: int32}]
    apply: to_scalars
    expect: [3, 1, x, 3]

  - name: list_without_tensors_is_still_rebuilt
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: [1, two]
    apply: $apply
    expect: [1, two]
    same_object: false

  - name: named_tuple_keeps_its_fields_when_converted
    input: {$namedtuple: {loss: {$tensor: 0.5, dtype: float32}, epoch: 3}}
    apply: to_scalars
    expect: {$namedtuple: {loss: 0.5, epoch: 3}}

  - name: named_tuple_keeps_its_fields_when_moved
    machine: {cpus: 2}
    input: {$namedtuple: {y: {$tensor: [1], dtype: int32}, x: {$tensor: [2], dtype: int32}}}
    apply: {to_device: "cpu:1"}
    expect: {$namedtuple: {y: {$tensor: [1], dtype: int32, device: "cpu:1"}, x: {$tensor: [2], dtype: int32, device: "cpu:1"}}}

  - name: named_tuple_of_one_list_is_not_spread
    machine: {gpus: 1}
    input: {$namedtuple: {items: [{$tensor: [1], dtype: int32}, 2]}}
    apply: {to_device: "gpu:0"}
    expect: {$namedtuple: {items: [{$tensor: [1], dtype: int32, device: "gpu:0"}, 2]}}

  - name: empty_sequences_keep_their_type
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: [[], {$tuple: []}, {$namedtuple: {}}]
    apply: $apply
    expect: [[], {$tuple: []}, {$namedtuple: {}}]

  - name: each_level_keeps_its_own_type
    input: [{$tuple: [[{$tensor: 1, dtype: int32}], {$tuple: [{$tensor: 2, dtype: int32}]}]}]
    apply: to_scalars
    expect: [{$tuple: [[1], {$tuple: [2]}]}]

  - name: deep_nesting_is_converted
    input: [[[[[[[[[[[[{$tensor: 1.5, dtype: float32}]]]]]]]]]]]]
    apply: to_scalars
    expect: [[[[[[[[[[[[1.5]]]]]]]]]]]]

  - name: deep_nesting_is_moved
    machine: {cpus: 2}
    input: [0, [1, [2, [3, [4, [5, {$tuple: [{$tensor: [6], dtype: int32}]}]]]]]]
    apply: {to_device: "cpu:1"}
    expect: [0, [1, [2, [3, [4, [5, {$tuple: [{$tensor: [6], dtype: int32, device: "cpu:1"}]}]]]]]]

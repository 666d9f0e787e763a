# A mapping comes back as a new one with the same type, keys, order and factory. Only values change.
kind: containers
cases:
  - name: dict_of_tensors_moves
    machine: {cpus: 2}
    input: {image: {$tensor: [[0.5]], dtype: float32}, label: {$tensor: [3], dtype: int32}}
    apply: {to_device: "cpu:1"}
    expect: {image: {$tensor: [[0.5]], dtype: float32, device: "cpu:1"}, label: {$tensor: [3], dtype: int32, device: "cpu:1"}}
    same_object: false

  - name: dict_keeps_insertion_order_when_converted
    input: {zebra: {$tensor: 1, dtype: int32}, apple: {$tensor: 2, dtype: int32}, mango: 3}
    apply: to_scalars
    expect: {zebra: 1, apple: 2, mango: 3}
    same_object: false

  - name: dict_keeps_insertion_order_when_moved
    machine: {gpus: 1}
    input: {zebra: {$tensor: [1], dtype: int32}, apple: 2}
    apply: {to_device: "gpu:0"}
    expect: {zebra: {$tensor: [1], dtype: int32, device: "gpu:0"}, apple: 2}

  # Data that holds nothing but tensors often takes a faster path.
  - name: dict_of_only_tensors_keeps_its_order_when_converted
    input: {b: {$tensor: 1, dtype: int32}, c: {$tensor: 2, dtype: int32}, a: {$tensor: 3, dtype: int32}}
    apply: to_scalars
    expect: {b: 1, c: 2, a: 3}

  - name: dict_of_only_tensors_keeps_its_order_when_moved
    machine: {gpus: 1}
    input: {b: {$tensor: 1, dtype: int32}, a: {$tensor: 2, dtype: int32}}
    apply: {to_device: "gpu:0"}
    expect:
      b: {$tensor: 1, dtype: int32, device: "gpu:0"}
      a: {$tensor: 2, dtype: int32, device: "gpu:0"}

  - name: keys_of_mixed_types_are_kept
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: {$dict: [[2, a], ["2", b], [null, c], [{$tuple: [1, 2]}, d]]}
    apply: $apply
    expect: {$dict: [[2, a], ["2", b], [null, c], [{$tuple: [1, 2]}, d]]}

  - name: tensor_key_is_not_converted
    input: {$dict: [[{$tensor: 1, dtype: int32}, {$tensor: 2, dtype: int32}]]}
    apply: to_scalars
    expect: {$dict: [[{$tensor: 1, dtype: int32}, 2]]}

  - name: tensor_key_is_not_moved
    machine: {gpus: 1}
    input: {$dict: [[{$tensor: 1, dtype: int32}, {$tensor: 2, dtype: int32}]]}
    apply: {to_device: "gpu:0"}
    expect: {$dict: [[{$tensor: 1, dtype: int32}, {$tensor: 2, dtype: int32, device: "gpu:0"}]]}

  - name: ordered_dict_keeps_its_type_when_converted
    input: {$ordereddict: {b: {$tensor: 1.0, dtype: float32}, a: {$tensor: 2.0, dtype: float32}}}
    apply: to_scalars
    expect: {$ordereddict: {b: 1.0, a: 2.0}}

  - name: ordered_dict_keeps_its_type_when_moved
    machine: {cpus: 2}
    input: {$ordereddict: {b: {$tensor: [1], dtype: int32}, a: null}}
    apply: {to_device: "cpu:1"}
    expect: {$ordereddict: {b: {$tensor: [1], dtype: int32, device: "cpu:1"}, a: null}}

  - name: default_dict_keeps_factory_and_order
    each: {factory: [list, int]}
    input: {$defaultdict: {b: {$tensor: 1, dtype: int32}, a: [{$tensor: 2, dtype: int32}]}, factory: $factory}
    apply: to_scalars
    expect: {$defaultdict: {b: 1, a: [2]}, factory: $factory}

  - name: default_dict_keeps_its_factory_when_moved
    machine: {cpus: 2}
    input: {$defaultdict: {a: {$tensor: [1], dtype: int32}}, factory: set}
    apply: {to_device: "cpu:1"}
    expect: {$defaultdict: {a: {$tensor: [1], dtype: int32, device: "cpu:1"}}, factory: set}

  - name: empty_mappings_keep_their_type
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: [{}, {$ordereddict: {}}, {$defaultdict: {}, factory: dict}]
    apply: $apply
    expect: [{}, {$ordereddict: {}}, {$defaultdict: {}, factory: dict}]

  - name: key_called_to_is_not_a_method
    input: {items: {$tensor: 1, dtype: int32}, to: {$tensor: 2, dtype: int32}}
    apply: {to_device: meta}
    expect: {items: {$tensor: 1, dtype: int32, device: meta}, to: {$tensor: 2, dtype: int32, device: meta}}

  - name: mappings_and_sequences_nest
    input:
      train: {$ordereddict: {losses: [{$tensor: 0.25, dtype: float32}, {$tensor: [0.5], dtype: float32}]}}
      valid: {$tuple: [{step: {$tensor: 7, dtype: int32}}, done]}
    apply: to_scalars
    expect:
      train: {$ordereddict: {losses: [0.25, 0.5]}}
      valid: {$tuple: [{step: 7}, done]}

  - name: every_mapping_keeps_keys_of_mixed_types
    each: {apply: [to_scalars, {to_device: cpu}]}
    input: &mixed_keys
      - {$ordereddict: &pairs [[2, a], ["2", b], [null, c], [{$tuple: [1, 2]}, d], [0.5, e], [true, f], [{$bytes: k}, g]]}
      - {$defaultdict: *pairs, factory: list}
      - {$dict: *pairs}
    apply: $apply
    expect: *mixed_keys

  - name: every_mapping_keeps_integer_keys_of_tensors
    input:
      - {$ordereddict: &by_class {7: {$tensor: 1, dtype: int32}, 0: {$tensor: 2, dtype: int32}}}
      - {$defaultdict: *by_class, factory: int}
      - *by_class
    apply: to_scalars
    expect: [{$ordereddict: {7: 1, 0: 2}}, {$defaultdict: {7: 1, 0: 2}, factory: int}, {7: 1, 0: 2}]
